"""Rolls on the side."""

from discord.app_commands import autocomplete, command, rename
from discord.ext.commands import Cog

from bot.cogs.options import given, suggest
from bot.cogs.router import on
from bot.delivery.context import Context, Interaction
from bot.jobs import suggestions
from bot.jobs.fight import rolls
from bot.messages import taps
from bot.messages.parts import report
from rules.model.actions import Check


class Rolls(Cog):
    @command()
    async def roll(self, interaction: Interaction, dice: str, secret: bool = False) -> None:
        await Context(interaction).write_publicly(rolls.roll, dice, secret)

    @command()
    @rename(who="as")
    @autocomplete(what=suggest(suggestions.skills), who=suggest(suggestions.checkers))
    async def check(
        self, interaction: Interaction, what: str, who: str = "", modifier: int | None = None,
        difficulty: int | None = None, against: int | None = None, loss: str = "", secret: bool = False,
    ) -> None:  # fmt: skip
        options = given(modifier=modifier, difficulty=difficulty, against=against)
        await Context(interaction).write_publicly(rolls.check, Check(who, what, options, loss, secret))


@on(taps.Dice)
async def _dice(ctx: Context, tap: taps.Dice) -> None:
    await ctx.reply_privately(report(ctx.words, await ctx.read(rolls.secret_dice, tap.fight, tap.step)))
