"""Running a fight."""

import asyncio
from typing import Literal

import discord
from discord.app_commands import Choice, Group, autocomplete, choices, command
from discord.ext.commands import Cog

from bot.cogs.options import SYSTEM_CHOICES, given, meant, player, suggest
from bot.cogs.router import on
from bot.delivery import permissions
from bot.delivery.context import Context, Interaction
from bot.jobs import suggestions
from bot.jobs.fight import export, lifecycle, moves, settings, undo
from bot.jobs.fight.lifecycle import GmChange
from bot.languages import LANGUAGES
from bot.messages import taps
from bot.messages.fight.export import export_message
from bot.messages.fight.settings import settings_panel
from rules.basics.refusal import Refusal


async def _start(ctx: Context, system: str) -> None:
    ctx.require_membership()
    if lacking := permissions.missing(ctx.interaction):
        raise Refusal("missing-permissions", names=lacking)
    if (bot := ctx.interaction.client.user) and await permissions.is_shut_out(ctx.interaction, bot.id):
        raise Refusal("not-in-thread", bot=bot.id)
    await ctx.write_publicly(lifecycle.start, system)


async def _export(ctx: Context, kind: str, fight: int = 0, spoilers: bool = True) -> None:
    await ctx.defer()
    whole = await export.read(ctx.interaction.client.runner, ctx.caller, fight, spoilers=spoilers)
    await ctx.reply_privately(
        await asyncio.to_thread(export_message, ctx.words, whole, kind, ctx.interaction.filesize_limit)
    )


class Fights(Cog):
    fight = Group(name="fight", description="…")

    @fight.command()
    @choices(system=SYSTEM_CHOICES)
    async def start(self, interaction: Interaction, system: str) -> None:
        await _start(Context(interaction), system)

    @fight.command()
    async def end(self, interaction: Interaction) -> None:
        await Context(interaction).write_publicly(lifecycle.end)

    @fight.command()
    async def pause(self, interaction: Interaction) -> None:
        await Context(interaction).write_publicly(lifecycle.pause)

    @fight.command()
    async def resume(self, interaction: Interaction) -> None:
        await Context(interaction).write_publicly(lifecycle.resume)

    @fight.command(name="settings")
    @choices(language=[Choice(name=key, value=key) for key in LANGUAGES])
    @autocomplete(setting=suggest(suggestions.setting_keys))
    async def change_settings(
        self, interaction: Interaction, language: str = "", remind_after: int | None = None,
        defence_deadline: int | None = None, turn_deadline: int | None = None, auto_rounds: bool | None = None,
        setting: str = "", value: str = "",
    ) -> None:  # fmt: skip
        ctx = Context(interaction)
        if value and not setting:
            raise Refusal("which-setting")
        if setting:
            setting = await meant(ctx, suggestions.setting_keys, setting, "unknown-setting")
        hours = given(remind_after=remind_after, defence_deadline=defence_deadline, turn_deadline=turn_deadline)
        typed = {key.replace("_", "-"): str(each) for key, each in hours.items()}
        typed |= {"language": language} if language else {}
        typed |= {} if auto_rounds is None else {"auto-rounds": str(auto_rounds)}
        typed |= {setting: value} if value else {}
        if typed:
            await ctx.write_publicly(settings.change, typed)
        else:
            await ctx.reply_privately(settings_panel(ctx.words, await ctx.read(settings.show), setting))

    @fight.command()
    async def gm(self, interaction: Interaction, user: discord.User | None = None, change: GmChange = "add") -> None:
        ctx = Context(interaction)
        await (
            ctx.write_publicly(lifecycle.change_gms, player(user), change)
            if user
            else ctx.write_publicly(lifecycle.take_over)
        )

    @fight.command()
    async def export(
        self, interaction: Interaction, format: Literal["markdown", "json"] = "markdown", spoilers: bool = True
    ) -> None:
        await _export(Context(interaction), format, spoilers=spoilers)

    @command()
    async def newround(self, interaction: Interaction, force: bool = False) -> None:
        await Context(interaction).write_publicly(moves.new_round, force)

    @command(name="undo")
    async def take_back(self, interaction: Interaction) -> None:
        await Context(interaction).write_publicly(undo.undo)

    @command()
    async def redo(self, interaction: Interaction) -> None:
        await Context(interaction).write_publicly(undo.redo)


@on(taps.Start)
async def _start_tap(ctx: Context, tap: taps.Start) -> None:
    await _start(ctx, tap.system)


@on(taps.Run)
async def _run(ctx: Context, tap: taps.Run) -> None:
    match tap.what:
        case "round":
            await ctx.write_publicly(moves.new_round, False, tap.fight, tap.prompt_id)
        case "continue":
            await ctx.write_publicly(moves.carry_on, tap.fight, tap.prompt_id)
        case "undo":
            await ctx.write_publicly(undo.undo, tap.fight, tap.prompt_id)
        case "chronicle":
            await _export(ctx, "markdown", tap.fight)
        case "end":
            # Those of format 1 name no prompt, and work while a side is down.
            await ctx.write_publicly(lifecycle.end, tap.fight, tap.prompt_id or None)
        case "pause" | "resume":
            await ctx.write_publicly(getattr(lifecycle, tap.what), tap.fight)


@on(taps.Setting)
async def _setting(ctx: Context, tap: taps.Setting) -> None:
    if tap.value:
        await ctx.write(settings.change, {tap.key: tap.value}, tap.fight)
    await ctx.reply_privately(settings_panel(ctx.words, await ctx.read(settings.show, tap.fight), tap.key))
