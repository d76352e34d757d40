"""Small images with smooth edges: shapes, lettering, and putting them onto the picture."""

from collections.abc import Iterable
from math import ceil, cos, floor, radians, sin
from typing import TypeAlias

from PIL import Image, ImageDraw, ImageFilter, ImageFont

from bot.pictures.cache import SPRITES
from bot.pictures.palette import INK, Colour

Point: TypeAlias = tuple[float, float]
Box: TypeAlias = tuple[float, float, float, float]
Paint: TypeAlias = Colour | tuple[int, int, int, int]
Corners: TypeAlias = tuple[bool, bool, bool, bool]

CLEAR: Paint = (0, 0, 0, 0)
_FINER = 3
"""Pillow's shapes have hard edges, so they are drawn this much larger and then reduced."""
_DOTTED = "ij"


class Sketch:
    """A sprite in the making. Lengths are in squares from its middle, and each shape replaces what it covers."""

    def __init__(self, cell: int, width: float, height: float | None = None) -> None:
        self._unit = cell * _FINER
        size = ceil(cell * width) * _FINER, ceil(cell * (height or width)) * _FINER
        self._image = Image.new("RGBA", size)
        self._pen = ImageDraw.Draw(self._image)

    def box(self, box: Box, radius: float, paint: Paint, corners: Corners | None = None) -> None:
        """A rectangle with round corners, or with those round that are named, clockwise from the top left."""
        (left, top), (right, bottom) = self._pixels([box[:2], box[2:]])
        self._pen.rounded_rectangle(
            (left, top, right - 1, bottom - 1), round(radius * self._unit), paint, corners=corners
        )

    def disc(self, radius: float, paint: Paint, centre: Point = (0, 0)) -> None:
        x, y = centre
        (left, top), (right, bottom) = self._pixels([(x - radius, y - radius), (x + radius, y + radius)])
        self._pen.ellipse((left, top, right - 1, bottom - 1), paint)

    def polygon(self, points: Iterable[Point], paint: Paint) -> None:
        self._pen.polygon(self._pixels(points), paint)

    def line(self, points: Iterable[Point], width: float, paint: Paint) -> None:
        self._pen.line(self._pixels(points), paint, round(width * self._unit), joint="curve")

    def finished(self, opacity: float = 1) -> Image.Image:
        sprite = self._image.reduce(_FINER)
        if opacity < 1:
            sprite.putalpha(sprite.getchannel("A").point(lambda alpha: int(alpha * opacity)))
        return sprite

    def _pixels(self, points: Iterable[Point]) -> list[tuple[int, int]]:
        width, height = self._image.size
        return [(round(width / 2 + x * self._unit), round(height / 2 + y * self._unit)) for x, y in points]


def turned(points: Iterable[Point], degrees: float) -> list[Point]:
    """The points, turned clockwise about the middle."""
    along, across = cos(radians(degrees)), sin(radians(degrees))
    return [(x * along - y * across, x * across + y * along) for x, y in points]


def shadow(sprite: Image.Image, blur: float, drop: Point, strength: float) -> Image.Image:
    """The sprite's soft shadow, in an image of the same size. Lengths are in pixels."""
    shape = Image.new("L", sprite.size)
    shape.paste(round(255 * strength), (round(drop[0]), round(drop[1])), sprite)
    shade = Image.new("RGBA", sprite.size, INK)
    shade.putalpha(shape.filter(ImageFilter.GaussianBlur(blur)))
    return shade


@SPRITES
def lettering(text: str, size: int, colour: Colour, widest: int | None = None) -> Image.Image:
    """Bold text with its capitals in the middle. It is squeezed if it would be wider than allowed."""
    em, height = size * _FINER, size + 2 * (size // 6)
    font = ImageFont.load_default(em)
    # The bundled font has one weight, which a stroke makes bold.
    stroke = max(1, round(em / 32))
    advances = [font.getlength(letter) + stroke * (3 if letter in _DOTTED else 1) for letter in text]
    mask = Image.new("L", (ceil(sum(advances)) + 2 * stroke, height * _FINER))
    pen, baseline = ImageDraw.Draw(mask), round(mask.height / 2 + em * 0.35)
    for place, letter in enumerate(text):
        left = stroke + sum(advances[:place])
        x = left + stroke * (1.5 if letter in _DOTTED else 0.5)
        pen.text((x, baseline), letter, 255, font, anchor="ls", stroke_width=stroke)
        if letter in _DOTTED:
            _raise_dot(pen, left, left + advances[place], baseline, em)
    width = max(1, min(round(mask.width / _FINER), widest or mask.width))
    sprite = Image.new("RGBA", (width, height), colour)
    sprite.putalpha(mask.resize(sprite.size, Image.Resampling.HAMMING))
    return sprite


def _raise_dot(pen: ImageDraw.ImageDraw, left: float, right: float, baseline: int, em: int) -> None:
    """The stroke all but joins the font's dot to its stem. This one is larger, above a gap that a phone still shows."""
    pen.rectangle((left, 0, right, baseline - em * 0.47), 0)
    x, y, radius = (left + right) / 2, baseline - em * 0.78, em * 0.115
    pen.ellipse((x - radius, y - radius, x + radius, y + radius), 255)


def stamp(picture: Image.Image, sprite: Image.Image, centre: Point) -> None:
    """Lays a sprite onto the picture, with its middle on that pixel."""
    width, height = sprite.size
    picture.paste(sprite, (floor(centre[0] - width / 2 + 0.5), floor(centre[1] - height / 2 + 0.5)), sprite)
