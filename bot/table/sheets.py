"""Sheets coming in: as characters, into a library, or straight into the fight."""

import re
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from bot.store import characters, drafts, fights
from bot.store.characters import Character
from bot.table import shelf
from bot.table.play import playing, running
from bot.table.tokens import name_of
from bot.table.visit import Visit
from rules.actions import AddNpcs, ChangeSheet
from rules.fight import Side
from rules.phrase import Phrase, phrase
from rules.reading import Reading
from rules.refusal import Question, Refusal

REPLACE = "replace"
_COUNTED = re.compile(r"(?:(?P<before>[0-9]+) ?[x×] )?(?P<name>.+?)(?: [x×] ?(?P<after>[0-9]+))?")


class Purpose(Struct, frozen=True, array_like=True):
    """What a sheet is entered for. It travels with the form and its buttons."""

    what: Literal["keep", "add", "edit"]
    npc: bool
    system: str = ""
    of: str = ""
    """The token of the name whose sheet is edited."""
    player: int = 0
    count: int = 1
    hidden: bool = False
    ally: bool = False
    answer: str = ""
    replace: bool = False

    @property
    def side(self) -> Side:
        return "players" if self.ally else "foes"


class Entered(Struct, frozen=True):
    notes: tuple[Phrase, ...] = ()
    may_join: int = 0
    """A new character that fits the channel's fight."""


def system_for(visit: Visit, purpose: Purpose) -> str:
    """The channel's, if it has a fight. Refuses now what would be refused after all the typing."""
    if purpose.what == "add" or purpose.player:
        table = visit.table()
        visit.must_run(table)
        return table.fight.system
    running_here = visit.table_if_any()
    return running_here.fight.system if running_here else ""


def enter(visit: Visit, purpose: Purpose, readings: list[Reading]) -> Entered:
    system = system_for(visit, purpose)
    if purpose.what == "edit":
        return _edit(visit, purpose, readings)
    if purpose.what == "add":
        return _add_npcs(visit, purpose, readings)
    replaced: list[str] = []
    kept = [_keep(visit, purpose, reading, replaced) for reading in readings]
    if replaced and not purpose.replace:
        raise Question("replace", (REPLACE,), names=tuple(replaced))
    if purpose.player:
        with running(visit) as step:
            for character in kept:
                step.notice("character-given", name=character.name, user=purpose.player)
            step.calls.add(purpose.player)
    joins = len(kept) == 1 and kept[0].system == system and not (purpose.npc or purpose.player)
    return Entered((phrase("sheets-kept", count=len(kept), npc=purpose.npc),), kept[0].id if joins else 0)


def keep_draft(visit: Visit, name: str, text: str) -> int:
    return drafts.add(visit.db, visit.caller.server, visit.caller.user, visit.now, name, text)


def draft(visit: Visit, key: int) -> tuple[str, str]:
    if not (found := drafts.get(visit.db, visit.caller.server, visit.caller.user, key)):
        raise Refusal("draft-gone")
    return found


def to_edit(visit: Visit, typed: str, npc: bool) -> shelf.Shelved:
    shelved = shelf.get(visit, typed, npc)
    if not shelved.in_fight and shelved.stored and shelved.stored.fight:
        stored = fights.by_id(visit.db, shelved.stored.fight)
        if not stored or stored.table().fight.round:
            raise Refusal("sheet-is-in-play", name=shelved.name)
    return shelved


def _new(visit: Visit, purpose: Purpose, reading: Reading) -> Character:
    owner = purpose.player or visit.caller.user
    return Character(visit.caller.server, owner, purpose.npc, reading.name, reading.system, reading.sheet)


def _keep(visit: Visit, purpose: Purpose, reading: Reading, replaced: list[str]) -> Character:
    character = _new(visit, purpose, reading)
    earlier = characters.by_id(visit.db, shelf.namesake(visit, character))
    if earlier and not purpose.player:
        if earlier.sheet == character.sheet:
            return earlier
        if earlier.fight:
            raise Refusal("sheet-is-in-play", name=earlier.name)
        replaced.append(earlier.name)
        character.id, character.scars = earlier.id, earlier.scars if earlier.system == character.system else {}
    shelf.put(visit, character)
    return character


def _counted(reading: Reading) -> tuple[Reading, int]:
    """A block headed "Thug x3" or "3x Thug" is three of them."""
    found = _COUNTED.fullmatch(reading.name)
    if not found or bool(found["before"]) == bool(found["after"]):
        return reading, 0
    return replace(reading, name=found["name"]), int(found["before"] or found["after"])


def _add_npcs(visit: Visit, purpose: Purpose, readings: list[Reading]) -> Entered:
    kept, passed_over = [], []
    with running(visit) as step:
        for reading, count in map(_counted, readings):
            if reading.system != step.table.fight.system:
                raise Refusal("other-system", name=reading.name, system=phrase(f"system-{reading.system}"))
            step.do(AddNpcs(reading.name, reading.sheet, count or purpose.count, purpose.hidden, purpose.side))
            npc = _new(visit, purpose, reading)
            earlier = characters.by_id(visit.db, shelf.namesake(visit, npc))
            if not earlier and characters.count(visit.db, npc.server, npc.owner, npc=True) < shelf.MOST_NPCS:
                characters.save(visit.db, npc)
                kept.append(npc.name)
            elif not earlier or earlier.sheet != npc.sheet:
                passed_over.append(npc.name)
    notes = {"library-kept": kept, "library-unchanged": passed_over}
    return Entered((*visit.aside, *(phrase(key, names=tuple(names)) for key, names in notes.items() if names)))


def _edit(visit: Visit, purpose: Purpose, readings: list[Reading]) -> Entered:
    reading, *others = readings
    if others:
        raise Refusal("several-sheets", count=len(readings))
    shelved = to_edit(visit, name_of(purpose.of, shelf.names(visit, purpose.npc)), purpose.npc)
    if reading.system != shelved.system:
        raise Refusal("other-system", name=shelved.name, system=phrase(f"system-{shelved.system}"))
    character = shelved.stored
    fight = visit.stored() if shelved.in_fight else character and fights.by_id(visit.db, character.fight or 0)
    if fight and reading.name != shelved.name:
        raise Refusal("no-renaming-in-fight")
    if character:
        character.name, character.sheet = reading.name, reading.sheet
        shelf.put(visit, character)
    if fight:
        with playing(visit, fight) as step:
            step.do(ChangeSheet(shelved.name, reading.sheet))
    return Entered((phrase("sheet-saved"), *(shelf.remembered(visit, character) if character else ())))
