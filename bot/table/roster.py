"""Who comes into a fight, and who goes."""

from bot.store import characters, fights
from bot.store.fights import Stored
from bot.table import who
from bot.table.play import playing, running
from bot.table.step import Step
from bot.table.visit import Visit
from rules import limits
from rules.actions import AddNpcs, ChangeSide, Join, Leave, Reveal
from rules.fight import Side
from rules.names import find, fold
from rules.phrase import phrase
from rules.refusal import Refusal


class WhichCharacter(Refusal):
    """He has none that could join, or several."""

    def __init__(self, system: str, free: dict[str, int]) -> None:
        super().__init__("which-character" if free else "no-character", system=phrase(f"system-{system}"))
        self.system, self.free = system, free


def join(visit: Visit, typed: str = "", key: int = 0, fight: int = 0) -> None:
    caller = visit.caller
    with playing(visit, visit.stored(fight)) as step:
        system = step.table.fight.system
        own = {each.name: each for each in characters.owned(visit.db, caller.server, caller.user, npc=False)}
        if key:
            typed = next((name for name, each in own.items() if each.id == key), "?")
        elif not typed:
            fitting = {name: each for name, each in own.items() if each.system == system}
            free = {name: each.id for name, each in fitting.items() if not each.fight}
            if len(free) > 1 or not fitting:
                raise WhichCharacter(system, free)
            typed = next(iter(free or fitting))
        character = own[find(typed, own, "unknown-character")]
        if character.system != system:
            raise Refusal("other-system", name=character.name, system=phrase(f"system-{character.system}"))
        if character.fight:
            raise Refusal(
                "already-here" if character.fight == step.table.id else "in-another-fight", name=character.name
            )
        step.do(Join(character.name, character.sheet, caller.user, character.id, character.scars))
        step.hints.append(phrase("hint-standing-defence"))


def leave(visit: Visit, typed: str) -> None:
    with playing(visit, _fight_to_leave(visit, typed)) as step:
        name = who.one(visit, step.table, typed)
        if not visit.runs(step.table) and step.table.fight.combatants[name].owner != visit.caller.user:
            raise Refusal("not-yours", who=name)
        remove(step, name, by_gm=visit.runs(step.table))


def remove(step: Step, name: str, *, by_gm: bool) -> None:
    step.do(Leave(name, by_gm))
    if name not in step.table.fight.left:
        step.table.orders.pop(name, None)
    step.table.plans.pop(name, None)


def remove_npc(visit: Visit, typed: str) -> None:
    with running(visit) as step:
        remove(step, who.named(visit, step.table, typed), by_gm=True)


def in_library(visit: Visit, typed: str) -> bool:
    library = characters.names(visit.db, visit.caller.server, visit.caller.user, True, visit.stored().system)
    return fold(typed[: limits.EXPRESSION]) in map(fold, library)


def add_from_library(visit: Visit, typed: str, count: int, hidden: bool, side: Side) -> None:
    with running(visit) as step:
        library = characters.names(visit.db, visit.caller.server, visit.caller.user, True, step.table.fight.system)
        npc = characters.by_id(visit.db, library[find(typed, library, "not-in-library", whole=True)])
        assert npc
        step.do(AddNpcs(npc.name, npc.sheet, count, hidden, side))


def reveal(visit: Visit, typed: str) -> None:
    with running(visit) as step:
        hidden = step.table.fight.hidden
        if not hidden:
            raise Refusal("nobody-hidden")
        for name in list(hidden) if typed == who.EVERYONE else [typed]:
            step.do(Reveal(name))


def change_side(visit: Visit, typed: str, side: Side) -> None:
    with running(visit) as step:
        step.do(ChangeSide(who.named(visit, step.table, typed), side))


def _fight_to_leave(visit: Visit, typed: str) -> Stored:
    """A named character can be called out of any channel, also one that its player can no longer reach."""
    own = characters.owned(visit.db, visit.caller.server, visit.caller.user, npc=False) if typed else []
    fight = next((each.fight for each in own if fold(each.name) == fold(typed[: limits.EXPRESSION])), None)
    return (fight and fights.by_id(visit.db, fight)) or visit.stored()
