"""Each layout's look. In all of them walls are dark and fill their square, and cover is smaller and lighter."""

from collections.abc import Callable
from dataclasses import dataclass

from PIL.Image import Image

from bot.pictures.palette import SAND, Colour
from bot.pictures.scenery import cover, floors, walls


# Compared by identity, which makes it a cheap key for the caches.
@dataclass(frozen=True, eq=False, kw_only=True)
class Look:
    floor: tuple[Colour, Colour]
    """It shades from one to the other in broad patches. Both are light, so that tokens and walls stand out."""
    pattern: floors.Pattern
    wall: Callable[[int, walls.Joins, Colour, int], Image]
    wall_colour: Colour
    cover: Callable[[int, Colour, int], Image]
    cover_colour: Colour


PLAIN = Look(
    floor=(SAND, (208, 198, 172)),
    pattern=floors.pebbles,
    wall=walls.masonry,
    wall_colour=(70, 80, 92),
    cover=cover.logs,
    cover_colour=(222, 178, 116),
)
LOOKS = {
    "open": Look(
        floor=((212, 212, 142), (174, 202, 122)),
        pattern=floors.grass,
        wall=walls.masonry,
        wall_colour=(76, 78, 76),
        cover=cover.logs,
        cover_colour=(226, 182, 118),
    ),
    "forest": Look(
        floor=((170, 196, 122), (128, 174, 110)),
        pattern=floors.grass,
        wall=walls.tree,
        wall_colour=(30, 82, 56),
        cover=cover.bush,
        cover_colour=(184, 220, 104),
    ),
    "ruins": Look(
        floor=((212, 190, 160), (168, 172, 142)),
        pattern=floors.flagstones,
        wall=walls.overgrown,
        wall_colour=(78, 76, 74),
        cover=cover.rubble,
        cover_colour=(220, 214, 202),
    ),
    "warehouse": Look(
        floor=((200, 172, 134), (184, 154, 118)),
        pattern=floors.planks,
        wall=walls.masonry,
        wall_colour=(76, 60, 58),
        cover=cover.crate,
        cover_colour=(246, 212, 142),
    ),
    "gate": Look(
        floor=((196, 194, 186), (168, 176, 180)),
        pattern=floors.cobbles,
        wall=walls.masonry,
        wall_colour=(60, 70, 90),
        cover=cover.rubble,
        cover_colour=(232, 214, 176),
    ),
}
OVER_ART = Look(
    floor=PLAIN.floor,
    pattern=PLAIN.pattern,
    wall=walls.hatched,
    wall_colour=(40, 46, 58),
    cover=cover.crate,
    cover_colour=(246, 212, 142),
)
"""For any layout on an uploaded background. Its things are both light and dark, since the art may be either."""


def look_for(name: str) -> Look:
    """The look of that layout, or the plain one."""
    return LOOKS.get(name, PLAIN)
