"""What a combatant does on its turn, or when attacked."""

from typing import Any

from discord.app_commands import Command, autocomplete, command

from bot.cogs.fight.verb_command import VerbCommand, verb_commands
from bot.cogs.game_options import with_options
from bot.cogs.options import numbers, suggest
from bot.cogs.router import on
from bot.delivery.base_bot import Interaction
from bot.delivery.context import Context
from bot.jobs import suggestions
from bot.jobs.fight import moves
from bot.messages import taps
from bot.messages.fight.moves import details_form, picker

ACTOR = suggest(suggestions.actors)


def commands() -> list[Command[Any, ..., None]]:
    """`/attack`, `/parry` and the others, as the games declare them."""
    return [_command(each) for each in verb_commands()]


def _command(declared: VerbCommand) -> Command[Any, ..., None]:
    @command(name=declared.name, extras=declared.extras)
    @autocomplete(as_=ACTOR)
    @with_options(declared.options)
    async def make(interaction: Interaction, /, **typed: Any) -> None:
        await Context(interaction).write_and_reply_publicly(moves.move, declared.move(typed))

    return make


@on(taps.Play)
async def _play(ctx: Context, tap: taps.Play) -> None:
    fields = ctx.form or {}
    await ctx.write_and_reply_publicly(moves.tap, tap.ref, fields.pop("say", ""), numbers(fields.items()))


@on(taps.Pick)
async def _pick(ctx: Context, tap: taps.Pick) -> None:
    await ctx.reply_privately(picker(ctx.words, await ctx.read(moves.offer, tap.ref), tap))


@on(taps.Describe)
async def _describe(ctx: Context, tap: taps.Describe) -> None:
    offer = await ctx.read(moves.offer, tap.ref)
    await ctx.open_form(details_form(ctx.words, offer, taps.Play(tap.ref)))
