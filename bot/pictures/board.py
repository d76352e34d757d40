"""All that does not move: the squares in a frame with coordinates and the scale."""

from math import ceil

from PIL import Image, ImageDraw

from bot.pictures.cache import BOARDS
from bot.pictures.palette import COORDINATES, FRAME, mixed
from bot.pictures.sprites import lettering, stamp
from bot.pictures.terrain import field
from bot.pictures.window import Window
from rules.ground.map import Map
from rules.ground.squares import column_name

_TICK = mixed(FRAME, COORDINATES, 0.6)


@BOARDS
def board(ground: Map, window: Window, background: bytes | None) -> Image.Image:
    """The picture without tokens and marks."""
    squares = field(ground, window, background)
    _fade_cut_edges(squares, ground, window)
    image = Image.new("RGB", window.size, FRAME)
    image.paste(squares, window.origin)
    _draw_columns(image, window)
    _draw_rows(image, window)
    _draw_scale(image, window, ground.scale)
    return image


def _fade_cut_edges(squares: Image.Image, ground: Map, window: Window) -> None:
    """Tells where the map goes on from where it ends."""
    pen = ImageDraw.Draw(squares, "RGBA")
    right, bottom, depth = squares.width - 1, squares.height - 1, window.cell // 3
    for step in range(depth):
        paint = (*FRAME, round(235 * (1 - step / depth) ** 2))
        if window.left > 0:
            pen.line((step, 0, step, bottom), paint)
        if window.top > 0:
            pen.line((0, step, right, step), paint)
        if window.left + window.columns < ground.width:
            pen.line((right - step, 0, right - step, bottom), paint)
        if window.top + window.rows < ground.height:
            pen.line((0, bottom - step, right, bottom - step), paint)


def _draw_columns(image: Image.Image, window: Window) -> None:
    columns = range(window.left, window.left + window.columns)
    room = round(window.lettering * (1 if len(column_name(columns[-1])) == 1 else 1.75))
    every = ceil(room / window.cell)
    top = window.origin[1]
    for column in columns:
        if column % every == 0:
            x = round(window.centre((column, 0))[0])
            name = lettering(column_name(column), window.lettering, COORDINATES, room - 1)
            stamp(image, name, (x, top * 0.5))
            if every > 1:
                image.paste(_TICK, (x - 2, top - window.lettering // 6, x + 2, top))


def _draw_rows(image: Image.Image, window: Window) -> None:
    every = ceil(window.lettering / window.cell)
    left = window.origin[0]
    for row in range(window.top, window.top + window.rows):
        if row % every == 0:
            y = round(window.centre((0, row))[1])
            stamp(image, lettering(str(row + 1), window.lettering, COORDINATES), (left * 0.5, y))
            if every > 1:
                image.paste(_TICK, (left - window.lettering // 6, y - 2, left, y + 2))


def _draw_scale(image: Image.Image, window: Window, metres: int) -> None:
    """A bar under the first column, and its length."""
    left, right = window.origin[0], window.origin[0] + window.cell
    y = (window.origin[1] + window.field[1] + image.height) // 2
    thick, tall = window.lettering // 9, window.lettering // 4
    image.paste(COORDINATES, (left, y + tall - thick, right, y + tall))
    for x in (left, right - thick):
        image.paste(COORDINATES, (x, y - tall, x + thick, y + tall))
    words = lettering(f"{metres} m", window.lettering * 8 // 9, COORDINATES)
    stamp(image, words, (right + tall * 1.5 + words.width / 2, y))
