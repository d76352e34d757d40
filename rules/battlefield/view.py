"""What one viewer may know of a map. The picture is drawn from this alone."""

from msgspec import Struct

from rules.ground.map import Map
from rules.ground.squares import Square
from rules.model.fight import Side


class Token(Struct, frozen=True):
    name: str
    label: str
    """One to three ASCII letters and digits, which no other token has."""
    at: Square
    facing: int
    side: Side
    npc: bool
    down: bool
    health: int
    """The percent that is left. For an NPC it goes by the word that the table hears."""
    up: bool
    """It is awaited, for its turn or for a defence."""
    hidden: bool


class Mark(Struct, frozen=True):
    """A recent move with every square of its way, or an attack with its two ends."""

    squares: tuple[Square, ...]
    side: Side
    is_attack: bool


class MapView(Struct, frozen=True):
    ground: Map
    tokens: tuple[Token, ...]
    """The hidden come last, and only for the GM."""
    marks: tuple[Mark, ...]
    """The latest is the last."""
    facing_counts: bool
