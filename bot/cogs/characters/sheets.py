"""A sheet on its way in, whether typed, pasted into the form or uploaded."""

import asyncio

import discord

from bot.cogs.options import numbers
from bot.cogs.router import on
from bot.delivery.context import Context
from bot.jobs.characters import sheets
from bot.jobs.characters.sheets import Purpose
from bot.jobs.common.short_ids import short_id
from bot.jobs.fight import roster
from bot.messages import taps
from bot.messages.characters.sheets import refused_sheet, sheet_form, understood, which_system
from bot.text.decoding import decode
from rules.basics import limits
from rules.basics.names import checked_name
from rules.basics.refusal import Refusal
from rules.basics.structs import replace
from rules.reading import read_sheets, system_of, write_sheet

LARGEST_UPLOAD = 256 * 1024


async def enter(ctx: Context, purpose: Purpose, name: str, text: str) -> None:
    """Read a text and do with it what the purpose says. With no text, the form opens."""
    limits.option("count", purpose.count, 1, limits.COMBATANTS)
    game_here = await ctx.read(sheets.system_for, purpose)
    if not text:
        await _open_form(ctx, replace(purpose, system=purpose.system or game_here), name and checked_name(name))
        return
    try:
        purpose = replace(purpose, system=purpose.system or await asyncio.to_thread(system_of, text, game_here))
        readings = await asyncio.to_thread(read_sheets, purpose.system, text, name, purpose.answer)
        entered = await ctx.write(sheets.enter, purpose, readings)
    except Refusal as refusal:
        await _refuse(ctx, refusal, purpose, name, text)
    else:
        await ctx.reply_privately(await asyncio.to_thread(understood, ctx.words, readings, entered))


async def add_from_library(ctx: Context, purpose: Purpose, name: str) -> None:
    """Bring NPCs into the fight that need no sheet."""
    entered = await ctx.write(roster.add_from_library, name, purpose.count, purpose.hidden, purpose.side)
    await ctx.reply_privately(understood(ctx.words, [], entered))


async def upload(ctx: Context, purpose: Purpose, file: discord.Attachment) -> None:
    """As `enter`, for a file."""
    if file.size > LARGEST_UPLOAD:
        raise Refusal("upload-too-large", limit=LARGEST_UPLOAD // 1024)
    await ctx.defer()
    text = await asyncio.to_thread(decode, await file.read())
    if not (text and text.strip()):
        raise Refusal("not-a-text-file")
    await enter(ctx, purpose, "", text)


async def edit(ctx: Context, typed: str, text: str, npc: bool) -> None:
    """Replace a sheet with the text or, with none, open the form with the sheet in it."""
    found = await ctx.read(sheets.to_edit, typed, npc)
    purpose = Purpose(what="edit", npc=npc, system=found.system, of=short_id(found.name))
    if text:
        await enter(ctx, purpose, found.name, text)
    else:
        _, _, written = write_sheet(found.system, found.name, found.sheet).partition("\n")
        await ctx.open_form(sheet_form(ctx.words, replace(purpose, shown=sheets.copy_id(found)), found.name, written))


async def _refuse(ctx: Context, refusal: Refusal, purpose: Purpose, name: str, text: str) -> None:
    if len(text) > limits.SHEET_TEXT:
        raise refusal
    draft = await ctx.write(sheets.keep_draft, name[: limits.EXPRESSION], text)
    await ctx.reply_privately(refused_sheet(ctx.words, refusal, purpose, draft, text))


async def _open_form(ctx: Context, purpose: Purpose, name: str, text: str = "") -> None:
    if purpose.system:
        await ctx.open_form(sheet_form(ctx.words, purpose, name, text))
    else:
        draft = await ctx.write(sheets.keep_draft, name, text)
        await ctx.reply_privately(which_system(ctx.words, purpose, draft, written=False))


@on(taps.OpenSheetForm)
async def _write(ctx: Context, tap: taps.OpenSheetForm) -> None:
    game_here = await ctx.read(sheets.system_for, tap.purpose)
    name, text = await ctx.read(sheets.draft, tap.draft) if tap.draft else ("", "")
    await _open_form(ctx, replace(tap.purpose, system=tap.purpose.system or game_here), name, text)


@on(taps.EnterSheet)
async def _enter(ctx: Context, tap: taps.EnterSheet) -> None:
    purpose = tap.purpose
    if (form := ctx.form) is None:
        await enter(ctx, purpose, *await ctx.read(sheets.draft, tap.draft))
        return
    try:
        count = numbers([("count", form.get("count", ""))]).get("count", 1)
        purpose = replace(purpose, count=limits.option("count", count, 1, limits.COMBATANTS))
    except Refusal as refusal:
        await _refuse(ctx, refusal, purpose, form["name"], form["sheet"])
        return
    if form["sheet"]:
        await enter(ctx, purpose, form["name"], form["sheet"])
    elif not form["name"]:
        raise Refusal("form-empty")
    else:
        await add_from_library(ctx, purpose, form["name"])
