"""Keeps the stored characters in step with a fight: who is in it, their sheets, and the scars that they leave with."""

import sqlite3

from msgspec.structs import replace

from bot.engine.step import Step
from bot.store import characters
from bot.store.characters import Character
from rules.basics.phrase import phrase
from rules.basics.refusal import Refusal
from rules.losses import own_losses, returned
from rules.model.fight import AnyCombatant, AnyFight


def follow(step: Step) -> None:
    db, table = step.request.db, step.table
    before, after = _seated(step.before, step.stored.ended), _seated(table.fight, table.ended)
    for key, combatant in (after | before).items():
        old, new = before.get(key), after.get(key)
        if (old and new and old.own_sheet == new.own_sheet) or not (character := characters.by_id(db, key)):
            continue
        if old and new:
            character.sheet = new.own_sheet
        elif old:
            character.fight, character.losses = None, own_losses(table.fight.system, old)
        elif character.fight:
            raise Refusal("in-another-fight", name=character.name)
        else:
            character.fight = table.id
            # Only for wounds, since other scars can come from secret steps.
            healed = combatant.healing and combatant.healing.own.get("hp") != combatant.healing.here.get("hp")
            if combatant.later_sheet or healed:
                step.hints.append(phrase("back-as-before", who=combatant.name))
        characters.save(db, character)


def as_they_are_now(step: Step) -> AnyFight:
    """For a rewound fight. Those whom it takes back have led a life outside it."""
    db, seated = step.request.db, _seated(step.before, step.stored.ended)
    fight = as_now_owned(db, step.table.fight)
    returners = {
        combatant.name: returned(fight.system, combatant, character.sheet, character.losses)
        for key, combatant in _seated(fight, ended=False).items()
        if key not in seated and (character := characters.by_id(db, key))
    }
    return replace(fight, combatants=fight.combatants | returners)


def as_now_owned(db: sqlite3.Connection, fight: AnyFight) -> AnyFight:
    """For an earlier state. A character that was handed over stays so, and one remade for another game is another."""

    def present(combatant: AnyCombatant) -> AnyCombatant:
        if not (combatant.character and (character := characters.by_id(db, combatant.character))):
            return combatant
        same = character.system == fight.system
        return replace(combatant, owner=character.owner, character=character.id if same else 0)

    left = {name: replace(each, owner=present(each).owner) for name, each in fight.left.items()}
    return replace(fight, combatants={name: present(each) for name, each in fight.combatants.items()}, left=left)


def name_in(fight: AnyFight, character: Character) -> str:
    """One that was renamed before an undo brought it back still has its old name in the fight."""
    combatant = _seated(fight, ended=False).get(character.id)
    return combatant.name if combatant else character.name


def _seated(fight: AnyFight, ended: bool) -> dict[int, AnyCombatant]:
    return {} if ended else {each.character: each for each in fight.combatants.values() if each.character}
