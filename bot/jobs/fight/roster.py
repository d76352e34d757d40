"""Who comes into a fight, and who goes."""

from collections.abc import Iterable

from msgspec.structs import replace

from bot.engine import autopilot, character_sync
from bot.engine.request import Request, Stale
from bot.engine.step import Step
from bot.engine.write_path import playing, running
from bot.jobs.common import groups, rights
from bot.store import characters, fights
from bot.store.characters import Character
from bot.store.fights import FightRow
from bot.store.table import Table
from rules import referee
from rules.basics import limits
from rules.basics.names import find, fold, some
from rules.basics.phrase import phrase
from rules.basics.refusal import Refusal
from rules.model.actions import AddNpcs, ChangeSide, Join, Leave, Reveal
from rules.model.fight import Side
from rules.model.prompt import Prompt


class WhichCharacter(Refusal):
    """He has none that could join, or several, or one in the fight already."""

    def __init__(self, table: Table, free: dict[str, int], here: list[str]) -> None:
        code = "second-character" if here else "which-character" if free else "no-character"
        super().__init__(code, system=phrase(f"system-{table.fight.system}"), names=tuple(here))
        self.fight, self.system, self.free = table.id, table.fight.system, free


def join(request: Request, typed: str = "", key: int = 0, fight: int = 0) -> None:
    caller = request.caller
    with playing(request, request.stored(fight)) as step:
        own = {each.name: each for each in characters.owned(request.db, caller.server, caller.user, npc=False)}
        if key:
            typed = next((name for name, each in own.items() if each.id == key), "")
            if not typed:
                raise Stale
        character = own[find(typed, own, "unknown-character")] if typed else _only_choice(step.table, own.values())
        if character.system != step.table.fight.system:
            raise Refusal("other-system", name=character.name, system=phrase(f"system-{character.system}"))
        if character.fight:
            raise Refusal(
                "already-here" if character.fight == step.table.id else "in-another-fight", name=character.name
            )
        step.do(Join(character.name, character.sheet, caller.user, character.id, character.losses))
        step.hints.append(phrase("hint-standing-defence"))


def leave(request: Request, typed: str) -> None:
    """A named character can be called out of any channel, also one that its player can no longer reach."""
    caller = request.caller
    seated = [each for each in characters.owned(request.db, caller.server, caller.user, npc=False) if each.fight]
    character = next((each for each in seated if fold(each.name) == fold(typed[: limits.EXPRESSION])), None)
    if seated and not character and not request.has_fight():
        raise Refusal("in-another-fight", name=seated[0].name)
    stored = (character and fights.by_id(request.db, character.fight or 0)) or request.stored()
    if character and not fights.if_readable(stored):
        characters.save(request.db, replace(character, fight=None))
        request.aside = (phrase("left", who=character.name),)
        return
    table = stored.table()
    name = character_sync.name_in(table.fight, character) if character else _leaver(request, table, typed)
    cannot_answer = stored.channel != caller.channel or bool(table.paused)
    prompt = referee.prompt(table.fight)
    if cannot_answer and not request.is_gm(table) and prompt and prompt.kind == "defence" and prompt.who == name:
        _defend_and_leave(request, stored, prompt)
        return
    with playing(request, stored) as step:
        remove(step, name, call_off=cannot_answer or request.is_gm(table))


def remove(step: Step, name: str, *, call_off: bool) -> None:
    """With `call_off`, an unanswered attack by or on the leaver comes to nothing, and does not keep them here."""
    step.do(Leave(name, by_gm=call_off))
    step.see_off(name)


def remove_npc(request: Request, typed: str) -> None:
    with running(request) as step:
        remove(step, rights.named(request, step.table, typed), call_off=True)


def in_library(request: Request, typed: str) -> bool:
    library = characters.names(request.db, request.caller.server, request.caller.user, True, request.stored().system)
    return fold(typed[: limits.EXPRESSION]) in map(fold, library)


def add_from_library(request: Request, typed: str, count: int, hidden: bool, side: Side) -> None:
    with running(request) as step:
        library = characters.names(
            request.db, request.caller.server, request.caller.user, True, step.table.fight.system
        )
        name = find(typed, library, "not-in-library", whole=True)
        if not (npc := characters.by_id(request.db, library[name])):
            raise Refusal("unreadable-sheet", name=name)
        characters.confirm(request.db, npc.id)
        step.do(AddNpcs(npc.name, npc.sheet, count, hidden, side))


def reveal(request: Request, typed: str) -> None:
    with running(request) as step:
        hidden = step.table.fight.hidden
        if not hidden:
            raise Refusal("nobody-hidden")
        group = groups.group_named(typed, hidden)
        if not (names := groups.members(group, hidden) if group else [typed]):
            raise Refusal("unknown-name", typed=typed, names=some(hidden))
        for name in names:
            step.do(Reveal(name))


def change_side(request: Request, typed: str, side: Side) -> None:
    with running(request) as step:
        step.do(ChangeSide(rights.named(request, step.table, typed), side))


def _only_choice(table: Table, own: Iterable[Character]) -> Character:
    """Nobody brings a second character without naming it."""
    fitting = [each for each in own if each.system == table.fight.system]
    free = [each for each in fitting if not each.fight]
    here = [each for each in fitting if each.fight == table.id]
    if not fitting or len(free) > 1 or (free and here):
        raise WhichCharacter(table, {each.name: each.id for each in free}, [each.name for each in here])
    return (free or here or fitting)[0]


def _leaver(request: Request, table: Table, typed: str) -> str:
    """Unlike a move, leaving is not for whoever happens to be awaited."""
    own = [name for name, each in table.fight.combatants.items() if each.owner == request.caller.user]
    if typed:
        name = rights.named(request, table, typed)
        if name not in own and not request.is_gm(table):
            raise Refusal("not-yours", who=name)
        return name
    if len(own) == 1:
        return own[0]
    if own or request.is_gm(table):
        raise Refusal("which-combatant", names=some(own or rights.known(request, table)))
    raise Refusal("not-joined")


def _defend_and_leave(request: Request, stored: FightRow, attack: Prompt) -> None:
    """Leaving must not get anyone out of an attack. These are two steps, so that each can be undone."""
    with playing(request, stored) as step:
        step.do(autopilot.default_move(step.table.fight, attack))
        # Nothing else may run in between.
        step.table.held = True
    with playing(request, fights.by_id(request.db, stored.id) or stored) as step:
        step.table.held = False
        remove(step, attack.who, call_off=True)
    # The two posts must go out in their order, which a public reply would not keep.
    request.discreet = True
