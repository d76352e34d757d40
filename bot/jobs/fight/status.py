"""Catching up."""

from msgspec import Struct

from bot.engine.request import Request
from bot.engine.table_view import TableView, table_view_of
from bot.engine.waiting import schedule
from bot.jobs.common import rights
from bot.jobs.fight.orders import Orders, orders_of
from bot.jobs.fight.picker import is_in_turn
from bot.store import fights, steps
from bot.store.table import Table
from rules import referee
from rules.basics.phrase import Phrase
from rules.model.choice import Choice
from rules.model.event import told

_STEPS_SHOWN = 30
_LINES_SHOWN = 200
_CHANNELS_SHOWN = 20


class Status(Struct, frozen=True):
    table: TableView | None
    elsewhere: tuple[int, ...]
    """Other channels in which the caller is awaited."""
    since: tuple[Phrase, ...] = ()
    more: bool = False
    own: dict[str, Orders] = {}
    choices: tuple[Choice, ...] = ()
    is_gm: bool = False
    over: bool = False
    """There is no table because the channel's fight has ended."""


def status(request: Request) -> Status:
    """What the caller has missed, how their combatants stand, and where else they are awaited."""
    elsewhere = _elsewhere(request)
    if not (table := request.table_if_any()):
        return Status(None, elsewhere, over=bool(fights.latest_in(request.db, request.caller.channel)))
    is_gm, prompt, own = request.is_gm(table), referee.prompt(table.fight), rights.own(request, table)
    user = request.caller.user
    last = table.last_acted.get(user, 0)
    seen = max(last, table.steps - _STEPS_SHOWN)
    # Secret steps share the number of the public one before them, which alone has been seen.
    logged = steps.between(request.db, table.id, seen, table.steps)[1 if seen else 0 :]
    since = [line for step in logged for line in told(step.events, secrets=is_gm, reader=user)]
    deciding = own[0] if own and not is_gm else None
    if prompt and prompt.who in own:
        deciding = prompt.who if prompt.kind == "defence" or is_in_turn(request, table, prompt.who) else None
    return Status(
        table=table_view_of(table, schedule.waiting(request, table, prompt), secrets=is_gm, reader=user),
        elsewhere=elsewhere,
        since=tuple(since[-_LINES_SHOWN:]),
        more=seen > last or len(since) > _LINES_SHOWN,
        own={name: orders_of(table, name) for name in own if not referee.is_down(table.fight, name)},
        choices=tuple(referee.choices(table.fight, deciding)) if deciding else (),
        is_gm=is_gm,
    )


def _elsewhere(request: Request) -> tuple[int, ...]:
    caller = request.caller
    tables = fights.readable(
        request.db, fights.running_with(request.db, caller.user, caller.server)[-5 * _CHANNELS_SHOWN :]
    )
    channels = [table.channel for table in tables if table.channel != caller.channel and _awaits(request, table)]
    return tuple(channels[:_CHANNELS_SHOWN])


def _awaits(request: Request, table: Table) -> bool:
    awaited = schedule.waiting(request, table, referee.prompt(table.fight)).people
    return table.paused != "gm" and request.caller.user in awaited
