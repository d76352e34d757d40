"""The sheets that a person may see: his characters or his library and, for a GM, those in the channel's fight."""

from collections.abc import Collection, Iterable
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from bot.store import characters, fights
from bot.store.characters import Character
from bot.store.table import Table
from bot.table import mentions, seats
from bot.table.play import running
from bot.table.visit import Visit
from rules import limits
from rules.fight import AnyCombatant, Scars
from rules.names import find, fold, of_a_kind, some
from rules.phrase import Phrase, phrase
from rules.refusal import Refusal
from rules.scars import scars_of

MOST_CHARACTERS = 25
MOST_NPCS = 200


class Shelved(Struct, frozen=True):
    name: str
    system: str
    sheet: Any
    scars: Scars
    stored: Character | None
    """For an NPC in the fight there is none: the library has a copy of its own."""
    in_fight: tuple[str, ...] = ()
    """Who has this sheet in the channel's fight, if the caller runs it. "Guard" stands for all its numbers."""


def names(visit: Visit, npc: bool, *, stored_only: bool = False) -> list[str]:
    own = characters.names(visit.db, visit.caller.server, visit.caller.user, npc)
    present = {} if stored_only else _in_fight(visit, visit.table_if_any(), npc)
    return list(dict.fromkeys([*own, *_kinds(present, npc), *present]))


def get(visit: Visit, typed: str, npc: bool, *, fight_first: bool = False) -> Shelved:
    """With `fight_first`, "Guard" is the fight's Guard 1 and 2 although the library has a Guard."""
    table = visit.table_if_any()
    own, present = _stored_names(visit, table, npc), _in_fight(visit, table, npc)
    name = _meant(mentions.as_name(table, typed) if table else typed, own | _kinds(present, npc) | present, npc)
    copies = [name] if name in present else of_a_kind(name, present) if npc and (fight_first or name not in own) else []
    if table and copies:
        combatant, system = present[copies[0]], table.fight.system
        stored = characters.by_id(visit.db, combatant.character)
        return Shelved(name, system, combatant.sheet, scars_of(system, combatant), stored, tuple(copies))
    character = _readable(visit, own, name)
    return Shelved(name, character.system, character.sheet, character.scars, character)


def everything(visit: Visit, npc: bool) -> list[Character]:
    own = characters.owned(visit.db, visit.caller.server, visit.caller.user, npc)
    if not own:
        raise Refusal("empty-library") if npc else Refusal("no-characters")
    return sorted(own, key=lambda each: (each.system, fold(each.name)))


def put(visit: Visit, character: Character) -> None:
    """Store one that is new to its owner, or has a new name."""
    if taken_names(visit, character).get(character.name.casefold(), character.id) != character.id:
        raise Refusal("name-on-shelf", name=character.name)
    characters.save(visit.db, character)
    must_be_within_quota(visit, character)


def must_be_within_quota(visit: Visit, newest: Character) -> None:
    limit = MOST_NPCS if newest.npc else MOST_CHARACTERS
    if characters.count(visit.db, newest.server, newest.owner, newest.npc) > limit:
        raise Refusal("library-full", limit=limit) if newest.npc else Refusal("too-many-characters", limit=limit)


def taken_names(visit: Visit, like: Character) -> dict[str, int]:
    """Those that such a sheet competes with, in lower case, each with its id."""
    taken = characters.names(visit.db, like.server, like.owner, like.npc, like.system if like.npc else "")
    return {name.casefold(): key for name, key in taken.items()}


def delete(visit: Visit, key: int) -> Phrase:
    character = characters.by_id(visit.db, key)
    if not character or (character.server, character.owner) != (visit.caller.server, visit.caller.user):
        raise Refusal("already-deleted")
    _must_be_free(character)
    characters.delete(visit.db, key)
    return phrase("character-deleted", name=character.name)


def own(visit: Visit, typed: str, npc: bool) -> Character:
    stored = _stored_names(visit, visit.table_if_any(), npc)
    return _readable(visit, stored, _meant(typed, stored, npc))


def heal(visit: Visit, typed: str, amounts: dict[str, int]) -> tuple[Shelved, tuple[Phrase, ...]]:
    """`amounts` go by the kind of scar. With none, all are healed."""
    if (shelved := get(visit, typed, npc=False)).in_fight:
        raise Refusal("in-a-fight", name=shelved.name)
    character = own(visit, typed, npc=False)
    _must_be_free(character)
    amounts = {kind: limits.option(kind, amount) for kind, amount in amounts.items()}
    left = {
        key: lost - min(amounts.get(key.partition("/")[0], 0), max(0, lost)) for key, lost in character.scars.items()
    }
    before = character.scars
    character.scars = {key: lost for key, lost in left.items() if lost and (amounts or lost < 0)}
    characters.save(visit.db, character)
    healed = Shelved(character.name, character.system, character.sheet, character.scars, character)
    if character.scars == before:
        return healed, (phrase("nothing-healed", hurt=is_hurt(before)),)
    return healed, (phrase("healed-up", wholly=not is_hurt(character.scars)), *remembered(visit, character))


def is_hurt(scars: Scars) -> bool:
    """Sanity that was gained is kept as a scar too."""
    return any(lost > 0 for lost in scars.values())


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
            given = replace(fight.combatants[seats.name_in(fight, character)], owner=player)
            step.table.fight = replace(fight, combatants=fight.combatants | {given.name: given})
        step.notice("character-given", name=character.name, user=player)
        step.calls.add(player)


def _meant(typed: str, listed: Collection[str], npc: bool) -> str:
    """Left out, it is the only one."""
    if npc and not listed:
        raise Refusal("empty-library")
    if not npc and (mentions.has_any(typed) or (typed and not listed)):
        raise Refusal("not-your-character")
    if not listed:
        raise Refusal("no-characters")
    if not typed and len(listed) > 1:
        raise Refusal("which-name", names=some(listed))
    return find(typed or next(iter(listed)), listed, "unknown-npc" if npc else "not-among-yours")


def _stored_names(visit: Visit, table: Table | None, npc: bool) -> dict[str, int]:
    caller = visit.caller
    stored = characters.names(visit.db, caller.server, caller.user, npc)
    if npc and table:
        # A library can hold one name in each system.
        stored |= characters.names(visit.db, caller.server, caller.user, npc, table.fight.system)
    return stored


def _readable(visit: Visit, stored: dict[str, int], name: str) -> Character:
    if not (character := characters.by_id(visit.db, stored[name])):
        raise Refusal("unreadable-sheet", name=name)
    return character


def _must_be_free(character: Character) -> None:
    if character.fight:
        raise Refusal("in-a-fight", name=character.name)


def _in_fight(visit: Visit, table: Table | None, npc: bool) -> dict[str, AnyCombatant]:
    everyone = table.fight.combatants | table.fight.hidden if table and visit.runs(table) else {}
    return {name: each for name, each in everyone.items() if each.npc == npc}


def _kinds(present: Iterable[str], npc: bool) -> dict[str, None]:
    """ "Guard" for Guard 1 and Guard 2."""
    parts = (name.rpartition(" ") for name in present if npc)
    return dict.fromkeys(kind for kind, _, number in parts if kind and number.isdecimal())
