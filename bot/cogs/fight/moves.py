"""What a combatant does on his turn, or when attacked."""

from typing import Literal

from discord.app_commands import autocomplete, command, rename
from discord.ext.commands import Cog

from bot.cogs.options import TARGET, WEAPON, given, numbers, suggest
from bot.cogs.router import on
from bot.delivery.context import Context, Interaction
from bot.jobs import suggestions
from bot.jobs.fight import moves
from bot.messages import taps
from bot.messages.fight.moves import details_form, picker
from rules.model.actions import Move

ACTOR = suggest(suggestions.actors)


async def _make(interaction: Interaction, move: Move) -> None:
    await Context(interaction).write_publicly(moves.move, move)


class Moves(Cog):
    @command()
    @rename(who="as", from_="from")
    @autocomplete(target=TARGET, weapon=WEAPON, who=ACTOR)
    async def attack(
        self, interaction: Interaction, target: str, weapon: str = "", who: str = "", say: str = "",
        modifier: int | None = None, distance: int | None = None, aim: int | None = None,
        arc: int | None = None, from_: int | None = None, knockout: bool = False, burst: int | None = None,
    ) -> None:  # fmt: skip
        options = given(
            modifier=modifier, distance=distance, aim=aim, arc=arc, from_=from_, knockout=knockout, burst=burst
        )
        await _make(interaction, Move("attack", who, target, weapon, say, options))

    @command()
    @rename(who="as")
    @autocomplete(against=TARGET, weapon=WEAPON, who=ACTOR)
    async def parry(
        self, interaction: Interaction, against: str = "", weapon: str = "", who: str = "", nobody: bool = False
    ) -> None:
        await _make(interaction, Move("parry", who, against, weapon, options=given(nobody=nobody)))

    @command()
    @rename(who="as")
    @autocomplete(who=ACTOR)
    async def dodge(self, interaction: Interaction, who: str = "") -> None:
        await _make(interaction, Move("dodge", who))

    @command()
    @rename(who="as")
    @autocomplete(who=ACTOR)
    async def take(self, interaction: Interaction, who: str = "") -> None:
        await _make(interaction, Move("take", who))

    @command()
    @rename(who="as")
    @autocomplete(who=ACTOR)
    async def wait(self, interaction: Interaction, who: str = "", rest_of_round: bool = False) -> None:
        await _make(interaction, Move("wait", who, options=given(rest_of_round=rest_of_round)))

    @command()
    @rename(who="as")
    @autocomplete(who=ACTOR)
    async def act(self, interaction: Interaction, what: str, cost: int | None = None, who: str = "") -> None:
        await _make(interaction, Move("act", who, say=what, options=given(cost=cost)))

    @command()
    @rename(who="as")
    @autocomplete(weapon=WEAPON, who=ACTOR)
    async def ready(self, interaction: Interaction, weapon: str = "", who: str = "") -> None:
        await _make(interaction, Move("ready", who, weapon=weapon))

    @command()
    @rename(who="as")
    @autocomplete(who=ACTOR)
    async def reload(self, interaction: Interaction, who: str = "") -> None:
        await _make(interaction, Move("reload", who))

    @command()
    @rename(who="as")
    @autocomplete(who=ACTOR)
    async def unjam(self, interaction: Interaction, who: str = "") -> None:
        await _make(interaction, Move("unjam", who))

    @command()
    @rename(who="as")
    @autocomplete(target=suggest(suggestions.patients), who=ACTOR)
    async def firstaid(self, interaction: Interaction, target: str = "", who: str = "") -> None:
        await _make(interaction, Move("aid", who, target))

    @command()
    @rename(who="as")
    @autocomplete(who=ACTOR)
    async def grapple(self, interaction: Interaction, do: Literal["hurt", "release", "escape"], who: str = "") -> None:
        await _make(interaction, Move(do, who))


@on(taps.Play)
async def _play(ctx: Context, tap: taps.Play) -> None:
    fields = ctx.form or {}
    await ctx.write_publicly(moves.tap, tap.chosen, fields.pop("say", ""), numbers(fields.items()))


@on(taps.Pick)
async def _pick(ctx: Context, tap: taps.Pick) -> None:
    await ctx.reply_privately(picker(ctx.words, await ctx.read(moves.offer, tap.chosen), tap))


@on(taps.Describe)
async def _describe(ctx: Context, tap: taps.Describe) -> None:
    offer = await ctx.read(moves.offer, tap.chosen)
    await ctx.open_form(details_form(ctx.words, offer, taps.Play(tap.chosen)))
