"""What becomes of a fight when its channel or server is out of reach."""

from contextlib import suppress

from bot.store import fights, outbox, servers
from bot.store.outbox import Post
from bot.store.table import Table
from bot.table import schedule
from bot.table.board import board_of
from bot.table.play import playing
from bot.table.visit import Announcement, Board, Visit
from rules import referee


def next_post(visit: Visit, channel: int) -> Announcement | None:
    """A late post goes out with the order as it is now, since the newest message carries the buttons."""
    if not (post := outbox.oldest(visit.db, channel)):
        return None
    return Announcement(post, next((_board(visit, table) for table in fights.readable(visit.db, [post.fight])), None))


def _board(visit: Visit, table: Table) -> Board:
    return board_of(table, schedule.waiting(visit, table, referee.prompt(table.fight)))


def delivered(visit: Visit, post: Post) -> None:
    outbox.remove(visit.db, post)


def begun(visit: Visit, post: Post) -> None:
    outbox.retry(visit.db, post, visit.now)


def park(visit: Visit, post: Post) -> None:
    """Nobody there can see a prompt, so nobody there may be timed out."""
    channel = post.channel
    begun(visit, post)
    outbox.park(visit.db, channel)
    if stored := fights.running_at(visit.db, channel):
        with suppress(*fights.UNREADABLE), playing(visit, stored) as step:
            step.pause(step.table.paused or "idle")


def gone(visit: Visit, channel: int) -> None:
    """Ending its fight lets the characters go."""
    if stored := fights.running_at(visit.db, channel):
        try:
            with playing(visit, stored) as step:
                step.table.ended = True
        except fights.UNREADABLE:
            fights.close(visit.db, stored.id)
    outbox.drop(visit.db, channel)


def _back_in(visit: Visit, server: int) -> None:
    """The time in between does not count."""
    servers.mark_present(visit.db, server)
    for fight in fights.running_in(visit.db, server):
        if stored := fights.by_id(visit.db, fight):
            with suppress(*fights.UNREADABLE), playing(visit, stored) as step:
                step.restart_clock()


def take_stock(visit: Visit, present: set[int]) -> list[int]:
    """Returns the servers that the bot has newly been removed from."""
    known = servers.presence(visit.db)
    lost = [server for server, here in known.items() if here and server not in present]
    for server in lost:
        servers.mark_removed(visit.db, server, visit.now)
    for server in present:
        if known.get(server) is False:
            _back_in(visit, server)
    return lost
