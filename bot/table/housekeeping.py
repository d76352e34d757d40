"""Deleting what is no longer needed."""

from bot.store import drafts, forms, interactions, journal, servers, snapshots
from bot.table.clock import DAY, HOUR
from bot.table.tables import THE_BOT, Tables
from bot.table.visit import Visit

DAYS_AFTER_REMOVAL = 30
DAYS_OF_DRAFTS = 7
DAYS_TO_UNDO_AN_END = 14


async def tidy_up(tables: Tables) -> None:
    await tables.write(THE_BOT, _expire)
    for drop_some in (_purge_some, _drop_some_snapshots):
        while (await tables.write(THE_BOT, drop_some))[0]:
            pass
    await tables.database.read(journal.empty)


def _expire(visit: Visit) -> None:
    for kind in (drafts, forms):
        kind.expire(visit.db, visit.now - DAYS_OF_DRAFTS * DAY)
    # Discord repeats an interaction within seconds, if at all.
    interactions.expire(visit.db, visit.now - HOUR)


def _purge_some(visit: Visit) -> bool:
    return servers.purge_some(visit.db, visit.uptime - DAYS_AFTER_REMOVAL * DAY)


def _drop_some_snapshots(visit: Visit) -> bool:
    return snapshots.drop_of_one_ended(visit.db, visit.uptime, visit.uptime - DAYS_TO_UNDO_AN_END * DAY)
