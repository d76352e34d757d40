"""An ambush by tapping. Typed, it is `/attack as:` with the hidden NPC."""

from bot.cogs.router import on
from bot.delivery.context import Context
from bot.jobs.fight import ambush
from bot.messages import taps
from bot.messages.fight.ambush import ambush_picker


@on(taps.Ambush)
async def _ambush(ctx: Context, tap: taps.Ambush) -> None:
    if tap.target:
        await ctx.write_and_reply_publicly(ambush.spring, tap.fight_id, tap.who, tap.move, tap.target, tap.beside)
    else:
        await ctx.reply_privately(
            ambush_picker(ctx.words, await ctx.read(ambush.offer, tap.fight_id, tap.who, tap.move))
        )
