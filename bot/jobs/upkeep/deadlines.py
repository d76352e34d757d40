"""Reminders and deadlines falling due."""

import logging
import sqlite3
from collections.abc import Callable

from bot.engine import autopilot
from bot.engine.clock import HOUR
from bot.engine.request import Request
from bot.engine.runner import THE_BOT, Runner
from bot.engine.write_path import awaiting, playing
from bot.jobs.upkeep import channels
from bot.store import fights

AT_ONCE = 20
"""Fights a tick, which keeps a backlog from becoming a burst."""

_log = logging.getLogger(__name__)


async def run_due(runner: Runner, has_outage: Callable[[int], bool] = lambda server: False) -> None:
    """What the fights have to say is left in the outbox."""
    due = await runner.read(THE_BOT, lambda request: fights.due(request.db, request.uptime, AT_ONCE))
    for fight in due:
        try:
            await runner.write(THE_BOT, _attend, fight, has_outage)
        except sqlite3.OperationalError:
            raise
        except Exception:
            _log.exception("Fight %d could not be advanced. It is tried again in an hour.", fight)
            await runner.write(THE_BOT, _postpone, fight)


def _postpone(request: Request, fight: int) -> None:
    fights.postpone(request.db, fight, request.uptime + HOUR)


def _attend(request: Request, fight: int, has_outage: Callable[[int], bool]) -> None:
    """Looks afresh at what is due, since somebody may have acted in the meantime."""
    if not (stored := fights.by_id(request.db, fight)):
        return
    if channels.is_behind(request, stored.channel):
        # Once the post is out, what is due is worked out anew.
        _postpone(request, fight)
        return
    with playing(request, stored) as step:
        if has_outage(step.table.server):
            # Nobody there can answer. How long that has been so is not known, so they get their time anew.
            step.restart_clock()
        waiting = awaiting(step)
        # The two clocks differ by a float, so a due time can come back a hair late.
        now = request.now + 0.001
        if step.prompt and waiting.deadline and waiting.deadline <= now:
            autopilot.time_out(step, step.prompt, "timed-out")
        elif reminded := [user for user, time in waiting.reminders.items() if time <= now]:
            step.table.reminders += 1
            step.table.reminded_at = request.uptime
            step.calls.update(reminded)
            step.notice("reminder", since=int(step.table.asked_at + request.downtime))
