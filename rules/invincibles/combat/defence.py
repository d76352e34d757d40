"""Parrying and dodging: what is possible, with how many dice, and at what price."""

from msgspec import Struct

from rules.basics import limits
from rules.basics.structs import replace
from rules.invincibles.house_rules import ANY_FIRST_DEFENCE_FREE, EXHAUSTED_DEFEND
from rules.invincibles.pools import difficulty_in
from rules.invincibles.state import Attack, Fight, Scene, Weapon


class Defence(Struct, frozen=True):
    verb: str
    weapon: str
    dice: int
    difficulty: int
    cost: int


def defences(fight: Fight, attack: Attack) -> list[Defence]:
    """The defences that are possible against an attack: parries first, the best of them foremost."""
    defender = fight.combatants[attack.defender]
    sheet, state = defender.sheet, defender.state
    if state.exhausted and not fight.rule(EXHAUSTED_DEFEND):
        return []

    difficulty = difficulty_in(fight, attack.defence_difficulty + defender.modifier("difficulty"))

    def defence(verb: str, skill: int, weapon: Weapon | None = None) -> Defence:
        may_be_free = fight.rule(ANY_FIRST_DEFENCE_FREE) or (weapon and not weapon.unarmed)
        free = state.waiting or (may_be_free and not state.free_defence_used)
        dice = limits.clamp(sheet.defence + skill + defender.modifier("dice"), 0, limits.POOL)
        return Defence(verb, weapon.name if weapon else "", dice, difficulty, 0 if free else state.last_paid + 1)

    if attack.weapon.ranged:
        skills = [skill for skill in (sheet.deflect, sheet.dodge if state.fleeing else None) if skill is not None]
        return [defence("dodge", max(skills))] if skills else []
    parries = [defence("parry", weapon.skill, weapon) for weapon in sheet.weapons if weapon.parries]
    return [*sorted(parries, key=lambda each: (-each.dice, each.cost)), defence("dodge", sheet.dodge)]


def pay(scene: Scene, name: str, defence: Defence) -> None:
    """Charge its AP, or use up the round's free defence."""
    state = scene[name].state
    if defence.cost:
        scene.set_state(
            name, replace(scene[name].state, ap=limits.clamp(state.ap - defence.cost), last_paid=defence.cost)
        )
    elif not state.waiting:
        scene.set_state(name, replace(scene[name].state, free_defence_used=True))
