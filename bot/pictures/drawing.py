"""Draws a map with its tokens as a file."""

from io import BytesIO

from msgspec import Struct

from bot.pictures.board import board
from bot.pictures.marks import draw_last_blow, draw_trails
from bot.pictures.tokens import draw_tokens
from bot.pictures.window import window_for
from rules.battlefield.view import MapView

_QUALITY = 80


class Drawing(Struct, frozen=True):
    data: bytes
    suffix: str


def draw(view: MapView, background: bytes | None = None, *, whole: bool = False) -> Drawing:
    """The action or the whole map, on a background from `fitted` if there is one. Threads may call it at once."""
    window = window_for(view, whole=whole)
    picture = board(view.ground, window, background).copy()
    draw_trails(picture, window, view.marks)
    draw_tokens(picture, window, view.tokens, view.facing_counts)
    draw_last_blow(picture, window, view.marks)
    file = BytesIO()
    picture.save(file, "JPEG", quality=_QUALITY)
    return Drawing(file.getvalue(), "jpg")
