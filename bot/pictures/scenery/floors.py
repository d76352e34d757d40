"""The patterns on a floor's squares. They are faint: the grid must show, and nothing may pass for cover."""

from collections.abc import Callable
from random import Random
from typing import TypeAlias

from bot.pictures.palette import WHITE
from bot.pictures.sprites import Sketch

Pattern: TypeAlias = Callable[[Sketch, Random], None]

_SHADE = (48, 36, 20)
_BLADE = (40, 92, 40, 70)


def pebbles(sketch: Sketch, dice: Random) -> None:
    for _ in range(dice.randrange(3)):
        sketch.disc(dice.uniform(0.02, 0.04), (*_SHADE, 36), (dice.uniform(-0.4, 0.4), dice.uniform(-0.4, 0.4)))


def grass(sketch: Sketch, dice: Random) -> None:
    for _ in range(dice.choice((0, 1, 1, 2))):
        x, y = dice.uniform(-0.3, 0.3), dice.uniform(-0.2, 0.4)
        for lean, height in ((-0.1, 0.11), (0.01, 0.17), (0.11, 0.12)):
            root = x + lean * 0.4
            sketch.polygon([(root - 0.02, y), (x + lean, y - height), (root + 0.02, y)], _BLADE)
    if dice.random() < 0.25:
        x, y = dice.uniform(-0.3, 0.25), dice.uniform(-0.3, 0.25)
        for at in ((x, y), (x + 0.12, y + 0.07)):
            sketch.disc(0.028, (255, 250, 210, 170), at)


def flagstones(sketch: Sketch, dice: Random) -> None:
    """What is left of a paving."""
    for x, y in dice.sample([(-0.44, -0.44), (0.02, -0.44), (-0.44, 0.02), (0.02, 0.02)], dice.choice((0, 0, 1, 2, 3))):
        sketch.box((x, y, x + 0.42, y + 0.42), 0.07, (*_SHADE, dice.randint(10, 20)))
    pebbles(sketch, dice)


def cobbles(sketch: Sketch, dice: Random) -> None:
    for course in range(3):
        top = course / 3 - 0.5
        for left in (-0.75, -0.25, 0.25) if course % 2 else (-0.5, 0):
            paint = (*WHITE, dice.randint(14, 44))
            sketch.box((left + 0.025, top + 0.025, left + 0.475, top + 0.31), 0.09, paint)


def planks(sketch: Sketch, dice: Random) -> None:
    for board in range(3):
        top = board / 3 - 0.5
        sketch.box((-0.5, top, 0.5, top + 1 / 3), 0, (*WHITE, dice.randint(0, 26)))
        if board:
            sketch.line([(-0.5, top), (0.5, top)], 0.025, (*_SHADE, 30))
        if dice.random() < 0.3:
            x, y = dice.uniform(-0.4, 0.05), top + dice.uniform(0.1, 0.24)
            sketch.line([(x, y), (x + 0.35, y)], 0.02, (*_SHADE, 20))
