"""Draws a map with its tokens as a file."""

from io import BytesIO

from msgspec import Struct

from bot.pictures.board import board
from bot.pictures.marks import draw_impacts, draw_trails
from bot.pictures.tokens import draw_bodies, draw_gauges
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
    draw_bodies(picture, window, view.tokens)
    draw_impacts(picture, window, view.marks)
    draw_gauges(picture, window, view.tokens, view.facing_counts)
    file = BytesIO()
    picture.save(file, "JPEG", quality=_QUALITY)
    return Drawing(file.getvalue(), "jpg")
