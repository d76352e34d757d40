"""Takes every tap and form to its handler.

discord.py's own views and modals live in memory, and it only logs what their callbacks raise.
"""

import sqlite3
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any, TypeVar

from bot.delivery import mishaps
from bot.delivery.call import Call, Interaction
from bot.messages import taps
from bot.table import forms
from bot.table.tables import THE_BOT

AnyTap = TypeVar("AnyTap", bound=taps.Tap)
Handler = Callable[[Call, AnyTap], Awaitable[None]]

HANDLERS: dict[type[taps.Tap], Handler[Any]] = {}


def on(kind: type[AnyTap]) -> Callable[[Handler[AnyTap]], Handler[AnyTap]]:
    def register(handler: Handler[AnyTap]) -> Handler[AnyTap]:
        HANDLERS[kind] = handler
        return handler

    return register


async def route(interaction: Interaction) -> None:
    call = Call(interaction)
    try:
        tap = call.tap
        await HANDLERS[type(tap)](call, tap)
    except Exception as error:
        await mishaps.answer(call, error, "A tap")
    else:
        if call.form and taps.opener(tap):
            # The action stands, and nobody may be told otherwise.
            with suppress(sqlite3.Error):
                await interaction.client.tables.write(THE_BOT, forms.drop, call.caller)
