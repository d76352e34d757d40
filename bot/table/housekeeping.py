"""Deleting what is no longer needed."""

from bot.store import drafts, interactions, servers
from bot.table.clock import DAY, HOUR
from bot.table.tables import THE_BOT, Tables
from bot.table.visit import Visit

DAYS_AFTER_REMOVAL = 30
DAYS_OF_DRAFTS = 7


async def tidy_up(tables: Tables) -> None:
    await tables.write(THE_BOT, _expire)
    while (await tables.write(THE_BOT, _purge_some))[0]:
        pass


def _expire(visit: Visit) -> None:
    drafts.expire(visit.db, visit.now - DAYS_OF_DRAFTS * DAY)
    # Discord repeats an interaction within seconds, if at all.
    interactions.expire(visit.db, visit.now - HOUR)


def _purge_some(visit: Visit) -> bool:
    return servers.purge_some(visit.db, visit.now - DAYS_AFTER_REMOVAL * DAY)
