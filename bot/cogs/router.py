"""Takes every tap and form to its handler.

discord.py's own views and modals live in memory, and it only logs what their callbacks raise.
"""

import sqlite3
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any, TypeVar

from bot.delivery import errors
from bot.delivery.base_bot import Interaction
from bot.delivery.context import Context
from bot.engine.caller import THE_BOT
from bot.jobs.common import forms
from bot.messages import taps

AnyTap = TypeVar("AnyTap", bound=taps.Tap)
Handler = Callable[[Context, AnyTap], Awaitable[None]]

HANDLERS: dict[type[taps.Tap], Handler[Any]] = {}


def on(kind: type[AnyTap]) -> Callable[[Handler[AnyTap]], Handler[AnyTap]]:
    """Marks a function as the handler of a kind of tap."""

    def register(handler: Handler[AnyTap]) -> Handler[AnyTap]:
        HANDLERS[kind] = handler
        return handler

    return register


async def route(interaction: Interaction) -> None:
    """Answer a tap on a button or a menu, or a form that has come back."""
    ctx = Context(interaction)
    try:
        tap = ctx.tap
        await HANDLERS[type(tap)](ctx, tap)
    except Exception as error:
        await errors.answer(ctx, error, "A tap")
    else:
        if ctx.form and taps.opener(tap):
            # The action stands, and nobody may be told otherwise.
            with suppress(sqlite3.Error):
                await interaction.client.runner.write(THE_BOT, forms.drop, ctx.caller)
