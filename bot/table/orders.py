"""Standing defences. They are their owner's and the GM's secret."""

from msgspec import Struct
from msgspec.structs import replace

from bot.store.table import Mode, Order, Table
from bot.table import groups, who
from bot.table.autopilot import order_of
from bot.table.play import playing
from bot.table.visit import Visit
from rules import limits
from rules.phrase import Phrase
from rules.refusal import Refusal
from rules.system import only
from rules.systems import SYSTEMS


class Orders(Struct, frozen=True):
    fight: int
    who: str
    orders: dict[str, Order]
    own: tuple[str, ...]
    caps: tuple[int, ...]
    left_out: tuple[Phrase, ...] = ()


def show(visit: Visit, typed: str, fight: int = 0) -> Orders:
    return _orders(visit, visit.table(fight), typed)


def give(visit: Visit, typed: str, mode: Mode, max_cost: int | None = None, fight: int = 0) -> Orders:
    with playing(visit, visit.stored(fight)) as step:
        table = step.table
        if max_cost is not None:
            only(["max_cost"], ["max_cost"] if SYSTEMS[table.fight.system].DEFENCE_CAPS else [])
            limits.option("max_cost", max_cost)
            if mode in ("ask", "take"):
                raise Refusal("cap-without-defence")
        for name in groups.for_orders(visit, table, typed or groups.EVERYONE):
            table.orders[name] = Order(mode, max_cost)
            if step.prompt and step.prompt.who == name:
                table.held = False
    left_out = groups.left_out_of_orders(visit, table, typed or groups.EVERYONE, {})
    return replace(_orders(visit, table, typed), left_out=left_out)


def _orders(visit: Visit, table: Table, typed: str) -> Orders:
    names = groups.for_orders(visit, table, typed or groups.EVERYONE)
    return Orders(
        table.id,
        names[0] if len(names) == 1 else groups.EVERYONE,
        {name: order_of(table, name) for name in names},
        tuple(who.own(visit, table)),
        SYSTEMS[table.fight.system].DEFENCE_CAPS,
    )
