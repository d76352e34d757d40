"""Carrying out orders and tactics. Nothing needs preparing in this game."""

from rules.invincibles.odds import attack_merit
from rules.invincibles.state import Fight
from rules.invincibles.verbs import validate
from rules.model.actions import Move
from rules.model.fight import Side


def check_order(fight: Fight, move: Move) -> None:
    """Only a changed sheet can be in the way."""
    validate(fight, move)


def toward(fight: Fight, move: Move, lasting: bool) -> tuple[Move, bool]:
    """Any move can be made on any turn."""
    return move, True


def best_move(fight: Fight, name: str, target: str) -> Move | None:
    """An attack with the weapon that deals most for its AP."""
    attacker = fight.combatants[name]
    weapon = max(attacker.sheet.weapons, key=lambda each: attack_merit(fight, attacker, each), default=None)
    return Move("attack", name, target, weapon.name) if weapon else None


def can_flee(fight: Fight, name: str) -> bool:
    """Nothing holds anyone in this game."""
    return True


def dying(fight: Fight, side: Side) -> tuple[str, ...]:
    """Whether a fall is death is the GM's call in this game."""
    return ()
