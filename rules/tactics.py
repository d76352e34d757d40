"""How an NPC fights by itself. It goes by its own sheet and by what the table can see, and knows no game."""

from collections import Counter
from collections.abc import Iterable

from rules import referee
from rules.basics.phrase import Phrase, phrase
from rules.model.actions import Leave, Move
from rules.model.fight import AnyCombatant, AnyFight, Tactic
from rules.model.health import is_badly_wounded
from rules.model.option import REST_OF_ROUND
from rules.model.verb import WAIT
from rules.systems import SYSTEMS


def decides(fight: AnyFight, name: str) -> bool:
    """Whether the combatant's own tactic would take its next turn."""
    tactic = fight.combatants[name].tactic
    return tactic.name != "ask" or _flees(fight, name, tactic)


def decide(fight: AnyFight, name: str, tactic: Tactic) -> Move | Leave | None:
    """What the combatant does on its turn, or None if the GM must say."""
    system, combatant = SYSTEMS[fight.system], fight.combatants[name]
    flees = _flees(fight, name, tactic)
    if (tactic.name == "ask" and not flees) or not (foes := other_side(fight, name)):
        return None
    if flees:
        return Leave(name, flees=True)
    target = _TARGETS[tactic.name](fight, combatant, foes)
    if target and (wanted := system.best_move(fight, name, target)):
        return system.toward(fight, wanted, lasting=True)[0]
    return Move(WAIT, name, options={REST_OF_ROUND.name: 1})


def tactic_phrase(tactic: Tactic) -> Phrase:
    """A tactic in words."""
    return phrase("tactic", name=phrase(f"value-tactic-{tactic.name}"), flees=tactic.flees)


def other_side(fight: AnyFight, name: str) -> list[str]:
    """Those who are standing on the other side. Nobody turns on their own side unasked, not even in a duel."""
    side, is_down = fight.combatants[name].side, SYSTEMS[fight.system].is_down
    return [each.name for each in fight.combatants.values() if each.side != side and not is_down(each)]


def nearest(fight: AnyFight, combatant: AnyCombatant, foes: list[str]) -> str:
    """Its foe so far, or else its latest attacker, or else the one whom the fewest are fighting."""
    if engaged := _first_among(foes, (combatant.last_target, *combatant.attackers)):
        return engaged
    standing = [each for each in fight.combatants.values() if not referee.is_down(fight, each.name)]
    attacked = Counter(each.last_target for each in standing)
    # Among equals each begins with the one opposite, so that a side spreads out even before its first blow.
    place = [each.name for each in standing if each.side == combatant.side].index(combatant.name) % len(foes)
    return min(foes[place:] + foes[:place], key=attacked.__getitem__)


def _flees(fight: AnyFight, name: str, tactic: Tactic) -> bool:
    return tactic.flees and is_badly_wounded(fight.combatants[name]) and SYSTEMS[fight.system].can_flee(fight, name)


def _weakest(fight: AnyFight, combatant: AnyCombatant, foes: list[str]) -> str:
    left = {name: _apparent_hp(fight.combatants[name], combatant.full_hp) for name in foes}
    least = min(left.values())
    return nearest(fight, combatant, [name for name in foes if left[name] == least])


def _striking_back(fight: AnyFight, combatant: AnyCombatant, foes: list[str]) -> str:
    attackers = [name for name in combatant.attackers if name in foes]
    return _first_among(attackers, (combatant.last_target, *attackers))


def _apparent_hp(foe: AnyCombatant, own_full_hp: int) -> float:
    """A player's hit points are public. An NPC is taken to be as tough as oneself, and as hurt as it looks."""
    if not foe.npc:
        return foe.hp
    if foe.hp >= foe.full_hp:
        return own_full_hp
    return own_full_hp / 6 if is_badly_wounded(foe) else own_full_hp * 2 / 3


def _first_among(foes: list[str], names: Iterable[str]) -> str:
    return next((name for name in names if name in foes), "")


_TARGETS = {"nearest": nearest, "weakest": _weakest, "hold": _striking_back}
