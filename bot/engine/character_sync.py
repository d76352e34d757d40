"""Keeps the stored characters in step with a fight: who is in it, their sheets, and what they have lost."""

import sqlite3
from collections.abc import Collection

from bot.engine.step import Step
from bot.store.library import characters
from bot.store.library.characters import Character
from rules.basics.phrase import phrase
from rules.basics.refusal import Refusal
from rules.losses import own_losses
from rules.model.actions import Outside
from rules.model.fight import AnyCombatant, AnyFight


def follow(step: Step) -> None:
    """Store the characters that have come, gone or got a new sheet in this step."""
    db, table = step.request.db, step.table
    before, after = characters_in(step.before, ended=step.row.ended), characters_in(table.fight, ended=table.ended)
    for key, combatant in (after | before).items():
        old, new = before.get(key), after.get(key)
        if (old and new and old.own_sheet == new.own_sheet) or not (character := characters.by_id(db, key)):
            continue
        if old and new:
            character.sheet = new.own_sheet
        elif old:
            character.fight_id, character.losses = None, own_losses(table.fight.system, old)
        elif character.fight_id:
            raise Refusal("in-another-fight", name=character.name)
        else:
            character.fight_id = table.id
            # Only for wounds, since other losses can come from secret steps.
            healed = combatant.healing and combatant.healing.own.get("hp") != combatant.healing.here.get("hp")
            if combatant.later_sheet or healed:
                step.hints.append(phrase("back-as-before", who=combatant.name))
        characters.save(db, character)


def outside(db: sqlite3.Connection, *states: AnyFight, in_fight: Collection[int] = ()) -> dict[int, Outside]:
    """The stored characters that are or were in these states of a fight, for the referee to catch up with."""
    keys = {each.character for fight in states for each in (*fight.combatants.values(), *fight.left.values())}
    found = filter(None, (characters.by_id(db, key) for key in keys if key))
    return {
        each.id: Outside(
            owner=each.owner, system=each.system, sheet=each.sheet, losses=each.losses, in_fight=each.id in in_fight
        )
        for each in found
    }


def name_in(fight: AnyFight, character: Character) -> str:
    """The character's name in the fight, which is its old one if an undo brought it back after a renaming."""
    combatant = characters_in(fight, ended=False).get(character.id)
    return combatant.name if combatant else character.name


def characters_in(fight: AnyFight, *, ended: bool) -> dict[int, AnyCombatant]:
    """The combatants that are stored characters, by their ids. An ended fight has none."""
    return {} if ended else {each.character: each for each in fight.combatants.values() if each.character}
