"""Reminders and deadlines falling due."""

import logging
import sqlite3
from collections.abc import Callable

from bot.store import fights
from bot.table import autopilot, channels
from bot.table.clock import HOUR
from bot.table.play import awaiting, playing
from bot.table.tables import THE_BOT, Tables
from bot.table.visit import Visit

AT_ONCE = 20
"""Fights a tick, which keeps a backlog from becoming a burst."""

_log = logging.getLogger(__name__)


async def run_due(tables: Tables, has_outage: Callable[[int], bool] = lambda server: False) -> None:
    """What the fights have to say is left in the outbox."""
    due = await tables.read(THE_BOT, lambda visit: fights.due(visit.db, visit.uptime, AT_ONCE))
    for fight in due:
        try:
            await tables.write(THE_BOT, _attend, fight, has_outage)
        except sqlite3.OperationalError:
            raise
        except Exception:
            _log.exception("Fight %d could not be advanced. It is tried again in an hour.", fight)
            await tables.write(THE_BOT, _postpone, fight)


def _postpone(visit: Visit, fight: int) -> None:
    fights.postpone(visit.db, fight, visit.uptime + HOUR)


def _attend(visit: Visit, fight: int, has_outage: Callable[[int], bool]) -> None:
    """Looks afresh at what is due, since somebody may have acted in the meantime."""
    if not (stored := fights.by_id(visit.db, fight)):
        return
    if channels.is_behind(visit, stored.channel):
        # Once the post is out, what is due is worked out anew.
        _postpone(visit, fight)
        return
    with playing(visit, stored) as step:
        if has_outage(step.table.server):
            # Nobody there can answer. How long that has been so is not known, so they get their time anew.
            step.restart_clock()
        waiting = awaiting(step)
        # The two clocks differ by a float, so a due time can come back a hair late.
        now = visit.now + 0.001
        if step.prompt and waiting.deadline and waiting.deadline <= now:
            autopilot.time_out(step, step.prompt, "timed-out")
        elif reminded := [user for user, time in waiting.reminders.items() if time <= now]:
            step.table.reminders += 1
            step.table.reminded_at = visit.uptime
            step.calls.update(reminded)
            step.notice("reminder", since=int(step.table.asked_at + visit.downtime))
