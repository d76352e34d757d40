"""Takes every tap and form to its handler.

discord.py's own views and modals live in memory, and it only logs what their callbacks raise.
"""

from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

from bot.delivery import mishaps
from bot.delivery.call import Call, Interaction
from bot.messages import taps

AnyTap = TypeVar("AnyTap", bound=taps.Tap)
Handler = Callable[[Call, AnyTap], Awaitable[None]]

HANDLERS: dict[type[taps.Tap], Handler[Any]] = {}


def on(kind: type[AnyTap]) -> Callable[[Handler[AnyTap]], Handler[AnyTap]]:
    def register(handler: Handler[AnyTap]) -> Handler[AnyTap]:
        HANDLERS[kind] = handler
        return handler

    return register


async def route(interaction: Interaction) -> None:
    data: dict[str, Any] = dict(interaction.data or {})
    call = Call(interaction)
    try:
        tap = taps.decode((data.get("values") or [data["custom_id"]])[0])
        await HANDLERS[type(tap)](call, tap)
    except Exception as error:
        await mishaps.answer(call, error, "A tap")
