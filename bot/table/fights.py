"""Starting, pausing and ending a fight, and who runs it."""

import logging
from typing import Literal

from bot.store import fights, snapshots
from bot.store.damage import UNREADABLE
from bot.store.table import Table, TableOf
from bot.table import who
from bot.table.play import playing, running
from bot.table.visit import Stale, Visit
from rules.phrase import phrase
from rules.refusal import Refusal
from rules.roster import beaten_side
from rules.systems import SYSTEMS, new_fight

MOST_GMS = 5
GmChange = Literal["add", "hand-over", "remove"]

_log = logging.getLogger(__name__)


def start(visit: Visit, system: str) -> None:
    caller, last = visit.caller, visit.person()
    if system not in SYSTEMS:
        raise Refusal("which-system")
    if visit.has_fight():
        raise Refusal("fight-running")
    if earlier := fights.latest_in(visit.db, caller.channel):
        snapshots.drop(visit.db, earlier.id)
    fight = new_fight(system, last.house_rules.get(system))
    language = last.language or caller.language
    table: Table = TableOf(0, caller.server, caller.channel, fight, (caller.user,), language, last.pace)
    with playing(visit, fights.add(visit.db, table)) as step:
        step.notice("fight-started", system=phrase(f"system-{system}"), user=caller.user)
        step.ask_afresh()


def end(visit: Visit, fight: int = 0, prompt_id: int | None = None) -> None:
    stored = visit.stored(fight)
    try:
        stored.table()
    except UNREADABLE:
        # Nobody can be shown to be its GM, and it would block the channel for good.
        if not visit.caller.manages_server:
            raise Refusal("unreadable-fight") from None
        _log.warning("Fight %d was unreadable, and has been closed.", stored.id)
        fights.close(visit.db, stored.id)
        fights.blank(visit.db, stored.id)
        snapshots.drop(visit.db, stored.id)
        visit.aside = (phrase("fight-ended"),)
        return
    with running(visit, fight) as step:
        step.expect(prompt_id)
        if fight and not beaten_side(step.table.fight):
            raise Stale
        step.table.ended = True
        step.log("fight-ended")
        step.ask_afresh()


def pause(visit: Visit, fight: int = 0) -> None:
    with running(visit, fight) as step:
        if step.table.paused == "gm":
            raise Refusal("paused")
        step.pause("gm")
        step.notice("paused")


def resume(visit: Visit, fight: int = 0) -> None:
    with playing(visit, visit.stored(fight)) as step:
        if not step.table.paused:
            raise Refusal("not-paused")
        if step.table.paused == "gm" or not who.own(visit, step.table):
            visit.must_run(step.table)
        step.resume()


def change_gms(visit: Visit, user: int, change: GmChange) -> None:
    with running(visit) as step:
        table = step.table
        others = tuple(gm for gm in table.gms if gm != user)
        if change == "remove" and (user not in table.gms or not others):
            raise Refusal("last-gm") if user in table.gms else Refusal("not-a-gm", user=user)
        if change == "add" and len(others) >= MOST_GMS:
            raise Refusal("too-many-gms", limit=MOST_GMS)
        table.gms = {"add": (*others, user), "hand-over": (user,), "remove": others}[change]
        step.notice(f"gm-{change}", user=user)
        step.calls.add(user)


def take_over(visit: Visit) -> None:
    """The bot cannot tell that a GM is gone for good, so the guard is that everyone sees it, that GM included."""
    with playing(visit, visit.stored()) as step:
        if visit.runs(step.table):
            raise Refusal("already-gm")
        if not visit.caller.manages_server:
            raise Refusal("take-over-needs-permission")
        step.calls.update(step.table.gms)
        step.table.gms = (visit.caller.user,)
        step.notice("gm-took-over", user=visit.caller.user)
