"""The sprites of cover: small light things, in a dark line that sets them off from a light floor."""

from random import Random

from PIL import Image

from bot.pictures.cache import SPRITES
from bot.pictures.palette import INK, WHITE, Colour, mixed
from bot.pictures.sprites import Sketch, shadow, turned

_LEAF_SHADE = (44, 112, 52)
_WOOD_SHADE = (96, 54, 18)


@SPRITES
def logs(cell: int, colour: Colour, variant: int) -> Image.Image:
    sketch, tilt = Sketch(cell, 1), 0.04 if variant % 2 else -0.04
    for x, y in ((tilt, -0.18), (-tilt, 0), (tilt / 2, 0.18)):
        sketch.box((x - 0.31, y - 0.11, x + 0.31, y + 0.11), 0.08, mixed(_WOOD_SHADE, INK, 0.2))
        sketch.box((x - 0.28, y - 0.08, x + 0.28, y + 0.075), 0.05, mixed(colour, WHITE, 0.35))
        sketch.box((x - 0.28, y - 0.03, x + 0.28, y + 0.075), 0.03, colour)
    return _grounded(sketch, cell)


@SPRITES
def bush(cell: int, colour: Colour, variant: int) -> Image.Image:
    sketch, dice = Sketch(cell, 1), Random(variant)
    lobes = [(x, y * 0.8) for lobe in range(6) for x, y in turned([(0.19, 0)], lobe * 60 + variant * 23)]
    for radius, shift, paint in (
        (0.165, 0, mixed(_LEAF_SHADE, INK, 0.25)),
        (0.13, 0, mixed(colour, _LEAF_SHADE, 0.3)),
        (0.105, -0.022, colour),
    ):
        for x, y in (*lobes, (0, 0)):
            sketch.disc(radius, paint, (x + shift, y + shift))
    for x, y in dice.sample(lobes, 3):
        sketch.disc(0.05, mixed(colour, WHITE, 0.55), (x * 0.7 - 0.03, y * 0.7 - 0.04))
    return _grounded(sketch, cell)


@SPRITES
def rubble(cell: int, colour: Colour, variant: int) -> Image.Image:
    sketch, dice = Sketch(cell, 1), Random(variant)
    flip = 1 if variant % 2 else -1
    for x, y, size in ((0.02, -0.1, 0.23), (-0.17, 0.12, 0.17), (0.16, 0.16, 0.15)):
        start = dice.uniform(0, 60)
        corners = [turned([(1, 0)], start + 60 * corner + dice.uniform(-14, 14))[0] for corner in range(6)]
        for radius, shift, paint in (
            (size + 0.035, 0, mixed(colour, INK, 0.75)),
            (size, 0, mixed(colour, INK, 0.18)),
            (size * 0.76, -0.028, mixed(colour, WHITE, 0.4)),
        ):
            sketch.polygon([(x * flip + shift + dx * radius, y + shift + dy * radius) for dx, dy in corners], paint)
    return _grounded(sketch, cell)


@SPRITES
def crate(cell: int, colour: Colour, variant: int) -> Image.Image:
    sketch, angle = Sketch(cell, 1), (-7, 3, 9)[variant % 3]
    seam = mixed(colour, _WOOD_SHADE, 0.6)
    for half, paint in (
        (0.31, mixed(_WOOD_SHADE, INK, 0.4)),
        (0.275, colour),
        (0.195, seam),
        (0.17, mixed(colour, _WOOD_SHADE, 0.2)),
    ):
        sketch.polygon(turned([(-half, -half), (half, -half), (half, half), (-half, half)], angle), paint)
    # One brace, since a cross is the sign of the fallen.
    for reach, width, paint in ((0.16, 0.14, seam), (0.21, 0.09, colour)):
        sketch.line(turned([(-reach, reach), (reach, -reach)], angle), width, paint)
    return _grounded(sketch, cell)


def _grounded(sketch: Sketch, cell: int) -> Image.Image:
    thing = sketch.finished()
    return Image.alpha_composite(shadow(thing, cell * 0.03, (cell * 0.04, cell * 0.06), 0.4), thing)
