"""The picture's colours."""

from typing import TypeAlias

from rules.model.fight import Side

Colour: TypeAlias = tuple[int, int, int]

WHITE: Colour = (255, 255, 255)
INK: Colour = (22, 26, 34)
FRAME: Colour = (33, 39, 49)
COORDINATES: Colour = (214, 220, 228)

SAND: Colour = (229, 221, 198)

SIDES: dict[Side, Colour] = {"players": (28, 116, 222), "foes": (200, 40, 50)}
FALLEN: Colour = (176, 176, 174)
UP: Colour = (255, 204, 40)
HIDDEN: Colour = (112, 52, 190)

HEALTHY: Colour = (88, 222, 118)
HURT: Colour = (255, 196, 56)
DYING: Colour = (255, 104, 84)


def mixed(one: Colour, other: Colour, share: float) -> Colour:
    """The first colour with this share of the other."""
    red, green, blue = (round(start + (end - start) * share) for start, end in zip(one, other, strict=True))
    return red, green, blue
