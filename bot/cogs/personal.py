"""What concerns one person alone: catching up, help, his hours and his data."""

import discord
from discord.app_commands import Choice, autocomplete, command
from discord.ext.commands import Cog

from bot.cogs.options import offer, player
from bot.cogs.router import on
from bot.delivery.call import Call, Interaction
from bot.messages import taps
from bot.messages.help import help_message
from bot.messages.lives import life_form, life_panel
from bot.messages.parts import Button, note
from bot.messages.status import status_message
from bot.table import forgetting, lives, times
from bot.table.status import status
from bot.table.visit import Stale
from rules.phrase import phrase


async def _zones(interaction: Interaction, typed: str) -> list[Choice[str]]:
    return offer(typed, times.zones())


class Personal(Cog):
    @command(name="status")
    async def catch_up(self, interaction: Interaction) -> None:
        await _status(Call(interaction), taps.Status())

    @command()
    async def help(self, interaction: Interaction) -> None:
        await _help(Call(interaction), taps.Help("start"))

    @command()
    @autocomplete(zone=_zones)
    async def hours(self, interaction: Interaction, zone: str = "", quiet: str | None = None) -> None:
        call = Call(interaction)
        life = await (call.write(lives.set_hours, zone, quiet) if zone or quiet else call.read(lives.show))
        await call.show(life_panel(call.words, life))

    @command()
    async def away(
        self, interaction: Interaction, until: str | None = None, stand_in: discord.User | None = None
    ) -> None:
        call, deputy = Call(interaction), player(stand_in) if stand_in else None
        life = await (call.write(lives.set_away, until, deputy) if until or deputy else call.read(lives.show))
        await call.show(life_panel(call.words, life))

    @command()
    async def forget(self, interaction: Interaction) -> None:
        call = Call(interaction)
        confirm = Button(call.words.plain("button-forget"), taps.Forget(call.caller.user), "danger")
        await call.show(note(call.words, phrase("ask-forget"), [confirm]))


@on(taps.Status)
async def _status(call: Call, tap: taps.Status) -> None:
    await call.show(status_message(call.words, await call.read(status), max(0, tap.from_row)))


@on(taps.Help)
async def _help(call: Call, tap: taps.Help) -> None:
    await call.show(help_message(call.words, tap.topic, call.interaction.client.config.privacy_url))


@on(taps.Life)
async def _life(call: Call, tap: taps.Life) -> None:
    match tap.what, call.form:
        case "hours" | "away", None:
            return await call.ask(life_form(call.words, await call.read(lives.show), tap))
        case "hours", {"zone": zone, "quiet": quiet}:
            life = await call.write(lives.set_hours, zone, quiet)
        case "away", {"until": until}:
            life = await call.write(lives.set_away, until)
        case "back", _:
            life = await call.write(lives.set_away, "")
        case "stand-in", _:
            life = await call.write(lives.set_away, None, tap.user)
        case _:
            life = await call.read(lives.show)
    return await call.show(life_panel(call.words, life, tap.page))


@on(taps.Forget)
async def _forget(call: Call, tap: taps.Forget) -> None:
    if tap.user != call.caller.user:
        raise Stale
    await call.take_time()
    await forgetting.forget(call.interaction.client.tables, call.caller.user)
    await call.show(note(call.words, phrase("forgotten")))
