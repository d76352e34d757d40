"""For whom a person may act."""

from bot.store.table import Table
from bot.table import mentions
from bot.table.schedule import is_away
from bot.table.visit import Visit
from rules import referee
from rules.names import find, some
from rules.refusal import Refusal


def own(visit: Visit, table: Table) -> list[str]:
    """His characters, those that he stands in for and, for a GM, the NPCs. Those who are down come last."""
    owners = {each.owner for each in table.fight.combatants.values()}
    owners = {owner for owner in owners if _speaks_for(visit, table, owner)}
    names = [name for name, each in table.fight.combatants.items() if each.owner in owners]
    return sorted(names, key=lambda name: referee.is_down(table.fight, name))


def is_own(visit: Visit, table: Table, name: str) -> bool:
    return _speaks_for(visit, table, table.fight.combatants[name].owner)


def may_act_for(visit: Visit, table: Table, name: str) -> bool:
    return visit.runs(table) or is_own(visit, table, name)


def known(visit: Visit, table: Table) -> list[str]:
    """Every name that this person may know of."""
    return [*table.fight.combatants, *(table.fight.hidden if visit.runs(table) else ())]


def named(visit: Visit, table: Table, typed: str) -> str:
    name = find(mentions.as_name(table, typed), known(visit, table))
    if not may_act_for(visit, table, name):
        raise Refusal("not-yours", who=name)
    return name


def one(visit: Visit, table: Table, typed: str) -> str:
    """Left out, it is his only combatant, or the one of his that is awaited."""
    if typed:
        return named(visit, table, typed)
    names, prompt = usual(visit, table), referee.prompt(table.fight)
    if prompt and prompt.who in names:
        return prompt.who
    if len(names) > 1:
        raise Refusal("which-combatant", names=some(names))
    return names[0]


def all_own(visit: Visit, table: Table) -> list[str]:
    if not (names := own(visit, table)):
        raise Refusal("no-npcs") if visit.runs(table) else Refusal("not-joined")
    return names


def usual(visit: Visit, table: Table) -> list[str]:
    """Whom a command without a name is for. Those that he only stands in for count if he has no others."""
    names = all_own(visit, table)
    return [name for name in names if table.fight.combatants[name].owner in (0, visit.caller.user)] or names


def _speaks_for(visit: Visit, table: Table, owner: int) -> bool:
    if not owner:
        return visit.runs(table)
    if owner == visit.caller.user:
        return True
    person = visit.person(owner, table.server)
    return is_away(person, visit.now) and person.stand_in == visit.caller.user
