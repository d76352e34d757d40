"""The squares themselves: the floor or a background, the grid, walls and cover."""

from io import BytesIO
from math import sin
from typing import NamedTuple

from PIL import Image, ImageDraw

from bot.pictures.cache import BACKGROUNDS, SPRITES
from bot.pictures.palette import INK, MOSS, SAND, STONE, WHITE, WOOD, mixed
from bot.pictures.sprites import Box, Paint, Sketch, shadow, stamp
from bot.pictures.window import Window
from rules.ground.map import COVER, WALL, Map
from rules.ground.squares import STEPS, Square

_TINTS = [bytes(mixed(SAND, MOSS, step / 31)) for step in range(32)]


class _Joins(NamedTuple):
    """The sides on which a wall goes on, or meets the map's edge."""

    north: bool
    east: bool
    south: bool
    west: bool


def field(ground: Map, window: Window, background: bytes | None) -> Image.Image:
    """The squares in the window, without a frame."""
    over_art = background is not None
    image = _floor(window) if background is None else _art(background, ground, window)
    _draw_grid(image, window, over_art)
    cell = window.cell
    walls, cover = _in_sight(ground, WALL, window), _in_sight(ground, COVER, window)
    if not over_art:
        for centre in walls.values():
            stamp(image, _wall_shadow(cell), centre)
    for centre in cover.values():
        stamp(image, _cover(cell, over_art), centre)
    for (column, row), centre in walls.items():
        beside = [(column + across, row + down) for across, down in STEPS[::2]]
        joins = _Joins(*(not ground.has(square) or ground.terrain(square) == WALL for square in beside))
        stamp(image, _wall_over_art(cell, joins) if over_art else _wall(cell, joins), centre)
    return image


def _in_sight(ground: Map, terrain: str, window: Window) -> dict[Square, tuple[float, float]]:
    """The squares of that kind in the window, each with the pixel in its middle."""
    return {
        (column, row): ((column - window.left + 0.5) * window.cell, (row - window.top + 0.5) * window.cell)
        for column, row in ground.squares(terrain)
        if 0 <= column - window.left < window.columns and 0 <= row - window.top < window.rows
    }


def _floor(window: Window) -> Image.Image:
    tints = b"".join(
        _tint(window.left + column, window.top + row) for row in range(window.rows) for column in range(window.columns)
    )
    return Image.frombytes("RGB", (window.columns, window.rows), tints).resize(window.field, Image.Resampling.NEAREST)


def _tint(column: int, row: int) -> bytes:
    """Broad patches of moss, and a faint chequer that helps to count squares."""
    patch = sin(column * 0.5 + 2 * sin(row * 0.37)) + sin(row * 0.6 + column * 0.21 + 1)
    return _TINTS[round(12 + 6 * patch) + 6 * ((column + row) % 2)]


def _art(background: bytes, ground: Map, window: Window) -> Image.Image:
    art = _decoded(background)
    box = (
        art.width * window.left / ground.width,
        art.height * window.top / ground.height,
        art.width * (window.left + window.columns) / ground.width,
        art.height * (window.top + window.rows) / ground.height,
    )
    return art.resize(window.field, Image.Resampling.BILINEAR, box)


@BACKGROUNDS
def _decoded(background: bytes) -> Image.Image:
    with Image.open(BytesIO(background), formats=["JPEG"]) as image:
        return image.convert("RGB")


def _draw_grid(image: Image.Image, window: Window, over_art: bool) -> None:
    pen = ImageDraw.Draw(image, "RGBA")
    # A dark line beside a light one shows on any art.
    for shift, paint in ((-1, (*INK, 90 if over_art else 50)), (0, (*WHITE, 56 if over_art else 70))):
        for x in range(window.cell + shift, image.width - 1, window.cell):
            pen.line((x, 0, x, image.height), paint)
        for y in range(window.cell + shift, image.height - 1, window.cell):
            pen.line((0, y, image.width, y), paint)


def _slab(sketch: Sketch, joins: _Joins, insets: Box, paint: Paint) -> None:
    """Fills the square. Where the wall ends, it stays back by these lengths: left, top, right and bottom."""
    sides = (joins.west, joins.north, joins.east, joins.south)
    left, top, right, bottom = (0.8 if joined else 0.5 - inset for joined, inset in zip(sides, insets, strict=True))
    sketch.box((-left, -top, right, bottom), 0.16 - insets[0], paint)


@SPRITES
def _wall(cell: int, joins: _Joins) -> Image.Image:
    sketch = Sketch(cell, 1)
    _slab(sketch, joins, (0, 0, 0, 0), mixed(STONE, INK, 0.62))
    _slab(sketch, joins, (0.03, 0.03, 0.03, 0.2), mixed(STONE, WHITE, 0.26))
    _slab(sketch, joins, (0.06, 0.08, 0.03, 0.2), STONE)
    for x, y, length, share in ((-0.3, -0.24, 0.3, 0.1), (0.02, -0.04, 0.3, 0.07), (-0.24, 0.12, 0.18, 0.08)):
        sketch.box((x, y, x + length, y + 0.08), 0.03, mixed(STONE, WHITE, share))
    return sketch.finished()


@SPRITES
def _wall_shadow(cell: int) -> Image.Image:
    sketch = Sketch(cell, 1.6)
    sketch.box((-0.5, -0.5, 0.5, 0.5), 0.1, INK)
    return shadow(sketch.finished(), cell * 0.07, (cell * 0.09, cell * 0.11), 0.3)


@SPRITES
def _wall_over_art(cell: int, joins: _Joins) -> Image.Image:
    sketch = Sketch(cell, 1)
    _slab(sketch, joins, (0, 0, 0, 0), (*INK, 235))
    _slab(sketch, joins, (0.05, 0.05, 0.05, 0.05), (*WHITE, 200))
    _slab(sketch, joins, (0.09, 0.09, 0.09, 0.09), (*INK, 130))
    return sketch.finished()


@SPRITES
def _cover(cell: int, over_art: bool) -> Image.Image:
    """A low stack that passes for logs as well as for planks."""
    sketch = Sketch(cell, 1)
    edge = mixed(WOOD, INK, 0.85 if over_art else 0.5)
    beams = [(-0.31, -0.3, 0.33, -0.07), (-0.38, -0.11, 0.3, 0.12), (-0.33, 0.08, 0.38, 0.31)]
    for left, top, right, bottom in beams:
        sketch.box((left, top, right, bottom), 0.08, edge)
        sketch.box((left + 0.03, top + 0.03, right - 0.03, bottom - 0.04), 0.05, mixed(WOOD, WHITE, 0.3))
        sketch.box((left + 0.03, top + 0.075, right - 0.03, bottom - 0.04), 0.03, WOOD)
    stack = sketch.finished(opacity=0.85 if over_art else 1)
    return Image.alpha_composite(shadow(stack, cell * 0.03, (cell * 0.03, cell * 0.05), 0.35), stack)
