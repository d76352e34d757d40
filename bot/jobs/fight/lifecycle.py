"""Starting, pausing and ending a fight, and who runs it."""

import logging
from typing import Literal

from bot.engine.request import Request, Stale
from bot.engine.write_path import playing, running
from bot.jobs.common import rights
from bot.store import fights, snapshots
from bot.store.damage import UNREADABLE
from bot.store.table import Table, TableOf
from rules.basics.phrase import phrase
from rules.basics.refusal import Refusal
from rules.roster import beaten_side
from rules.systems import SYSTEMS, new_fight

MOST_GMS = 5
GmChange = Literal["add", "hand-over", "remove"]

_log = logging.getLogger(__name__)


def start(request: Request, system: str) -> None:
    caller, last = request.caller, request.person()
    if system not in SYSTEMS:
        raise Refusal("which-system")
    if request.has_fight():
        raise Refusal("fight-running")
    if earlier := fights.latest_in(request.db, caller.channel):
        snapshots.drop(request.db, earlier.id)
    fight = new_fight(system, last.house_rules.get(system))
    language = last.language or caller.language
    table: Table = TableOf(0, caller.server, caller.channel, fight, (caller.user,), language, last.pace)
    with playing(request, fights.add(request.db, table)) as step:
        step.notice("fight-started", system=phrase(f"system-{system}"), user=caller.user)
        step.ask_afresh()


def end(request: Request, fight: int = 0, prompt_id: int | None = None) -> None:
    stored = request.stored(fight)
    try:
        stored.table()
    except UNREADABLE:
        # Nobody can be shown to be its GM, and it would block the channel for good.
        if not request.caller.manages_server:
            raise Refusal("unreadable-fight") from None
        _log.warning("Fight %d was unreadable, and has been closed.", stored.id)
        fights.close(request.db, stored.id)
        fights.blank(request.db, stored.id)
        snapshots.drop(request.db, stored.id)
        request.aside = (phrase("fight-ended"),)
        return
    with running(request, fight) as step:
        step.expect(prompt_id)
        if fight and not beaten_side(step.table.fight):
            raise Stale
        step.table.ended = True
        step.log("fight-ended")
        step.ask_afresh()


def pause(request: Request, fight: int = 0) -> None:
    with running(request, fight) as step:
        if step.table.paused == "gm":
            raise Refusal("paused")
        step.pause("gm")
        step.notice("paused")


def resume(request: Request, fight: int = 0) -> None:
    with playing(request, request.stored(fight)) as step:
        if not step.table.paused:
            raise Refusal("not-paused")
        if step.table.paused == "gm" or not rights.own(request, step.table):
            request.require_gm(step.table)
        step.resume()


def change_gms(request: Request, user: int, change: GmChange) -> None:
    with running(request) as step:
        table = step.table
        others = tuple(gm for gm in table.gms if gm != user)
        if change == "remove" and (user not in table.gms or not others):
            raise Refusal("last-gm") if user in table.gms else Refusal("not-a-gm", user=user)
        if change == "add" and len(others) >= MOST_GMS:
            raise Refusal("too-many-gms", limit=MOST_GMS)
        table.gms = {"add": (*others, user), "hand-over": (user,), "remove": others}[change]
        step.notice(f"gm-{change}", user=user)
        step.calls.add(user)


def take_over(request: Request) -> None:
    """The bot cannot tell that a GM is gone for good, so the guard is that everyone sees it, that GM included."""
    with playing(request, request.stored()) as step:
        if request.is_gm(step.table):
            raise Refusal("already-gm")
        if not request.caller.manages_server:
            raise Refusal("take-over-needs-permission")
        step.calls.update(step.table.gms)
        step.table.gms = (request.caller.user,)
        step.notice("gm-took-over", user=request.caller.user)
