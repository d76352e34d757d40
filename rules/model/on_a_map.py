"""What a game says about its combatants on a map."""

from collections.abc import Callable

from msgspec import Struct

from rules.model.fight import AnyCombatant


class OnAMap(Struct, frozen=True):
    is_down: Callable[[AnyCombatant], bool]
    stride: Callable[[AnyCombatant], int]
    """The metres of one move."""
    reach: Callable[[AnyCombatant], int]
    """The metres that its longest weapon reaches, or 0 for the squares around."""
    facing_counts: bool
