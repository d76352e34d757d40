"""For whom a person may act."""

from bot.store.table import Table
from bot.table.schedule import is_away
from bot.table.tokens import name_of
from bot.table.visit import Visit
from rules import limits, referee
from rules.names import find, fold, some
from rules.refusal import Refusal
from rules.systems import SYSTEMS

EVERYONE = "*"
PLAYERS = "*players"
FOES = "*foes"
_TYPED = {
    fold(word): group
    for group, words in (
        (EVERYONE, ("all", "everyone", "all NPCs", "alle", "alle NSC")),
        (PLAYERS, ("players", "party", "all players", "Spieler", "Gruppe", "die ganze Gruppe")),
        (FOES, ("foes", "enemies", "all foes", "Gegner", "alle Gegner")),
    )
    for word in words
}


def own(visit: Visit, table: Table) -> list[str]:
    """His characters, those that he stands in for and, for a GM, the NPCs. Those who are down come last."""
    owners = {each.owner for each in table.fight.combatants.values()}
    owners = {owner for owner in owners if _speaks_for(visit, table, owner)}
    names = [name for name, each in table.fight.combatants.items() if each.owner in owners]
    return sorted(names, key=lambda name: referee.is_down(table.fight, name))


def may_act_for(visit: Visit, table: Table, name: str) -> bool:
    return visit.runs(table) or _speaks_for(visit, table, table.fight.combatants[name].owner)


def known(visit: Visit, table: Table) -> list[str]:
    """Every name that this person may know of."""
    return [*table.fight.combatants, *(table.fight.hidden if visit.runs(table) else ())]


def named(visit: Visit, table: Table, typed: str) -> str:
    name = find(typed, known(visit, table))
    if not may_act_for(visit, table, name):
        raise Refusal("not-yours", who=name)
    return name


def one(visit: Visit, table: Table, typed: str) -> str:
    """Left out, it is his only combatant, or the one of his that is awaited."""
    if typed:
        return named(visit, table, typed)
    names, prompt = all_own(visit, table), referee.prompt(table.fight)
    if prompt and prompt.who in names:
        return prompt.who
    if len(names) > 1:
        raise Refusal("which-combatant", names=some(names))
    return names[0]


def all_own(visit: Visit, table: Table) -> list[str]:
    if not (names := own(visit, table)):
        raise Refusal("no-npcs") if visit.runs(table) else Refusal("not-joined")
    return names


def in_view(visit: Visit, table: Table, typed: str) -> list[str]:
    """For orders and plans. All of a GM's combatants are his NPCs, and a hidden one has no use for either."""
    if _as_group(visit, table, typed) == EVERYONE:
        names = all_own(visit, table)
        return [name for name in names if table.fight.combatants[name].npc] or names
    if (name := one(visit, table, typed)) in table.fight.hidden:
        raise Refusal("still-hidden", who=name)
    return [name]


def group(visit: Visit, table: Table, typed: str) -> list[str]:
    """One combatant or, for a GM, a whole side without those who are down. "All" are the players' side."""
    typed = _as_group(visit, table, typed)
    typed = PLAYERS if typed == EVERYONE else typed
    if typed not in (PLAYERS, FOES):
        return [one(visit, table, typed)]
    visit.must_run(table)
    fight = table.fight
    names = [name for name, each in fight.combatants.items() if f"*{each.side}" == typed]
    if not (standing := [name for name in names if not referee.is_down(fight, name)]):
        raise Refusal("nobody-here")
    return standing


def spelled_out(visit: Visit, fight: int, who: str, target: str = "", weapon: str = "") -> tuple[str, str, str]:
    """The names behind a panel's tokens. No `who` is everyone."""
    table = visit.table(fight)
    combatants = table.fight.combatants
    name = named(visit, table, name_of(who, combatants)) if who else EVERYONE
    weapons = SYSTEMS[table.fight.system].weapon_names(combatants[name].sheet) if who else []
    return name, name_of(target, combatants), name_of(weapon, weapons)


def _as_group(visit: Visit, table: Table, typed: str) -> str:
    """A word such as "all" names a group, unless somebody is called that."""
    word = fold(typed[: limits.EXPRESSION])
    return _TYPED[word] if word in _TYPED and word not in map(fold, known(visit, table)) else typed


def _speaks_for(visit: Visit, table: Table, owner: int) -> bool:
    if not owner:
        return visit.runs(table)
    if owner == visit.caller.user:
        return True
    person = visit.person(owner, table.server)
    return is_away(person, visit.now) and person.stand_in == visit.caller.user
