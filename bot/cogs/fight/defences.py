"""Standing defences. They are secrets, so every answer here is private."""

from discord.app_commands import autocomplete, command, rename
from discord.ext.commands import Cog

from bot.cogs.options import suggest
from bot.cogs.router import on
from bot.delivery.base_bot import Interaction
from bot.delivery.context import Context
from bot.jobs import suggestions
from bot.jobs.fight import defences, plans
from bot.messages import taps
from bot.messages.fight.defences import defence_panel
from rules.defences import Mode


class DefencesCog(Cog):
    @command()
    @rename(who="as")
    @autocomplete(who=suggest(suggestions.planners))
    async def defence(self, interaction: Interaction, mode: Mode, max_cost: int | None = None, who: str = "") -> None:
        ctx = Context(interaction)
        await ctx.reply_privately(defence_panel(ctx.words, await ctx.write(defences.give, who, mode, max_cost)))


@on(taps.Defence)
async def _defence(ctx: Context, tap: taps.Defence) -> None:
    who, _, _ = await ctx.read(plans.spelled_out, tap.fight_id, tap.who)
    if tap.mode:
        shown = await ctx.write(defences.give, who, tap.mode, tap.max_cost, tap.fight_id)
    else:
        shown = await ctx.read(defences.show, who, tap.fight_id)
    await ctx.reply_privately(defence_panel(ctx.words, shown, tap.page))
