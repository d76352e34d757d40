"""Standing defences. They are their owner's and the GM's secret."""

from msgspec import Struct
from msgspec.structs import replace

from bot.engine.autopilot import defence_of
from bot.engine.request import Request
from bot.engine.write_path import playing
from bot.jobs.common import groups, rights
from bot.store.table import Mode, StandingDefence, Table
from rules.basics import limits
from rules.basics.phrase import Phrase
from rules.basics.refusal import Refusal
from rules.model.system import refuse_others
from rules.systems import SYSTEMS


class Defences(Struct, frozen=True):
    fight: int
    who: str
    orders: dict[str, StandingDefence]
    own: tuple[str, ...]
    caps: tuple[int, ...]
    left_out: tuple[Phrase, ...] = ()


def show(request: Request, typed: str, fight: int = 0) -> Defences:
    return _orders(request, request.table(fight), typed)


def give(request: Request, typed: str, mode: Mode, max_cost: int | None = None, fight: int = 0) -> Defences:
    with playing(request, request.stored(fight)) as step:
        table = step.table
        if max_cost is not None:
            refuse_others(["max_cost"], ["max_cost"] if SYSTEMS[table.fight.system].DEFENCE_CAPS else [])
            limits.option("max_cost", max_cost)
            if mode in ("ask", "take"):
                raise Refusal("cap-without-defence")
        for name in groups.for_plans(request, table, typed or groups.EVERYONE):
            table.orders[name] = StandingDefence(mode, max_cost)
            if step.prompt and step.prompt.who == name:
                table.held = False
    left_out = groups.left_out_of_plans(request, table, typed or groups.EVERYONE, {})
    return replace(_orders(request, table, typed), left_out=left_out)


def _orders(request: Request, table: Table, typed: str) -> Defences:
    names = groups.for_plans(request, table, typed or groups.EVERYONE)
    return Defences(
        table.id,
        names[0] if len(names) == 1 else groups.EVERYONE,
        {name: defence_of(table, name) for name in names},
        tuple(rights.own(request, table)),
        SYSTEMS[table.fight.system].DEFENCE_CAPS,
    )
