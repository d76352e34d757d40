"""Catching up."""

from msgspec import Struct

from bot.store import fights, steps
from bot.store.table import Order, Table
from bot.table import schedule, who
from bot.table.autopilot import order_of
from bot.table.board import board_of
from bot.table.plans import Planned, planned
from bot.table.visit import Board, Visit
from rules import referee
from rules.events import told
from rules.phrase import Phrase
from rules.prompt import Choice

_STEPS_SHOWN = 30
_CHANNELS_SHOWN = 20


class Status(Struct, frozen=True):
    board: Board | None
    elsewhere: tuple[int, ...]
    """Other channels in which he is awaited."""
    since: tuple[Phrase, ...] = ()
    more: bool = False
    own: dict[str, tuple[Order, Planned]] = {}
    choices: tuple[Choice, ...] = ()
    is_gm: bool = False


def status(visit: Visit) -> Status:
    elsewhere = _elsewhere(visit)
    if not (table := visit.table_if_any()):
        return Status(None, elsewhere)
    is_gm, prompt, own = visit.runs(table), referee.prompt(table.fight), who.own(visit, table)
    last = table.last_acted.get(visit.caller.user, 0)
    logged = steps.between(visit.db, table.id, max(last, table.steps - _STEPS_SHOWN) + 1, table.steps)
    deciding = prompt.who if prompt and prompt.who in own else own[0] if own and not is_gm else ""
    return Status(
        board_of(table, schedule.waiting(visit, table, prompt), secrets=is_gm),
        elsewhere,
        tuple(line for step in logged for line in told(step.events, secrets=is_gm)),
        table.steps - last > _STEPS_SHOWN,
        {name: (order_of(table, name), planned(table, name)) for name in own if not referee.is_down(table.fight, name)},
        tuple(referee.choices(table.fight, deciding)) if deciding else (),
        is_gm,
    )


def _elsewhere(visit: Visit) -> tuple[int, ...]:
    caller = visit.caller
    tables = fights.readable(
        visit.db, fights.running_with(visit.db, caller.user, caller.server)[-5 * _CHANNELS_SHOWN :]
    )
    channels = [table.channel for table in tables if table.channel != caller.channel and _awaits(visit, table)]
    return tuple(channels[:_CHANNELS_SHOWN])


def _awaits(visit: Visit, table: Table) -> bool:
    awaited = schedule.waiting(visit, table, referee.prompt(table.fight)).people
    return table.paused != "gm" and visit.caller.user in awaited
