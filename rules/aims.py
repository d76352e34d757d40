"""Whom a choice can be aimed at, the likeliest first, and what matters about each of them."""

from contextlib import suppress
from math import dist

from msgspec import Struct

from rules import referee, tactics
from rules.basics.phrase import Phrase, phrase
from rules.basics.refusal import Refusal
from rules.basics.structs import replace
from rules.battlefield import shots
from rules.battlefield.goals import AWAY, BEHIND, INTO_COVER
from rules.model.actions import Move
from rules.model.choice import Choice
from rules.model.fight import AnyFight
from rules.model.option import DISTANCE
from rules.model.verb import ATTACK, FLEE, MOVE
from rules.systems import SYSTEMS

_USUAL_DISTANCES = (3, 10, 20, 50)
_FAR_TARGETS = 10
"""Of those who need a move first, so many are offered. Each takes a search."""


class Aims(Struct, frozen=True):
    targets: dict[str, Phrase | None]
    why_none: Phrase | None = None
    """Why the choice has targets, and none is left."""
    distances: tuple[int, ...] = ()
    """Those to offer, for a shot without a map."""
    metres: int = 0
    """The one of them that has been picked."""
    assumes_range: bool = False
    """The distance to some of them is not known."""


def aims_of(fight: AnyFight, choice: Choice, metres: int = 0) -> Aims:
    """Only those against whom an order for this choice would be taken up."""
    if not choice.targets or referee.verb_of(fight, choice.move.verb).when != "turn":
        return Aims(dict.fromkeys(choice.targets))
    system, distances = SYSTEMS[fight.system], _distances_for(fight, choice)
    metres = metres if metres in distances else 0
    moves = [at_distance(replace(choice.move, target=name), metres) for name in _likeliest_first(fight, choice)]
    targets, refusal, far = {}, None, 0
    for move in moves:
        if fight.map and system.why_not_from_here(fight, move) and (far := far + 1) > _FAR_TARGETS:
            continue
        try:
            targets[move.target] = system.outlook(fight, move)
        except Refusal as why:
            refusal = refusal or why.phrase
    assumes_range = bool(distances) and any(shots.shot(fight, move).metres is None for move in moves)
    return Aims(targets, None if targets else refusal, distances, metres, assumes_range)


def usual_choice(fight: AnyFight, choices: list[Choice]) -> tuple[Choice, Aims]:
    """The first, unless another attack has somebody to aim at and it has not.

    On a map, whoever has not attacked yet is offered the weapon that suits the distance.
    """
    first, attacks = choices[0], [each for each in choices if each.move.verb == ATTACK]
    if fight.map and first in attacks and not fight.combatants[first.move.who].last_weapon:
        best = SYSTEMS[fight.system].best_moves(fight, first.move.who, _likeliest_first(fight, first)[0])
        first = next((each for each in attacks if best and replace(best[0], target="") == each.move), first)
    aims = aims_of(fight, first)
    others = ((each, aims_of(fight, each)) for each in attacks if aims.why_none and fight.map)
    return next((other for other in others if other[1].targets), (first, aims))


def moves_on_a_map(fight: AnyFight, name: str) -> list[Choice]:
    """A choice for each kind of goal. Whether there is a way to one shows when it has its target or square."""
    cost = SYSTEMS[fight.system].move_cost(fight)
    moves = [*(Move(MOVE, name, to=to) for to in ("", BEHIND, INTO_COVER, AWAY)), Move(FLEE, name)]
    return [Choice(move, phrase("choice-move", cost=cost), cost) for move in moves] if fight.map else []


def at_distance(move: Move, metres: int) -> Move:
    """0 leaves it as it is."""
    return replace(move, options=move.options | {DISTANCE.name: metres}) if metres else move


def _distances_for(fight: AnyFight, choice: Choice) -> tuple[int, ...]:
    fitting = []
    for metres in _USUAL_DISTANCES if DISTANCE.name in choice.extras else ():
        with suppress(Refusal):
            referee.validate(fight, at_distance(replace(choice.move, target=choice.targets[0]), metres))
            fitting.append(metres)
    return tuple(fitting)


def _likeliest_first(fight: AnyFight, choice: Choice) -> list[str]:
    """Whoever takes the first target on offer fights as `nearest` would."""
    if choice.move.verb != ATTACK:
        return list(choice.targets)
    attacker = fight.combatants[choice.move.who]
    others = sorted(choice.targets, key=lambda name: dist(fight.combatants[name].at, attacker.at))
    return list(dict.fromkeys([*tactics.nearest_first(fight, attacker, list(choice.targets)), *others]))
