"""Who stands where, and what follows from that. Hidden NPCs are no part of it."""

from collections.abc import Iterator
from functools import cached_property, lru_cache
from math import dist
from typing import Literal

from rules.basics.refusal import Refusal
from rules.ground.map import Map
from rules.ground.sight import is_clear
from rules.ground.squares import Square, arc, steps_apart
from rules.ground.walks import Squares, Walks, as_set, box, members, terrain_of
from rules.model.fight import AnyCombatant, AnyFight, Side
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
        return terrain_of(self.ground.rows).open & ~sum(self._sides)

    def foes_of(self, combatant: AnyCombatant) -> list[AnyCombatant]:
        """Those who are standing on the other side, the closest first."""
        foes = (each for each in self.standing.values() if each.side != combatant.side)
        return sorted(foes, key=lambda each: dist(each.at, combatant.at))

    def walks(self, mover: AnyCombatant, passing: Literal["allies", "everyone", "nobody"] = "allies") -> Walks:
        """The ways from where the mover stands. The fallen are never in the way."""
        allies, foes = self._squares_of(mover.side)
        return _walks(self.ground, mover.at, {"allies": foes, "everyone": 0, "nobody": allies | foes}[passing])

    def reaches(self, start: Square, target: Square, metres: int = 0, further: int = 0) -> bool:
        """Whether a weapon of that reach strikes there, from as many squares `further` off."""
        is_near = steps_apart(start, target) <= 1 + further
        is_near = is_near or (metres > 0 and self.ground.metres(start, target) <= metres + further * self.ground.scale)
        return is_near and is_clear(self.ground, start, target)

    def around(self, middle: Square, metres: int = 0, further: int = 0) -> Squares:
        """The open squares from which one may reach it. Only `reaches` says for sure, which takes longer."""
        span = max(1, round(metres / self.ground.scale)) + further
        return box(middle, span) & terrain_of(self.ground.rows).open

    def foes_in_reach(self, combatant: AnyCombatant, widest: int = 360) -> Iterator[AnyCombatant]:
        """Those in that arc whom it reaches or who reach it. In a duel, a foe is whoever has attacked it."""
        allies, foes = self._squares_of(combatant.side)
        for at in members(self.around(combatant.at, self._longest_reach) & (foes or allies)):
            other = self.standing[at]
            is_foe = other.side != combatant.side or other.name in combatant.attackers
            is_in_arc = is_foe and arc_of(combatant, at) <= widest
            if is_in_arc and self.reaches(combatant.at, at, max(_reach_of(combatant), _reach_of(other))):
                yield other

    def is_engaged(self, combatant: AnyCombatant, other_than: str = "") -> bool:
        """It has another foe ahead and in reach, and so will not turn round."""
        return any(each.name != other_than for each in self.foes_in_reach(combatant, FRONT))

    @cached_property
    def _sides(self) -> tuple[Squares, Squares]:
        """Where the players' side stands, and where the foes do."""
        players = as_set(at for at, each in self.standing.items() if each.side == "players")
        return players, as_set(at for at, each in self.standing.items() if each.side != "players")

    def _squares_of(self, side: Side) -> tuple[Squares, Squares]:
        """Its own, and the other's."""
        players, foes = self._sides
        return (players, foes) if side == "players" else (foes, players)

    @cached_property
    def _longest_reach(self) -> int:
        return max(map(_reach_of, self.standing.values()), default=0)


def arc_of(combatant: AnyCombatant, other: Square) -> int:
    """The arc in which the combatant has that square."""
    return arc(combatant.at, combatant.facing, other)


def _reach_of(combatant: AnyCombatant) -> int:
    return int(max([combatant.sheet.reach, *(weapon.reach for weapon in combatant.sheet.weapons)]))
