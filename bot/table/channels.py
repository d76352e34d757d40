"""What becomes of a fight when its channel or server is out of reach."""

import logging
from collections.abc import Callable
from contextlib import suppress

from msgspec.structs import replace

from bot.languages import LANGUAGES
from bot.store import fights, outbox, servers, snapshots
from bot.store.damage import UNREADABLE
from bot.store.outbox import Post
from bot.store.table import Table
from bot.table import schedule
from bot.table.board import board_of
from bot.table.play import playing
from bot.table.step import Step
from bot.table.visit import Announcement, Board, Visit
from rules import referee
from rules.phrase import phrase

_LATE = 60
"""Seconds after which the time that a post has waited is given back to whoever is awaited."""

_log = logging.getLogger(__name__)


def next_post(visit: Visit, channel: int) -> Announcement | None:
    """A late post goes out with the order as it is now, since the newest message carries the buttons."""
    if not (post := outbox.oldest(visit.db, channel)):
        return None
    if post.language not in LANGUAGES:
        return _in_place_of_damaged(visit, post)
    if not (table := fights.if_readable(fights.by_id(visit.db, post.fight))):
        return Announcement(post, None)
    # Only so that it shows the deadline that `delivered` is going to set.
    _make_up_for_delay(visit, table, post)
    return Announcement(post, _board(visit, table))


def is_behind(visit: Visit, channel: int) -> bool:
    """The channel has yet to be shown something, so no clock there may run out."""
    post = outbox.oldest(visit.db, channel, parked_too=True)
    return bool(post and _is_late(visit, post))


def delivered(visit: Visit, post: Post) -> None:
    outbox.remove(visit.db, post)
    if _is_late(visit, post):
        _change_running(visit, post.channel, lambda step: _make_up_for_delay(visit, step.table, post))


def refused(visit: Visit, post: Post) -> None:
    """Discord would not show its step, so `/status` must, also to whoever made it."""

    def unsee(step: Step) -> None:
        step.table.last_acted = {user: min(last, post.step - 1) for user, last in step.table.last_acted.items()}

    if post.step:
        _change_running(visit, post.channel, unsee)


def begun(visit: Visit, post: Post) -> None:
    outbox.retry(visit.db, post, visit.uptime)


def park(visit: Visit, post: Post) -> None:
    """Nobody there can see a prompt, so nobody there may be timed out."""

    def pause(step: Step) -> None:
        _make_up_for_delay(visit, step.table, post)
        step.pause(step.table.paused or "idle")

    begun(visit, post)
    outbox.park(visit.db, post.channel)
    _change_running(visit, post.channel, pause)


def gone(visit: Visit, channel: int) -> None:
    """Ending its fight lets the characters go."""
    if stored := fights.running_at(visit.db, channel):
        try:
            with playing(visit, stored) as step:
                step.table.ended = True
        except UNREADABLE:
            fights.close(visit.db, stored.id)
    if latest := fights.latest_in(visit.db, channel):
        snapshots.drop(visit.db, latest.id)
    outbox.drop(visit.db, channel)


def _back_in(visit: Visit, server: int) -> None:
    """The time in between does not count."""
    servers.mark_present(visit.db, server)
    for fight in fights.running_in(visit.db, server):
        if stored := fights.by_id(visit.db, fight):
            with suppress(*UNREADABLE), playing(visit, stored) as step:
                step.restart_clock()


def still_in_use(visit: Visit, server: int) -> None:
    """Commands come from a server that the bot is no member of, so its data is still wanted."""
    servers.put_off_purge(visit.db, server, visit.uptime)


def take_stock(visit: Visit, present: set[int]) -> list[int]:
    """Returns the servers that the bot has newly been removed from."""
    known = servers.presence(visit.db)
    lost = [server for server, here in known.items() if here and server not in present]
    for server in lost:
        servers.mark_removed(visit.db, server, visit.uptime)
    for server in present:
        if known.get(server) is False:
            _back_in(visit, server)
    return lost


def _board(visit: Visit, table: Table) -> Board:
    return board_of(table, schedule.waiting(visit, table, referee.prompt(table.fight)))


def _in_place_of_damaged(visit: Visit, damaged: Post) -> Announcement:
    """It may have held a prompt, so whoever is awaited is pinged."""
    _log.warning("A post for channel %d is damaged, so a short notice goes instead.", damaged.channel)
    post = replace(damaged, language=LANGUAGES[0], lines=(phrase("post-damaged"),))
    if not (table := fights.if_readable(fights.running_at(visit.db, post.channel))):
        return Announcement(post, None)
    post = replace(post, language=table.language, prompt_id=table.prompt_id, pings=table.awaited, step=table.steps)
    _make_up_for_delay(visit, table, post)
    return Announcement(post, _board(visit, table))


def _is_late(visit: Visit, post: Post) -> bool:
    return visit.uptime - post.made > _LATE


def _make_up_for_delay(visit: Visit, table: Table, post: Post) -> None:
    if _is_late(visit, post) and not table.paused:
        schedule.make_up_for(table, post.made, visit.uptime)


def _change_running(visit: Visit, channel: int, change: Callable[[Step], None]) -> None:
    if stored := fights.running_at(visit.db, channel):
        with suppress(*UNREADABLE), playing(visit, stored) as step:
            change(step)
