"""Sheets coming in: as characters, into a library, or straight into the fight."""

import re
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from bot.store import characters, drafts, fights
from bot.store.characters import Character
from bot.table import seats, shelf
from bot.table.play import playing, running
from bot.table.tokens import name_of, token
from bot.table.visit import Visit
from rules import limits
from rules.actions import AddNpcs, ChangeSheet
from rules.fight import Side
from rules.phrase import Phrase, phrase
from rules.reading import Reading, write_sheet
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
    shown: str = ""
    """The token of the copy that the form showed."""

    @property
    def side(self) -> Side:
        return "players" if self.ally else "foes"


class Entered(Struct, frozen=True):
    notes: tuple[Phrase, ...] = ()
    may_join: tuple[int, int] | None = None
    """The channel's fight, and a new character that fits it."""
    not_in_library: tuple[str, int] | None = None
    """The system and a draft of those sheets that the fight has and the library has not."""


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
    new = [_new(visit, purpose, reading) for reading in readings]
    taken = shelf.taken_names(visit, new[0])
    kept = [_keep(visit, purpose, each, taken.get(each.name.casefold(), 0), replaced) for each in new]
    shelf.must_be_within_quota(visit, new[0])
    if replaced and not purpose.replace:
        raise Question("replace", (REPLACE,), names=tuple(replaced))
    if purpose.player:
        with running(visit) as step:
            for character in kept:
                step.notice("character-given", name=character.name, user=purpose.player)
            step.calls.add(purpose.player)
    notes = [phrase("sheets-kept", count=len(kept), npc=purpose.npc)]
    notes += [line for each in kept if replaced and not each.npc for line in shelf.remembered(visit, each)]
    joins = len(kept) == 1 and kept[0].system == system and not (purpose.npc or purpose.player)
    return Entered(tuple(notes), (visit.stored().id, kept[0].id) if joins else None)


def keep_draft(visit: Visit, name: str, text: str) -> int:
    return drafts.add(visit.db, visit.caller.server, visit.caller.user, visit.now, name, text)


def draft(visit: Visit, key: int) -> tuple[str, str]:
    if not (found := drafts.get(visit.db, visit.caller.server, visit.caller.user, key)):
        raise Refusal("draft-gone")
    return found


def to_edit(visit: Visit, typed: str, npc: bool) -> shelf.Shelved:
    shelved = shelf.get(visit, typed, npc, fight_first=True)
    if not typed and shelved.in_fight and not (shelved.stored and shelved.stored.owner == visit.caller.user):
        # Somebody else's sheet is replaced only by name.
        raise Refusal("which-name", names=shelved.in_fight)
    if not shelved.in_fight and shelved.stored and shelved.stored.fight:
        stored = fights.by_id(visit.db, shelved.stored.fight)
        if not stored or stored.table().fight.round:
            raise Refusal("sheet-is-in-play", name=shelved.name)
    return shelved


def copy_token(shelved: shelf.Shelved) -> str:
    return token(f"{bool(shelved.in_fight)} {write_sheet(shelved.system, shelved.name, shelved.sheet)}")


def _new(visit: Visit, purpose: Purpose, reading: Reading) -> Character:
    owner = purpose.player or visit.caller.user
    return Character(visit.caller.server, owner, purpose.npc, reading.name, reading.system, reading.sheet)


def _keep(visit: Visit, purpose: Purpose, character: Character, namesake: int, replaced: list[str]) -> Character:
    if namesake and purpose.player:
        raise Refusal("name-on-shelf", name=character.name)
    # A namesake that is damaged is replaced unasked.
    character.id = namesake
    if earlier := characters.by_id(visit.db, namesake):
        if earlier.sheet == character.sheet:
            characters.confirm(visit.db, earlier.id)
            return earlier
        if earlier.fight:
            raise Refusal("sheet-is-in-play", name=earlier.name)
        replaced.append(earlier.name)
        character.scars = earlier.scars if earlier.system == character.system else {}
    characters.save(visit.db, character)
    return character


def _counted(reading: Reading) -> tuple[Reading, int]:
    """A block headed "Thug x3" or "3x Thug" is three of them."""
    found = _COUNTED.fullmatch(reading.name)
    if not found or bool(found["before"]) == bool(found["after"]):
        return reading, 0
    return replace(reading, name=found["name"]), int(found["before"] or found["after"])


def _add_npcs(visit: Visit, purpose: Purpose, readings: list[Reading]) -> Entered:
    counted = list(map(_counted, readings))
    with running(visit) as step:
        for reading, count in counted:
            if reading.system != step.table.fight.system:
                raise Refusal("other-system", name=reading.name, system=phrase(f"system-{reading.system}"))
            step.do(AddNpcs(reading.name, reading.sheet, count or purpose.count, purpose.hidden, purpose.side))
    taken = shelf.taken_names(visit, _new(visit, purpose, readings[0]))
    outcomes = [(_offer_to_library(visit, _new(visit, purpose, each), taken, step.logged), each) for each, _ in counted]
    notes = [
        phrase(key, names=names)
        for key in ("library-kept", "library-corrected", "library-unchanged")
        if (names := tuple(reading.name for outcome, reading in outcomes if outcome == key))
    ]
    passed_over = [reading for outcome, reading in outcomes if outcome == "library-unchanged"]
    return Entered((*visit.aside, *notes), not_in_library=_draft_for_library(visit, passed_over))


def _offer_to_library(visit: Visit, npc: Character, taken: dict[str, int], step: int) -> str:
    """Keep an NPC that was added to a fight, unless that would replace one. Returns the key of what to say of it."""
    npc.id = taken.get(npc.name.casefold(), 0)
    if not (earlier := characters.by_id(visit.db, npc.id)):
        if characters.count(visit.db, npc.server, npc.owner, npc=True) >= shelf.MOST_NPCS:
            return "library-unchanged"
        characters.save(visit.db, npc, kept_by=step)
        taken[npc.name.casefold()] = npc.id
        return "library-kept"
    # Undo leaves the library alone, so that no typed sheet is lost. But what it took back may be replaced.
    if characters.kept_by_undone_step(visit.db, earlier.id):
        characters.save(visit.db, npc, kept_by=step)
        return "" if earlier.sheet == npc.sheet else "library-corrected"
    return "" if earlier.sheet == npc.sheet else "library-unchanged"


def _draft_for_library(visit: Visit, readings: list[Reading]) -> tuple[str, int] | None:
    text = "\n\n".join(write_sheet(each.system, each.name, each.sheet) for each in readings)
    return (readings[0].system, keep_draft(visit, "", text)) if 0 < len(text) <= limits.SHEET_TEXT else None


def _edit(visit: Visit, purpose: Purpose, readings: list[Reading]) -> Entered:
    reading, *others = readings
    if others:
        raise Refusal("several-sheets", count=len(readings))
    shelved = to_edit(visit, name_of(purpose.of, shelf.names(visit, purpose.npc)), purpose.npc)
    if reading.system != shelved.system:
        raise Refusal("other-system", name=shelved.name, system=phrase(f"system-{shelved.system}"))
    if purpose.shown not in ("", copy_token(shelved)) and not purpose.replace:
        raise Question("changed-since", (REPLACE,), name=shelved.name, in_fight=bool(shelved.in_fight))
    if (character := shelved.stored) and not character.fight:
        character.name, character.sheet = reading.name, reading.sheet
        shelf.put(visit, character)
        return Entered((phrase("sheets-kept", count=1, npc=character.npc), *shelf.remembered(visit, character)))
    if reading.name != shelved.name:
        raise Refusal("no-renaming-in-fight")
    if not purpose.npc:
        return _edit_character_in_fight(visit, shelved, reading)
    with running(visit) as step:
        change = ChangeSheet(shelved.name, reading.sheet)
        step.do_for_each(change, [name for name in shelved.in_fight if name in step.before.combatants])
        for name in shelved.in_fight:
            if name in step.before.hidden:
                step.do(replace(change, who=name))
    in_library = reading.name.casefold() in shelf.taken_names(visit, _new(visit, purpose, reading))
    draft = _draft_for_library(visit, [reading]) if in_library else None
    return Entered((phrase("saved-in-fight", names=shelved.in_fight),), not_in_library=draft)


def _edit_character_in_fight(visit: Visit, shelved: shelf.Shelved, reading: Reading) -> Entered:
    """By the GM or, before round 1 and from any channel, by its player."""
    character = shelved.stored
    with playing(visit, (character and fights.by_id(visit.db, character.fight or 0)) or visit.stored()) as step:
        name = seats.name_in(step.before, character) if character else shelved.name
        step.do(ChangeSheet(name, reading.sheet, by_owner=not shelved.in_fight))
    differs = not character or bool(step.table.fight.combatants[name].later_sheet)
    return Entered((phrase("saved-character-in-fight", name=shelved.name, differs=differs),))
