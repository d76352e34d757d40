"""Keeps the stored characters in step with a fight: who is in it, their sheets, and the scars that they leave with."""

from bot.store import characters
from bot.table.step import Step
from rules.fight import AnyCombatant, AnyFight
from rules.refusal import Refusal
from rules.roster import scars_of


def follow(step: Step) -> None:
    db, table = step.visit.db, step.table
    before, after = _seated(step.before, step.stored.ended), _seated(table.fight, table.ended)
    for key in before.keys() | after.keys():
        old, new = before.get(key), after.get(key)
        if (old and new and old.sheet == new.sheet) or not (character := characters.by_id(db, key)):
            continue
        if old and new:
            character.sheet = new.sheet
        elif old:
            character.fight, character.scars = None, scars_of(table.fight.system, old)
        elif character.fight:
            raise Refusal("in-another-fight", name=character.name)
        else:
            character.fight = table.id
        characters.save(db, character)


def _seated(fight: AnyFight, ended: bool) -> dict[int, AnyCombatant]:
    return {} if ended else {each.character: each for each in fight.combatants.values() if each.character}
