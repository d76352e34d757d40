"""Views and art to draw, for the tests and the benchmark."""

from io import BytesIO
from itertools import pairwise
from random import Random

from PIL import Image, ImageChops, ImageOps

from rules.basics.structs import replace
from rules.battlefield.view import MapView, Mark, Token
from rules.ground.layouts import built_in, laid_out
from rules.ground.map import OPEN


def ground(layout="open", width=16, height=12):
    return replace(laid_out(built_in(layout, width, height), 2, 10), look=layout)


def token(label="Mi", at=(5, 5), **changes):
    usual = {"facing": 0, "side": "players", "npc": False, "down": False, "health": 100, "up": False, "hidden": False}
    return Token(name=label, label=label, at=at, **usual | changes)


def crowd(floor, count, seed=0, within=None):
    """So many tokens on open squares that the seed picks, with two moves and two attacks."""
    dice = Random(seed)
    squares = dice.sample([square for square in floor.squares(OPEN) if not within or within(square)], count)
    tokens = tuple(
        token(
            f"{number // 2 + 1}{'pg'[number % 2]}",
            square,
            side="foes" if number % 2 else "players",
            facing=dice.randrange(8),
            health=(100, 75, 50, 20)[number // 2 % 4],
            down=number % 9 == 8,
            up=number == 0,
        )
        for number, square in enumerate(squares)
    )
    marks = []
    for one, other in pairwise(tokens[:3]):
        column, row = one.at
        way = tuple((step, row) for step in range(max(0, column - 3), column + 1))
        marks += [Mark(way, one.side, is_attack=False), Mark((one.at, other.at), one.side, is_attack=True)]
    return MapView(floor, tokens, tuple(marks), facing_counts=True)


def saved(image, kind="PNG", **options):
    file = BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def landscape(size=(1600, 1200)):
    """Water, sand and woods, as grainy as painted art."""
    dice = Random(4)
    heights = Image.new("L", size, 128)
    for side, share in ((5, 1), (14, 0.3), (60, 0.14), (400, 0.1)):
        noise = Image.frombytes("L", (side, side), dice.randbytes(side * side))
        heights = ImageChops.blend(heights, noise.resize(size, Image.Resampling.BICUBIC), share)
    return ImageOps.colorize(heights, "#1d4e6b", "#1f4420", "#b7a672", blackpoint=60, whitepoint=170, midpoint=100)
