"""Asking everyone at once: who has an order, and who is pinged for one."""

from collections.abc import Iterable

from bot.engine.request import Request
from bot.engine.waiting.absences import answering_for
from bot.store.table import Table
from rules import referee
from rules.orders import NO_ORDER


def has_order(table: Table, name: str) -> bool:
    """Whether the combatant takes its turns by itself. This much is public."""
    order = table.orders.get(name, NO_ORDER)
    return order.runs or (table.fight.combatants[name].tactic.name != "ask" and not order.halted)


def ask_soon(table: Table, names: Iterable[str]) -> None:
    """Have the players of these combatants asked for an order, when the step or the chain is over."""
    table.to_ask = tuple(dict.fromkeys((*table.to_ask, *names)))


def ask_for_the_round(table: Table) -> None:
    """As `ask_soon`, for everyone but those who have been asked already because their order stopped."""
    knowing = [name for name in table.asked if table.orders.get(name, NO_ORDER).halted]
    ask_soon(table, (name for name in table.fight.combatants if name not in knowing))
    table.asked = ()


def people_to_ask(request: Request, table: Table) -> set[int]:
    """Whoever is to be pinged now. Those with no foe left stay on the list, in case more foes come."""
    fight = table.fight
    if not (table.to_ask and fight.round) or table.going_on or table.paused or table.ended:
        return set()
    names = [name for name in table.to_ask if name in fight.combatants]
    names = [name for name in names if not (has_order(table, name) or referee.is_down(fight, name))]
    sides = {fight.combatants[name].side: name for name in names}
    has_foes = {side: bool(referee.foes(fight, name)) for side, name in sides.items()}
    table.to_ask = tuple(name for name in names if not has_foes[fight.combatants[name].side])
    asked = {name: _deciding_for(request, table, name) for name in names if name not in table.to_ask}
    stopped = [name for name, people in asked.items() if people and table.orders.get(name, NO_ORDER).halted]
    table.asked = tuple(dict.fromkeys((*table.asked, *stopped)))
    return set[int]().union(*asked.values())


def _deciding_for(request: Request, table: Table, name: str) -> tuple[int, ...]:
    if not (owner := table.fight.combatants[name].owner):
        return table.gms
    user = answering_for(request, table, owner)
    return (user,) if user else ()
