"""Running a fight."""

import asyncio
from typing import Literal

import discord
from discord.app_commands import Choice, Group, autocomplete, choices, command
from discord.ext.commands import Cog

from bot.cogs.options import SYSTEM_CHOICES, given, meant, player, suggest
from bot.cogs.router import on
from bot.delivery import permissions
from bot.delivery.call import Call, Interaction
from bot.languages import LANGUAGES
from bot.messages import taps
from bot.messages.chronicle import export_message
from bot.messages.settings import settings_panel
from bot.table import fights, moves, record, settings, suggestions, undo
from bot.table.fights import GmChange
from rules.refusal import Refusal


async def _start(call: Call, system: str) -> None:
    call.must_be_member()
    if lacking := permissions.missing(call.interaction):
        raise Refusal("missing-permissions", names=lacking)
    if (bot := call.interaction.client.user) and await permissions.is_shut_out(call.interaction, bot.id):
        raise Refusal("not-in-thread", bot=bot.id)
    await call.play(fights.start, system)


async def _export(call: Call, kind: str, fight: int = 0, spoilers: bool = True) -> None:
    await call.take_time()
    whole = await record.read(call.interaction.client.tables, call.caller, fight, spoilers=spoilers)
    await call.show(await asyncio.to_thread(export_message, call.words, whole, kind, call.interaction.filesize_limit))


class Fights(Cog):
    fight = Group(name="fight", description="…")

    @fight.command()
    @choices(system=SYSTEM_CHOICES)
    async def start(self, interaction: Interaction, system: str) -> None:
        await _start(Call(interaction), system)

    @fight.command()
    async def end(self, interaction: Interaction) -> None:
        await Call(interaction).play(fights.end)

    @fight.command()
    async def pause(self, interaction: Interaction) -> None:
        await Call(interaction).play(fights.pause)

    @fight.command()
    async def resume(self, interaction: Interaction) -> None:
        await Call(interaction).play(fights.resume)

    @fight.command(name="settings")
    @choices(language=[Choice(name=key, value=key) for key in LANGUAGES])
    @autocomplete(setting=suggest(suggestions.setting_keys))
    async def change_settings(
        self, interaction: Interaction, language: str = "", remind_after: int | None = None,
        defence_deadline: int | None = None, turn_deadline: int | None = None, auto_rounds: bool | None = None,
        setting: str = "", value: str = "",
    ) -> None:  # fmt: skip
        call = Call(interaction)
        if value and not setting:
            raise Refusal("which-setting")
        if setting:
            setting = await meant(call, suggestions.setting_keys, setting, "unknown-setting")
        hours = given(remind_after=remind_after, defence_deadline=defence_deadline, turn_deadline=turn_deadline)
        typed = {key.replace("_", "-"): str(each) for key, each in hours.items()}
        typed |= {"language": language} if language else {}
        typed |= {} if auto_rounds is None else {"auto-rounds": str(auto_rounds)}
        typed |= {setting: value} if value else {}
        if typed:
            await call.play(settings.change, typed)
        else:
            await call.show(settings_panel(call.words, await call.read(settings.show), setting))

    @fight.command()
    async def gm(self, interaction: Interaction, user: discord.User | None = None, change: GmChange = "add") -> None:
        call = Call(interaction)
        await (call.play(fights.change_gms, player(user), change) if user else call.play(fights.take_over))

    @fight.command()
    async def export(
        self, interaction: Interaction, format: Literal["markdown", "json"] = "markdown", spoilers: bool = True
    ) -> None:
        await _export(Call(interaction), format, spoilers=spoilers)

    @command()
    async def newround(self, interaction: Interaction, force: bool = False) -> None:
        await Call(interaction).play(moves.new_round, force)

    @command(name="undo")
    async def take_back(self, interaction: Interaction) -> None:
        await Call(interaction).play(undo.undo)

    @command()
    async def redo(self, interaction: Interaction) -> None:
        await Call(interaction).play(undo.redo)


@on(taps.Start)
async def _start_tap(call: Call, tap: taps.Start) -> None:
    await _start(call, tap.system)


@on(taps.Run)
async def _run(call: Call, tap: taps.Run) -> None:
    match tap.what:
        case "round":
            await call.play(moves.new_round, False, tap.fight, tap.prompt_id)
        case "continue":
            await call.play(moves.carry_on, tap.fight, tap.prompt_id)
        case "undo":
            await call.play(undo.undo, tap.fight, tap.prompt_id)
        case "chronicle":
            await _export(call, "markdown", tap.fight)
        case "end":
            # Those of format 1 name no prompt, and work while a side is down.
            await call.play(fights.end, tap.fight, tap.prompt_id or None)
        case "pause" | "resume":
            await call.play(getattr(fights, tap.what), tap.fight)


@on(taps.Setting)
async def _setting(call: Call, tap: taps.Setting) -> None:
    if tap.value:
        await call.write(settings.change, {tap.key: tap.value}, tap.fight)
    await call.show(settings_panel(call.words, await call.read(settings.show, tap.fight), tap.key))
