"""Who is whose foe."""

from collections.abc import Callable

from rules.model.fight import AnyCombatant, AnyFight


def targets(fight: AnyFight, name: str, is_down: Callable[[AnyCombatant], bool]) -> tuple[str, ...]:
    """Whom to offer for an attack: the other side, or anyone in a fight with one side only, such as a duel."""
    side = fight.combatants[name].side
    others = [each for each in fight.combatants.values() if each.name != name]
    foes = [each for each in others if each.side != side]
    if not foes and fight.sides_that_fled() <= {side}:
        foes = others
    return tuple(each.name for each in foes if not is_down(each))
