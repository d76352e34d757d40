"""Who stands where, and what follows from that. Hidden NPCs are no part of it."""

from functools import cached_property, lru_cache
from math import dist

from rules.basics.refusal import Refusal
from rules.ground.map import LARGEST, Map
from rules.ground.sight import is_clear
from rules.ground.squares import Square, arc, around, steps_apart
from rules.ground.walks import Squares, Walks, as_set, terrain_of
from rules.model.fight import AnyCombatant, AnyFight
from rules.model.on_a_map import OnAMap

FRONT = 120
"""The arc within which an opponent is ahead."""

# A turn asks for the same ways several times: to choose, to check, and to move.
_walks = lru_cache(maxsize=4)(Walks)


class Field:
    """A fight's map at one moment. Refuses a fight that has none."""

    def __init__(self, fight: AnyFight, game: OnAMap) -> None:
        if not fight.map:
            raise Refusal("no-map")
        self.ground: Map = fight.map
        self.combatants, self.game = fight.combatants, game

    @cached_property
    def standing(self) -> dict[Square, AnyCombatant]:
        return {each.at: each for each in self.combatants.values() if not self.game.is_down(each)}

    @cached_property
    def free(self) -> Squares:
        """The open squares on which nobody stands."""
        return terrain_of(self.ground.rows).open & ~as_set(self.standing)

    def foes_of(self, combatant: AnyCombatant) -> list[AnyCombatant]:
        """Those who are standing on the other side, the closest first."""
        foes = (each for each in self.standing.values() if each.side != combatant.side)
        return sorted(foes, key=lambda each: dist(each.at, combatant.at))

    def walks(self, mover: AnyCombatant, *, through_foes: bool = False) -> Walks:
        """The ways from where the mover stands. Allies and the fallen can be passed."""
        blocked = () if through_foes else (at for at, each in self.standing.items() if each.side != mover.side)
        return _walks(self.ground, mover.at, as_set(blocked))

    def reaches(self, start: Square, target: Square, metres: int = 0, further: int = 0) -> bool:
        """Whether a weapon of that reach strikes there, from as many squares `further` off."""
        is_near = steps_apart(start, target) <= 1 + further
        is_near = is_near or (metres > 0 and self.ground.metres(start, target) <= metres + further * self.ground.scale)
        return is_near and is_clear(self.ground, start, target)

    def squares_in_reach(self, target: Square, metres: int = 0, further: int = 0) -> list[Square]:
        """The open squares from which one `reaches` it."""
        span = min(LARGEST, max(1, round(metres / self.ground.scale)) + further)
        offsets = range(-span, span + 1)
        near = ((target[0] + across, target[1] + down) for down in offsets for across in offsets if across or down)
        return [each for each in near if self.ground.is_open(each) and self.reaches(each, target, metres, further)]

    def foes_in_reach(self, combatant: AnyCombatant) -> list[AnyCombatant]:
        """Whoever has attacked it counts as a foe, as in a duel."""
        metres, standing = self.game.reach(combatant), self.standing
        near = standing.values() if metres else [standing[each] for each in around(combatant.at) if each in standing]
        return [
            each
            for each in near
            if each.side != combatant.side or each.name in combatant.attackers
            if self.reaches(combatant.at, each.at, metres)
        ]

    def is_engaged(self, combatant: AnyCombatant, other_than: str) -> bool:
        """It has another foe ahead and in reach, and so will not turn round."""
        foes = (each for each in self.foes_in_reach(combatant) if each.name != other_than)
        return any(arc_of(combatant, each.at) <= FRONT for each in foes)


def arc_of(combatant: AnyCombatant, other: Square) -> int:
    """The arc in which the combatant has that square."""
    return arc(combatant.at, combatant.facing, other)
