"""The sheets that a person may see: his characters or his library and, for a GM, those in the channel's fight."""

from collections.abc import Collection
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from bot.store import characters, fights
from bot.store.characters import Character
from bot.table.play import running
from bot.table.visit import Visit
from rules import limits
from rules.fight import AnyCombatant, Scars
from rules.names import find, fold, some
from rules.phrase import Phrase, phrase
from rules.refusal import Refusal
from rules.roster import scars_of

MOST_CHARACTERS = 25
MOST_NPCS = 200


class Shelved(Struct, frozen=True):
    name: str
    system: str
    sheet: Any
    scars: Scars
    stored: Character | None
    in_fight: bool
    """It is in this channel's fight, which the caller runs."""


def names(visit: Visit, npc: bool, *, stored_only: bool = False) -> list[str]:
    own = characters.names(visit.db, visit.caller.server, visit.caller.user, npc)
    return list(own | ({} if stored_only else _in_fight(visit, npc)[1]))


def get(visit: Visit, typed: str, npc: bool) -> Shelved:
    caller = visit.caller
    system, present = _in_fight(visit, npc)
    own = characters.names(visit.db, caller.server, caller.user, npc)
    if npc and system:
        # A library can hold one name in each system.
        own |= characters.names(visit.db, caller.server, caller.user, npc, system)
    name = _meant(typed, own | present, npc)
    stored = characters.by_id(visit.db, own.get(name, 0))
    if combatant := present.get(name):
        # An NPC made for this fight only must not overwrite its namesake in the library.
        same = stored and (stored.sheet == combatant.sheet if npc else stored.id == combatant.character)
        return Shelved(name, system, combatant.sheet, scars_of(system, combatant), stored if same else None, True)
    assert stored
    return Shelved(name, stored.system, stored.sheet, stored.scars, stored, False)


def everything(visit: Visit, npc: bool) -> list[Character]:
    own = characters.owned(visit.db, visit.caller.server, visit.caller.user, npc)
    if not own:
        raise Refusal("empty-library") if npc else Refusal("no-characters")
    return sorted(own, key=lambda each: (each.system, fold(each.name)))


def put(visit: Visit, character: Character) -> None:
    """Store one that is new to its owner, or has a new name."""
    limit = MOST_NPCS if character.npc else MOST_CHARACTERS
    if namesake(visit, character) not in (0, character.id):
        raise Refusal("name-on-shelf", name=character.name)
    characters.save(visit.db, character)
    if characters.count(visit.db, character.server, character.owner, character.npc) > limit:
        raise Refusal("library-full", limit=limit) if character.npc else Refusal("too-many-characters", limit=limit)


def namesake(visit: Visit, character: Character) -> int:
    system = character.system if character.npc else ""
    taken = characters.names(visit.db, character.server, character.owner, character.npc, system)
    return next((key for name, key in taken.items() if name.casefold() == character.name.casefold()), 0)


def delete(visit: Visit, key: int) -> Phrase:
    character = characters.by_id(visit.db, key)
    if not character or (character.server, character.owner) != (visit.caller.server, visit.caller.user):
        raise Refusal("already-deleted")
    _must_be_free(character)
    characters.delete(visit.db, key)
    return phrase("character-deleted", name=character.name)


def own(visit: Visit, typed: str, npc: bool) -> Character:
    stored = characters.names(visit.db, visit.caller.server, visit.caller.user, npc)
    name = _meant(typed, stored, npc)
    character = get(visit, name, npc).stored or characters.by_id(visit.db, stored[name])
    assert character
    return character


def heal(visit: Visit, typed: str, amounts: dict[str, int]) -> tuple[Shelved, tuple[Phrase, ...]]:
    """`amounts` go by the kind of scar. With none, all are healed."""
    if (shelved := get(visit, typed, npc=False)).in_fight:
        raise Refusal("in-a-fight", name=shelved.name)
    character = own(visit, typed, npc=False)
    _must_be_free(character)
    amounts = {kind: limits.within(kind, amount) for kind, amount in amounts.items()}
    left = {
        key: lost - min(amounts.get(key.partition("/")[0], 0), max(0, lost)) for key, lost in character.scars.items()
    }
    character.scars = {key: lost for key, lost in left.items() if lost and (amounts or lost < 0)}
    characters.save(visit.db, character)
    healed = Shelved(character.name, character.system, character.sheet, character.scars, character, False)
    return healed, (phrase("healed-up", wholly=not character.scars), *remembered(visit, character))


def remembered(visit: Visit, character: Character) -> tuple[Phrase, ...]:
    """A warning that a fight which he has left will take him back as he was."""
    tables = fights.readable(visit.db, fights.running_with(visit.db, character.owner, character.server))
    left = (table for table in tables if any(each.character == character.id for each in table.fight.left.values()))
    return tuple(phrase("fight-remembers", channel=table.channel, name=character.name) for table in left)


def give(visit: Visit, typed: str, player: int) -> None:
    with running(visit) as step:
        character, fight = own(visit, typed, npc=False), step.table.fight
        if character.fight not in (None, step.table.id):
            raise Refusal("in-another-fight", name=character.name)
        character.owner = player
        put(visit, character)
        if character.fight:
            given = replace(fight.combatants[character.name], owner=player)
            step.table.fight = replace(fight, combatants=fight.combatants | {given.name: given})
        step.notice("character-given", name=character.name, user=player)
        step.calls.add(player)


def _meant(typed: str, listed: Collection[str], npc: bool) -> str:
    """Left out, it is the only one."""
    if not listed:
        raise Refusal("empty-library") if npc else Refusal("no-characters")
    if not typed and len(listed) > 1:
        raise Refusal("which-name", names=some(listed))
    return find(typed or next(iter(listed)), listed, "unknown-npc" if npc else "unknown-character")


def _must_be_free(character: Character) -> None:
    if character.fight:
        raise Refusal("in-a-fight", name=character.name)


def _in_fight(visit: Visit, npc: bool) -> tuple[str, dict[str, AnyCombatant]]:
    if not (table := visit.table_if_any()):
        return "", {}
    everyone = table.fight.combatants | table.fight.hidden if visit.runs(table) else {}
    return table.fight.system, {name: each for name, each in everyone.items() if each.npc == npc}
