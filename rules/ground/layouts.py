"""Making a map: from a layout that comes with the bot, or from rows of squares."""

import re
import tomllib
from importlib.resources import files
from math import dist

from rules.basics import limits
from rules.basics.labels import COMMON_WORDS
from rules.basics.phrase import term
from rules.basics.refusal import Refusal
from rules.basics.structs import replace
from rules.ground.map import LARGEST, LARGEST_SCALE, OPEN, SMALLEST, WALL, Map
from rules.ground.squares import NOWHERE
from rules.ground.walks import members, parts_of, terrain_of

LAYOUTS = tomllib.loads(files(__package__).joinpath("layouts.toml").read_text("utf-8"))
OPEN_GROUND = "open"
USUAL_DISTANCE = 10
"""Metres between the sides at the start."""
USUAL_SIZE = (16, 12)

_ROOM_BEHIND = 3
"""Squares between where a side comes in and the edge, where the size is not given."""
_SIZE = re.compile(rf"([0-9]{{1,4}})(?:\s*(?:[x×*/,]|{COMMON_WORDS.pattern('by')})\s*([0-9]{{1,4}}))?", re.IGNORECASE)


def read_size(typed: str) -> tuple[int, int]:
    """Columns and rows, from "16x12". One number is a square map."""
    if not (found := _SIZE.fullmatch(typed.strip())):
        raise Refusal("bad-size", typed=typed[: limits.NAME])
    return checked_size(int(found[1]), int(found[2] or found[1]))


def checked_size(width: int, height: int) -> tuple[int, int]:
    if not SMALLEST <= min(width, height) <= max(width, height) <= LARGEST:
        raise Refusal("map-size", width=width, height=height, low=SMALLEST, high=LARGEST)
    return width, height


def checked_scale(scale: int) -> int:
    return limits.within(term("scale"), scale, 1, LARGEST_SCALE)


def size_for(distance: int, scale: int) -> tuple[int, int]:
    """The usual size, or a wider one if the sides would otherwise not fit that far apart."""
    needed = round(distance / scale) + 2 * _ROOM_BEHIND
    return limits.clamp(needed, USUAL_SIZE[0], LARGEST), USUAL_SIZE[1]


def built_in(name: str, width: int, height: int) -> tuple[str, ...]:
    """The rows of one of `LAYOUTS` at this size."""
    layout = LAYOUTS[name]
    tile = layout["tile"].split()
    left, top = (len(tile[0]) - width) // 2, (len(tile) - height) // 2

    def terrain(column: int, row: int) -> str:
        in_the_way = abs(2 * row + 1 - height) <= 1
        if layout.get("walled") and (column in (0, width - 1) or row in (0, height - 1)):
            return OPEN if in_the_way else WALL
        if layout.get("divided") and column == width // 2:
            return OPEN if in_the_way else WALL
        return str(tile[(row + top) % len(tile)][(column + left) % len(tile[0])])

    return tuple("".join(terrain(column, row) for column in range(width)) for row in range(height))


def laid_out(rows: tuple[str, ...], scale: int, distance: int) -> Map:
    """A map on which the sides come in about this far apart, along its length and with a way between them."""
    ground = Map(rows, (NOWHERE, NOWHERE), checked_scale(scale))
    if not (floor := list(members(max(parts_of(terrain_of(rows).open), key=int.bit_count, default=0)))):
        raise Refusal("map-full", count=1, open=0)
    middle = ((ground.width - 1) // 2, (ground.height - 1) // 2)
    apart = max(1, round(limits.option("distance", distance, 1) / scale))
    behind, ahead = apart // 2, apart - apart // 2
    if ground.width >= ground.height:
        wanted = ((middle[0] - behind, middle[1]), (middle[0] + ahead, middle[1]))
    else:
        wanted = ((middle[0], middle[1] + ahead), (middle[0], middle[1] - behind))
    players, foes = (min(floor, key=lambda square: dist(square, each)) for each in wanted)
    return replace(ground, starts=(players, foes))
