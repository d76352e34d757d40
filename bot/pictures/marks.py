"""The last moves and attacks. They are rows of small sprites, which cost far less than smooth lines."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import atan2, degrees, dist

from PIL import Image

from bot.pictures.cache import SPRITES
from bot.pictures.palette import SIDES, WHITE
from bot.pictures.sprites import CLEAR, Point, Sketch, stamp, turned
from bot.pictures.window import Window
from rules.battlefield.view import Mark
from rules.model.fight import Side

_OPACITIES = (1, 0.72, 0.54, 0.4)
"""From the latest mark on. The last is for all that are older."""
_ANGLE_STEP = 5
_SPIKES = 8


def draw_trails(picture: Image.Image, window: Window, marks: Sequence[Mark]) -> None:
    """What lies under the tokens: dots along each move, and arrowheads along each attack."""
    cell = window.cell
    for mark, opacity in _aged(marks):
        points = [window.centre(square) for square in mark.squares]
        if mark.is_attack:
            start, end = points[0], _impact(window, mark)
            angle = round(_direction(start, end) / _ANGLE_STEP) * _ANGLE_STEP
            dart = _dart(cell, mark.side, opacity, angle)
            for point in _along(start, end, cell * 0.42):
                stamp(picture, dart, point)
        else:
            stamp(picture, _ring(cell, mark.side, opacity), points[0])
            dot = _dot(cell, mark.side, opacity)
            for start, end in pairwise(points):
                for point in (*_along(start, end, cell * 0.36), end):
                    stamp(picture, dot, point)


def draw_impacts(picture: Image.Image, window: Window, marks: Sequence[Mark]) -> None:
    """What lies over the tokens: a burst on each target, which is all that shows between neighbours."""
    for mark, opacity in _aged(marks):
        if mark.is_attack:
            stamp(picture, _burst(window.cell, mark.side, opacity), _impact(window, mark))


def _aged(marks: Sequence[Mark]) -> Iterator[tuple[Mark, float]]:
    for place, mark in enumerate(marks):
        if mark.squares:
            yield mark, _OPACITIES[min(len(marks) - 1 - place, len(_OPACITIES) - 1)]


def _impact(window: Window, mark: Mark) -> Point:
    """On the target's rim. Between neighbours it is to one side, clear of their pointers and of a blow in return."""
    start, end = window.centre(mark.squares[0]), window.centre(mark.squares[-1])
    aside = 0.42 if dist(start, end) < 1.5 * window.cell else 0
    [(across, down)] = turned([(-0.5 if aside else -0.58, -aside)], _direction(start, end))
    return end[0] + across * window.cell, end[1] + down * window.cell


def _direction(start: Point, end: Point) -> float:
    return degrees(atan2(end[1] - start[1], end[0] - start[0]))


def _along(start: Point, end: Point, spacing: float) -> Iterator[Point]:
    """Evenly spread points between the two, without them."""
    count = round(dist(start, end) / spacing)
    for step in range(1, count):
        yield start[0] + (end[0] - start[0]) * step / count, start[1] + (end[1] - start[1]) * step / count


@SPRITES
def _dot(cell: int, side: Side, opacity: float) -> Image.Image:
    sketch = Sketch(cell, 0.26)
    sketch.disc(0.115, WHITE)
    sketch.disc(0.085, SIDES[side])
    return sketch.finished(opacity)


@SPRITES
def _ring(cell: int, side: Side, opacity: float) -> Image.Image:
    sketch = Sketch(cell, 0.5)
    for radius, paint in ((0.23, WHITE), (0.2, SIDES[side]), (0.12, WHITE), (0.09, CLEAR)):
        sketch.disc(radius, paint)
    return sketch.finished(opacity)


@SPRITES
def _dart(cell: int, side: Side, opacity: float, angle: int) -> Image.Image:
    sketch = Sketch(cell, 0.56)
    sketch.polygon(turned([(0.26, 0), (-0.2, 0.17), (-0.12, 0), (-0.2, -0.17)], angle), WHITE)
    sketch.polygon(turned([(0.18, 0), (-0.145, 0.12), (-0.085, 0), (-0.145, -0.12)], angle), SIDES[side])
    return sketch.finished(opacity)


@SPRITES
def _burst(cell: int, side: Side, opacity: float) -> Image.Image:
    sketch = Sketch(cell, 0.62)
    for outer, inner, paint in ((0.3, 0.17, WHITE), (0.24, 0.125, SIDES[side]), (0.11, 0.055, WHITE)):
        corners = [
            turned([(inner if corner % 2 else outer, 0)], corner * 180 / _SPIKES)[0] for corner in range(2 * _SPIKES)
        ]
        sketch.polygon(corners, paint)
    return sketch.finished(opacity)
