"""A fight from its start to its end: its rounds, its pauses, and who runs it."""

import logging
from typing import Literal

from bot.engine import write_path
from bot.engine.events import FightEnded
from bot.engine.outcome import Outcome
from bot.engine.request import Request
from bot.engine.stale import Stale
from bot.engine.step import Step
from bot.engine.waiting.schedule import AUTO_ROUNDS, pace
from bot.jobs.common import rights
from bot.store import fights, snapshots
from bot.store.damage import UNREADABLE
from bot.store.table import Table, TableOf
from rules.basics.phrase import phrase
from rules.basics.refusal import Refusal
from rules.model.actions import NewRound
from rules.roster import beaten_side
from rules.systems import SYSTEMS, new_fight

MOST_GMS = 5
GmChange = Literal["add", "hand-over", "remove"]

_log = logging.getLogger(__name__)


class RoundStillRuns(Refusal):
    """`/newround` has come early, and could wait for the round's end."""

    def __init__(self, refusal: Refusal, table: Table) -> None:
        super().__init__(refusal.code, **refusal.facts)
        self.fight_id, self.round = table.id, table.fight.round


def start(request: Request, system: str) -> Outcome:
    """Start a fight with the caller as its GM, and the settings of the last one that they ran."""
    caller, last = request.caller, request.person()
    if system not in SYSTEMS:
        raise Refusal("which-system")
    if request.has_fight():
        raise Refusal("fight-running")
    if earlier := fights.latest_in(request.db, caller.channel):
        snapshots.drop(request.db, earlier.id)
    fight = new_fight(system, last.house_rules.get(system))
    language = last.language or caller.language
    table: Table = TableOf(
        id=0,
        server=caller.server,
        channel=caller.channel,
        fight=fight,
        gms=(caller.user,),
        language=language,
        pace=last.pace,
    )
    step = Step(request, fights.add(request.db, table))
    step.notice("fight-started", system=phrase(f"system-{system}"), user=caller.user)
    step.ask_afresh()
    return write_path.finish(step)


def end(request: Request, fight_id: int | None = None, prompt_id: int | None = None) -> Outcome:
    """End the fight. Its button, which names the fight, works only while a side is down."""
    row = request.fight_row(fight_id)
    try:
        row.table()
    except UNREADABLE:
        # Nobody can be shown to be its GM, and it would block the channel for good.
        if not request.caller.manages_server:
            raise Refusal("unreadable-fight") from None
        _log.warning("Fight %d was unreadable, and has been closed.", row.id)
        fights.close(request.db, row.id)
        fights.blank(request.db, row.id)
        snapshots.drop(request.db, row.id)
        return Outcome((FightEnded().as_phrase(),))
    step = write_path.begin_as_gm(request, fight_id)
    step.expect(prompt_id)
    if fight_id and not beaten_side(step.table.fight):
        raise Stale
    step.table.ended = True
    step.log(FightEnded())
    step.ask_afresh()
    return write_path.finish(step)


def new_round(
    request: Request, force: bool = False, fight_id: int | None = None, prompt_id: int | None = None
) -> Outcome:
    """With `force`, also while someone can still act."""
    step = write_path.begin_by_gms_button(request, fight_id)
    step.expect(prompt_id)
    try:
        step.do(NewRound(force))
    except Refusal as refusal:
        if step.prompt and not pace(step.table, AUTO_ROUNDS):
            raise RoundStillRuns(refusal, step.table) from None
        raise
    return write_path.finish(step)


def queue_round(request: Request, fight_id: int, after: int, wanted: bool) -> bool:
    """Have the next round opened as soon as round `after` ends, or take that back. Returns whether it still waits."""
    step = write_path.begin_as_gm(request, fight_id)
    if step.table.fight.round != after:
        raise Stale
    step.table.round_queued, step.gave_orders = wanted, True
    if wanted and not step.prompt:
        step.do(NewRound())
    write_path.finish(step)
    return step.table.round_queued


def carry_on(request: Request, fight_id: int, prompt_id: int) -> Outcome:
    """Go on after the fight has stalled."""
    step = write_path.begin_by_gms_button(request, fight_id)
    step.expect(prompt_id)
    step.ask_afresh()
    step.table.stalled = False
    step.notice("continued")
    if step.prompt is None:
        step.do(NewRound())
    return write_path.finish(step)


def pause(request: Request, fight_id: int | None = None) -> Outcome:
    step = write_path.begin_as_gm(request, fight_id)
    if step.table.paused == "gm":
        raise Refusal("paused")
    step.pause("gm")
    step.notice("paused")
    return write_path.finish(step)


def resume(request: Request, fight_id: int | None = None) -> Outcome:
    """Lift a pause: the GM any, and a player one that the fight has put on itself."""
    step = write_path.begin(request, fight_id)
    if not step.table.paused:
        raise Refusal("not-paused")
    if step.table.paused == "gm" or not rights.own(request, step.table):
        request.require_gm(step.table)
    step.resume()
    return write_path.finish(step)


def change_gms(request: Request, user: int, change: GmChange) -> Outcome:
    """Add or remove a GM, or hand the fight over."""
    step = write_path.begin_as_gm(request)
    table = step.table
    others = tuple(gm for gm in table.gms if gm != user)
    if change == "remove" and user not in table.gms:
        raise Refusal("not-a-gm", user=user)
    if change == "remove" and not others:
        raise Refusal("last-gm")
    if change == "add" and len(others) >= MOST_GMS:
        raise Refusal("too-many-gms", limit=MOST_GMS)
    table.gms = {"add": (*others, user), "hand-over": (user,), "remove": others}[change]
    step.notice(f"gm-{change}", user=user)
    step.also_pinged.add(user)
    return write_path.finish(step)


def take_over(request: Request) -> Outcome:
    """Make the caller the only GM. That the old one is gone cannot be known, so the guard is that everyone sees it."""
    step = write_path.begin(request)
    if request.is_gm(step.table):
        raise Refusal("already-gm")
    if not request.caller.manages_server:
        raise Refusal("take-over-needs-permission")
    step.also_pinged.update(step.table.gms)
    step.table.gms = (request.caller.user,)
    step.notice("gm-took-over", user=request.caller.user)
    return write_path.finish(step)
