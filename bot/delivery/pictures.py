"""Draws a message's map just before it is sent. Pillow is loaded only once there is one."""

import asyncio
import logging

from bot.engine.caller import THE_BOT
from bot.engine.runner import Runner
from bot.messages.parts import File, Message, Picture
from bot.store.library import maps
from rules.basics.structs import replace

_log = logging.getLogger(__name__)


async def with_picture(runner: Runner, message: Message) -> Message:
    """The message with its picture as a file. It goes without one rather than not at all."""
    for place, card in enumerate(message.cards):
        if isinstance(card.image, Picture) and (file := await _drawn(runner, card.image)):
            cards = [*message.cards[:place], replace(card, image=file.name), *message.cards[place + 1 :]]
            return replace(message, cards=cards, files=[*message.files, file])
    return message


async def _drawn(runner: Runner, picture: Picture) -> File | None:
    key = picture.view.ground.background
    try:
        background = await runner.read(THE_BOT, lambda request: maps.background(request.db, key)) if key else None
        return await asyncio.to_thread(_draw, picture, background)
    except Exception:
        _log.exception("A map could not be drawn.")
        return None


def _draw(picture: Picture, background: bytes | None) -> File:
    from bot.pictures.drawing import draw

    drawing = draw(picture.view, background, whole=picture.whole)
    return File(f"map.{drawing.suffix}", drawing.data, picture.description)
