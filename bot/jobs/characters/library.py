"""A person's library: their characters and their NPCs. A GM also reaches the sheets in the channel's fight."""

from collections.abc import Collection, Iterable
from typing import Any

from msgspec import Struct

from bot.engine import character_sync, write_path
from bot.engine.outcome import Outcome
from bot.engine.request import Request
from bot.jobs.common import mentions
from bot.store import fights
from bot.store.library import characters
from bot.store.library.characters import Character
from bot.store.table import Table
from rules.basics.names import find, fold, of_a_kind, some
from rules.basics.phrase import Phrase, phrase
from rules.basics.refusal import Refusal
from rules.losses import healed, is_hurt, losses_of
from rules.model.actions import ChangeOwner
from rules.model.fight import AnyCombatant, Losses

MOST_CHARACTERS = 25
MOST_NPCS = 200


class FoundSheet(Struct, frozen=True):
    """A sheet from the library or from the fight."""

    name: str
    system: str
    sheet: Any
    losses: Losses
    stored: Character | None
    """For an NPC in the fight there is none: the library has a copy of its own."""
    in_fight: tuple[str, ...] = ()
    """Who has this sheet in the channel's fight, if the caller runs it. "Guard" stands for all its numbers."""


def names(request: Request, npc: bool, *, stored_only: bool = False) -> list[str]:
    """Those of all the sheets that the caller can reach."""
    own = characters.names(request.db, request.caller.server, request.caller.user, npc)
    present = {} if stored_only else _in_fight(request, request.table_if_any(), npc)
    return list(dict.fromkeys([*own, *_kinds(present, npc), *present]))


def npcs_for(request: Request, system: str) -> dict[str, int]:
    """The ids of the caller's NPCs by their names, for one game or, with none, for all."""
    return characters.names(request.db, request.caller.server, request.caller.user, npc=True, system=system)


def get(request: Request, typed: str, npc: bool, *, fight_first: bool = False) -> FoundSheet:
    """The sheet that is meant. With `fight_first`, "Guard" is the fight's Guard 1 and 2 before the library's."""
    table = request.table_if_any()
    own, present = _stored_names(request, table, npc), _in_fight(request, table, npc)
    name = _meant(mentions.as_name(table, typed) if table else typed, own | _kinds(present, npc) | present, npc)
    copies = [name] if name in present else of_a_kind(name, present) if npc and (fight_first or name not in own) else []
    if table and copies:
        combatant, system = present[copies[0]], table.fight.system
        stored = characters.by_id(request.db, combatant.character)
        return FoundSheet(
            name, system, combatant.sheet, losses_of(system, combatant), stored=stored, in_fight=tuple(copies)
        )
    return _stored(_readable(request, own, name))


def everything(request: Request, npc: bool) -> list[Character]:
    """All the caller's stored characters, or NPCs. Refuses if there are none."""
    own = characters.owned(request.db, request.caller.server, request.caller.user, npc)
    if not own:
        raise Refusal("empty-library") if npc else Refusal("no-characters")
    return sorted(own, key=lambda each: (each.system, fold(each.name)))


def put(request: Request, character: Character) -> None:
    """Store one that is new to its owner, or has a new name."""
    if taken_names(request, character).get(character.name.casefold(), character.id) != character.id:
        raise Refusal("name-in-library", name=character.name)
    characters.save(request.db, character)
    must_be_within_quota(request, character)


def must_be_within_quota(request: Request, newest: Character) -> None:
    limit = MOST_NPCS if newest.npc else MOST_CHARACTERS
    if characters.count(request.db, newest.server, newest.owner, newest.npc) > limit:
        raise Refusal("library-full", limit=limit) if newest.npc else Refusal("too-many-characters", limit=limit)


def taken_names(request: Request, like: Character) -> dict[str, int]:
    """Those that such a sheet competes with, in lower case, each with its id."""
    taken = characters.names(request.db, like.server, like.owner, like.npc, like.system if like.npc else "")
    return {name.casefold(): key for name, key in taken.items()}


def delete(request: Request, key: int) -> Phrase:
    """Delete one of the caller's sheets that is in no fight."""
    character = characters.by_id(request.db, key)
    if not character or (character.server, character.owner) != (request.caller.server, request.caller.user):
        raise Refusal("already-deleted")
    _must_be_free(character)
    characters.delete(request.db, key)
    return phrase("character-deleted", name=character.name)


def own(request: Request, typed: str, npc: bool) -> Character:
    """The stored sheet of the caller's that is meant."""
    stored = _stored_names(request, request.table_if_any(), npc)
    return _readable(request, stored, _meant(typed, stored, npc))


def heal(request: Request, typed: str, amounts: dict[str, int]) -> tuple[FoundSheet, tuple[Phrase, ...]]:
    """Heal a character between fights, by the amounts or else wholly. Returns it, and what to say of that."""
    if (found := get(request, typed, npc=False)).in_fight:
        raise Refusal("in-a-fight", name=found.name)
    character = own(request, typed, npc=False)
    _must_be_free(character)
    before, character.losses = character.losses, healed(character.system, character.losses, amounts)
    characters.save(request.db, character)
    if character.losses == before:
        return _stored(character), (phrase("nothing-healed", hurt=is_hurt(before)),)
    healed_up = phrase("healed-up", wholly=not is_hurt(character.losses))
    return _stored(character), (healed_up, *remembered(request, character))


def remembered(request: Request, character: Character) -> tuple[Phrase, ...]:
    """A warning for each fight that the character has left, which would take it back as it was."""
    tables = fights.readable(request.db, fights.running_with(request.db, character.owner, character.server))
    left = (table for table in tables if any(each.character == character.id for each in table.fight.left.values()))
    return tuple(phrase("fight-remembers", channel=table.channel, name=character.name) for table in left)


def give(request: Request, typed: str, player: int) -> Outcome:
    """The GM hands one of their characters to a player."""
    step = write_path.begin_as_gm(request)
    character, fight = own(request, typed, npc=False), step.table.fight
    if character.fight_id not in (None, step.table.id):
        raise Refusal("in-another-fight", name=character.name)
    character.owner = player
    put(request, character)
    if character.fight_id:
        step.amend(ChangeOwner(character_sync.name_in(fight, character), owner=player))
    step.notice("character-given", name=character.name, user=player)
    step.also_pinged.add(player)
    return write_path.finish(step)


def _stored(character: Character) -> FoundSheet:
    return FoundSheet(character.name, character.system, character.sheet, character.losses, stored=character)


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


def _stored_names(request: Request, table: Table | None, npc: bool) -> dict[str, int]:
    caller = request.caller
    stored = characters.names(request.db, caller.server, caller.user, npc)
    if npc and table:
        # A library can hold one name in each system.
        stored |= npcs_for(request, table.fight.system)
    return stored


def _readable(request: Request, stored: dict[str, int], name: str) -> Character:
    if not (character := characters.by_id(request.db, stored[name])):
        raise Refusal("unreadable-sheet", name=name)
    return character


def _must_be_free(character: Character) -> None:
    if character.fight_id:
        raise Refusal("in-a-fight", name=character.name)


def _in_fight(request: Request, table: Table | None, npc: bool) -> dict[str, AnyCombatant]:
    everyone = table.fight.combatants | table.fight.hidden if table and request.is_gm(table) else {}
    return {name: each for name, each in everyone.items() if each.npc == npc}


def _kinds(present: Iterable[str], npc: bool) -> dict[str, None]:
    """The names without their numbers: "Guard" for Guard 1 and Guard 2."""
    parts = (name.rpartition(" ") for name in present if npc)
    return dict.fromkeys(kind for kind, _, number in parts if kind and number.isdecimal())
