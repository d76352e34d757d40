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
_LINES_SHOWN = 200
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
    over: bool = False
    """There is no board because the channel's fight has ended."""


def status(visit: Visit) -> Status:
    elsewhere = _elsewhere(visit)
    if not (table := visit.table_if_any()):
        return Status(None, elsewhere, over=bool(fights.latest_in(visit.db, visit.caller.channel)))
    is_gm, prompt, own = visit.runs(table), referee.prompt(table.fight), who.own(visit, table)
    user = visit.caller.user
    last = table.last_acted.get(user, 0)
    seen = max(last, table.steps - _STEPS_SHOWN)
    # Secret steps share the number of the public one before them, which alone has been seen.
    logged = steps.between(visit.db, table.id, seen, table.steps)[1 if seen else 0 :]
    since = [line for step in logged for line in told(step.events, secrets=is_gm, reader=user)]
    deciding = prompt.who if prompt and prompt.who in own else own[0] if own and not is_gm else ""
    return Status(
        board_of(table, schedule.waiting(visit, table, prompt), secrets=is_gm, reader=user),
        elsewhere,
        tuple(since[-_LINES_SHOWN:]),
        seen > last or len(since) > _LINES_SHOWN,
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
