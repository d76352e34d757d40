"""Taking one step back, or making it again, while all that has happened beside it stays."""

from itertools import permutations

from msgspec.structs import replace

from rules.actions import Adjust
from rules.dice import Dice
from rules.events import Event
from rules.fight import AnyFight
from rules.merge import merge
from rules.roster import rename_hidden_namesakes
from rules.scars import added_up, scars_of, with_scars
from rules.scene import AnyScene, Scene
from rules.systems import SYSTEMS

_PLACES = ("combatants", "hidden", "left")


def rewound(now: AnyFight, start: AnyFight, goal: AnyFight) -> AnyFight:
    """The fight as it is now, changed as `start` would have to be to become `goal`."""
    fight = merge(start, now, goal)
    # Whoever moves, say out of hiding, takes along what has happened to them since.
    for old, new in permutations(_PLACES, 2):
        gone = getattr(start, old).keys() - getattr(goal, old).keys()
        for name in gone & getattr(now, old).keys() & getattr(goal, new).keys():
            mover = merge(getattr(start, old)[name], getattr(now, old)[name], getattr(goal, new)[name])
            fight = replace(fight, **{new: getattr(fight, new) | {name: mover}})
    # Losses add up: of two wounds, the one that is not taken back stays.
    for name, combatant in fight.combatants.items():
        present, before, after = (each.combatants.get(name) for each in (now, start, goal))
        if present and before and after and present != before != after:
            scars = added_up(*(scars_of(now.system, each) for each in (present, before, after)))
            fight = replace(fight, combatants=fight.combatants | {name: with_scars(now.system, combatant, scars)})
    return fight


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
