"""What `/character` and `/npc` do alike with a stored sheet."""

import asyncio

from bot.cogs.router import on
from bot.delivery.call import Call
from bot.messages import taps
from bot.messages.parts import note
from bot.messages.sheets import confirm_deletion, export_message, list_message, sheet_message
from bot.table import shelf


async def show_sheet(call: Call, name: str, npc: bool) -> None:
    await call.show(sheet_message(call.words, await call.read(shelf.get, name, npc)))


async def list_sheets(call: Call, npc: bool) -> None:
    await call.show(list_message(call.words, await call.read(shelf.everything, npc)))


async def ask_to_delete(call: Call, name: str, npc: bool) -> None:
    await call.show(confirm_deletion(call.words, await call.read(shelf.own, name, npc)))


async def export_sheets(call: Call, name: str, npc: bool) -> None:
    sheets = [await call.read(shelf.get, name, npc)] if name else await call.read(shelf.everything, npc)
    await call.show(await asyncio.to_thread(export_message, call.words, sheets))


@on(taps.Delete)
async def _delete(call: Call, tap: taps.Delete) -> None:
    await call.show(note(call.words, await call.write(shelf.delete, tap.character)))
