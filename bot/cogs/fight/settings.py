"""`/fight settings`, and its panel."""

from bot.cogs.options import meant
from bot.cogs.router import on
from bot.delivery.context import Context
from bot.jobs import suggestions
from bot.jobs.fight import settings
from bot.messages import taps
from bot.messages.fight.settings import settings_panel
from rules.basics.refusal import Refusal


async def change_or_show(ctx: Context, typed: dict[str, object], setting: str, value: str) -> None:
    """`typed` has the settings with options of their own, and `setting` names any other. With no value, show them."""
    if value and not setting:
        raise Refusal("which-setting")
    if setting:
        setting = await meant(ctx, suggestions.setting_keys, setting, "unknown-setting")
    values = {key: str(each) for key, each in typed.items() if each is not None}
    if value:
        values[setting] = value
    if values:
        await ctx.write_and_reply_publicly(settings.change, values)
    else:
        await ctx.reply_privately(settings_panel(ctx.words, await ctx.read(settings.show), setting))


@on(taps.Setting)
async def _setting(ctx: Context, tap: taps.Setting) -> None:
    if tap.value:
        await ctx.write(settings.change, {tap.key: tap.value}, tap.fight_id)
    await ctx.reply_privately(settings_panel(ctx.words, await ctx.read(settings.show, tap.fight_id), tap.key))
