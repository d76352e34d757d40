"""What concerns one person alone: catching up, help, his hours and his data."""

import discord
from discord.app_commands import Choice, autocomplete, command
from discord.ext.commands import Cog

from bot.cogs.options import offer, player
from bot.cogs.router import on
from bot.delivery.context import Context, Interaction
from bot.engine.request import Stale
from bot.jobs.fight.status import status
from bot.jobs.people import availability, privacy, times
from bot.messages import taps
from bot.messages.fight.status import status_message
from bot.messages.parts import Button, note
from bot.messages.people.availability import availability_form, availability_panel
from bot.messages.people.help import help_message
from rules.basics.phrase import phrase


async def _zones(interaction: Interaction, typed: str) -> list[Choice[str]]:
    return offer(typed, times.zones())


class Personal(Cog):
    @command(name="status")
    async def catch_up(self, interaction: Interaction) -> None:
        await _status(Context(interaction), taps.Status())

    @command()
    async def help(self, interaction: Interaction) -> None:
        await _help(Context(interaction), taps.Help("start"))

    @command()
    @autocomplete(zone=_zones)
    async def hours(self, interaction: Interaction, zone: str = "", quiet: str | None = None) -> None:
        ctx = Context(interaction)
        shown = await (ctx.write(availability.set_hours, zone, quiet) if zone or quiet else ctx.read(availability.show))
        await ctx.reply_privately(availability_panel(ctx.words, shown))

    @command()
    async def away(
        self, interaction: Interaction, until: str | None = None, stand_in: discord.User | None = None
    ) -> None:
        ctx, deputy = Context(interaction), player(stand_in) if stand_in else None
        shown = await (
            ctx.write(availability.set_away, until, deputy) if until or deputy else ctx.read(availability.show)
        )
        await ctx.reply_privately(availability_panel(ctx.words, shown))

    @command()
    async def forget(self, interaction: Interaction) -> None:
        ctx = Context(interaction)
        confirm = Button(ctx.words.plain("button-forget"), taps.Forget(ctx.caller.user), "danger")
        await ctx.reply_privately(note(ctx.words, phrase("ask-forget"), [confirm]))


@on(taps.Status)
async def _status(ctx: Context, tap: taps.Status) -> None:
    await ctx.reply_privately(status_message(ctx.words, await ctx.read(status), max(0, tap.from_row)))


@on(taps.Help)
async def _help(ctx: Context, tap: taps.Help) -> None:
    await ctx.reply_privately(help_message(ctx.words, tap.topic, ctx.interaction.client.config.privacy_url))


@on(taps.Availability)
async def _life(ctx: Context, tap: taps.Availability) -> None:
    match tap.what, ctx.form:
        case "hours" | "away", None:
            return await ctx.open_form(availability_form(ctx.words, await ctx.read(availability.show), tap))
        case "hours", {"zone": zone, "quiet": quiet}:
            shown = await ctx.write(availability.set_hours, zone, quiet)
        case "away", {"until": until}:
            shown = await ctx.write(availability.set_away, until)
        case "back", _:
            shown = await ctx.write(availability.set_away, "")
        case "stand-in", _:
            shown = await ctx.write(availability.set_away, None, tap.user)
        case _:
            shown = await ctx.read(availability.show)
    return await ctx.reply_privately(availability_panel(ctx.words, shown, tap.page))


@on(taps.Forget)
async def _forget(ctx: Context, tap: taps.Forget) -> None:
    if tap.user != ctx.caller.user:
        raise Stale
    await ctx.defer()
    await privacy.forget(ctx.interaction.client.runner, ctx.caller.user)
    await ctx.reply_privately(note(ctx.words, phrase("forgotten")))
