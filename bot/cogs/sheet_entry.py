"""A sheet on its way in, whether typed, pasted into the form or uploaded."""

import asyncio

import discord
from msgspec.structs import replace

from bot.cogs.options import numbers
from bot.cogs.router import on
from bot.delivery.call import Call
from bot.messages import taps
from bot.messages.sheets import refused_sheet, sheet_form, understood, which_system
from bot.table import roster, sheets
from bot.table.sheets import Purpose
from bot.table.tokens import token
from bot.text.decoding import decode
from rules import limits
from rules.names import checked_name
from rules.reading import read_sheets, system_of, write_sheet
from rules.refusal import Refusal

LARGEST_UPLOAD = 256 * 1024


async def enter(call: Call, purpose: Purpose, name: str, text: str) -> None:
    """With no text, the form opens."""
    limits.option("count", purpose.count, 1, limits.COMBATANTS)
    channels = await call.read(sheets.system_for, purpose)
    if not text:
        await _open_form(call, replace(purpose, system=purpose.system or channels), name and checked_name(name))
        return
    try:
        purpose = replace(purpose, system=purpose.system or await asyncio.to_thread(system_of, text, channels))
        readings = await asyncio.to_thread(read_sheets, purpose.system, text, name, purpose.answer)
        entered = await call.write(sheets.enter, purpose, readings)
    except Refusal as refusal:
        await _refuse(call, refusal, purpose, name, text)
    else:
        await call.show(await asyncio.to_thread(understood, call.words, readings, entered))


async def upload(call: Call, purpose: Purpose, file: discord.Attachment) -> None:
    if file.size > LARGEST_UPLOAD:
        raise Refusal("upload-too-large", limit=LARGEST_UPLOAD // 1024)
    await call.take_time()
    text = await asyncio.to_thread(decode, await file.read())
    if not (text and text.strip()):
        raise Refusal("not-a-text-file")
    await enter(call, purpose, "", text)


async def edit(call: Call, typed: str, text: str, npc: bool) -> None:
    shelved = await call.read(sheets.to_edit, typed, npc)
    purpose = Purpose("edit", npc, shelved.system, token(shelved.name))
    if text:
        await enter(call, purpose, shelved.name, text)
    else:
        _, _, written = write_sheet(shelved.system, shelved.name, shelved.sheet).partition("\n")
        await call.ask(
            sheet_form(call.words, replace(purpose, shown=sheets.copy_token(shelved)), shelved.name, written)
        )


async def _refuse(call: Call, refusal: Refusal, purpose: Purpose, name: str, text: str) -> None:
    if len(text) > limits.SHEET_TEXT:
        raise refusal
    draft = await call.write(sheets.keep_draft, name[: limits.EXPRESSION], text)
    await call.show(refused_sheet(call.words, refusal, purpose, draft, text))


async def _open_form(call: Call, purpose: Purpose, name: str, text: str = "") -> None:
    if purpose.system:
        await call.ask(sheet_form(call.words, purpose, name, text))
    else:
        draft = await call.write(sheets.keep_draft, name, text)
        await call.show(which_system(call.words, purpose, draft, written=False))


@on(taps.Write)
async def _write(call: Call, tap: taps.Write) -> None:
    channels = await call.read(sheets.system_for, tap.purpose)
    name, text = await call.read(sheets.draft, tap.draft) if tap.draft else ("", "")
    await _open_form(call, replace(tap.purpose, system=tap.purpose.system or channels), name, text)


@on(taps.Enter)
async def _enter(call: Call, tap: taps.Enter) -> None:
    purpose = tap.purpose
    if (form := call.form) is None:
        await enter(call, purpose, *await call.read(sheets.draft, tap.draft))
        return
    try:
        count = numbers([("count", form.get("count", ""))]).get("count", 1)
        purpose = replace(purpose, count=limits.option("count", count, 1, limits.COMBATANTS))
    except Refusal as refusal:
        await _refuse(call, refusal, purpose, form["name"], form["sheet"])
        return
    if form["sheet"]:
        await enter(call, purpose, form["name"], form["sheet"])
    elif not form["name"]:
        raise Refusal("form-empty")
    else:
        await call.confide(roster.add_from_library, form["name"], purpose.count, purpose.hidden, purpose.side)
