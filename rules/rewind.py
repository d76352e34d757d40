"""Taking one step back, or making it again, while all that has happened beside it stays."""

from collections.abc import Callable
from typing import TypeAlias

from msgspec.structs import replace

from rules.basics.dice import Dice
from rules.basics.structs import merge
from rules.losses import added_up, losses_of, with_losses
from rules.model.actions import Adjust
from rules.model.event import Event
from rules.model.fight import AnyCombatant, AnyFight
from rules.model.scene import AnyScene, Scene
from rules.roster import rename_hidden_namesakes
from rules.systems import SYSTEMS

Combatants: TypeAlias = dict[str, AnyCombatant]
Place: TypeAlias = Callable[[AnyFight], Combatants]


def rewound(now: AnyFight, start: AnyFight, goal: AnyFight) -> AnyFight:
    """The fight as it is now, changed as `start` would have to be to become `goal`."""
    renamed = start.hidden.keys() - goal.hidden.keys() and goal.hidden.keys() - start.hidden.keys()
    if renamed and now.hidden != start.hidden:
        # A hidden NPC that gave way to a namesake keeps the name under which it has been changed since.
        goal = replace(goal, hidden=start.hidden)
    fight = merge(start, now, goal)
    return replace(
        fight,
        combatants=_with_losses_added(now, start, goal, fight.combatants | _movers(now, start, goal, _in_view)),
        hidden=fight.hidden | _movers(now, start, goal, _hidden),
        left=fight.left | _movers(now, start, goal, _left),
    )


def settled(fight: AnyFight, goal: AnyFight, dice: Dice) -> tuple[AnyFight, tuple[Event, ...]]:
    """A rewound fight with all that follows where it differs from `goal`. One that does not differ stays as it is."""
    system = SYSTEMS[fight.system]
    scene: AnyScene = Scene(fight, dice)
    rename_hidden_namesakes(scene)
    for name, combatant in fight.combatants.items():
        if name in goal.combatants and combatant.hp != (hp := goal.combatants[name].hp):
            system.adjust(scene, Adjust(name), min(hp, combatant.hp))
    if fight.combatants != goal.combatants:
        system.settle(scene)
    return scene.fight, tuple(scene.events)


def _movers(now: AnyFight, start: AnyFight, goal: AnyFight, to: Place) -> Combatants:
    """Whoever comes to this place from another, say out of hiding, with what has happened to them since."""
    movers = {}
    for place in (_in_view, _hidden, _left):
        for name in place(start).keys() - place(goal).keys():
            if name in place(now) and name in to(goal):
                movers[name] = merge(place(start)[name], place(now)[name], to(goal)[name])
    return movers


def _with_losses_added(now: AnyFight, start: AnyFight, goal: AnyFight, combatants: Combatants) -> Combatants:
    """Losses add up: where both the step and something else have changed someone, the other's wound stays."""
    result = dict(combatants)
    for name, combatant in combatants.items():
        present, before, after = (each.combatants.get(name) for each in (now, start, goal))
        if present and before and after and before not in (present, after):
            losses = added_up(*(losses_of(now.system, each) for each in (present, before, after)))
            result[name] = with_losses(now.system, combatant, losses)
    return result


def _in_view(fight: AnyFight) -> Combatants:
    return fight.combatants


def _hidden(fight: AnyFight) -> Combatants:
    return fight.hidden


def _left(fight: AnyFight) -> Combatants:
    return fight.left
