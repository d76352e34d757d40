"""What a game says about its combatants on a map. Its sheets and their `weapons` also have a `reach` in metres."""

from collections.abc import Callable

from msgspec import Struct

from rules.model.fight import AnyCombatant


class OnAMap(Struct, frozen=True):
    is_down: Callable[[AnyCombatant], bool]
    stride: Callable[[AnyCombatant], int]
    """The metres of one move."""
    facing_counts: bool
    shooters_step_back: bool = False
    """Whether the game's `manoeuvre` has them do so, of which the picker warns."""
