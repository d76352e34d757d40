"""Deleting what is no longer needed."""

from bot.engine.caller import THE_BOT
from bot.engine.clock import DAY, HOUR
from bot.engine.request import Request
from bot.engine.runner import Runner
from bot.store import drafts, forms, interactions, journal, servers, snapshots
from bot.store.library import maps

DAYS_AFTER_REMOVAL = 30
DAYS_OF_DRAFTS = 7
DAYS_TO_UNDO_AN_END = 14


async def tidy_up(runner: Runner) -> None:
    """Delete old drafts, removed servers, ended fights' snapshots and unused backgrounds, a little at a time."""
    await runner.write(THE_BOT, _expire)
    for drop_some in (_purge_some, _drop_some_snapshots, _drop_a_background):
        while await runner.write(THE_BOT, drop_some):
            pass
    await runner.database.read(journal.empty)


def _expire(request: Request) -> None:
    for kind in (drafts, forms):
        kind.expire(request.db, request.now - DAYS_OF_DRAFTS * DAY)
    # Discord repeats an interaction within seconds, if at all.
    interactions.expire(request.db, request.now - HOUR)


def _purge_some(request: Request) -> bool:
    return servers.purge_some(request.db, request.uptime - DAYS_AFTER_REMOVAL * DAY)


def _drop_some_snapshots(request: Request) -> bool:
    return snapshots.drop_of_one_ended(request.db, request.uptime, request.uptime - DAYS_TO_UNDO_AN_END * DAY)


def _drop_a_background(request: Request) -> bool:
    return maps.drop_an_unused_background(request.db)
