"""The write path: load a table, let a job change it, run what follows by itself, and store it all with its post."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager

from bot.engine import autopilot, character_sync, schedule
from bot.engine.request import Announcement, Caller, Request, TableView
from bot.engine.step import Step
from bot.engine.table_view import table_view_of
from bot.store import fights, outbox, snapshots, steps
from bot.store.fights import FightRow
from bot.store.outbox import Post
from rules.model.event import told
from rules.views import view

_TIME_TO_REPLY = 5
"""Seconds for which a post is left to whoever caused it."""


@contextmanager
def playing(request: Request, stored: FightRow) -> Iterator[Step]:
    step = Step(request, stored)
    table, plans, orders = step.table, dict(step.table.plans), dict(step.table.orders)
    yield step
    _tell_of_visible_change(step)
    request.discreet = not step.notices and all(event.private for event in step.events)
    own = len(step.events)
    moved = step.new_prompt or plans != table.plans or orders != table.orders
    if request.caller.user and moved and not step.rewinds:
        table.timed_out = ()
        if table.paused == "idle" and not table.ended:
            step.resume()
    autopilot.run(step)
    _record(step)
    character_sync.follow(step)
    waiting = awaiting(step)
    schedule.promise(request, table, waiting)
    _keep_for_undo(step, fights.save(request.db, table, waiting.due))
    request.aside = told(tuple(step.events[:own]), secrets=request.is_gm(table), reader=request.caller.user)
    _announce(step, waiting)


@contextmanager
def running(request: Request, fight: int = 0) -> Iterator[Step]:
    """As `playing`, for what only the GM may do."""
    with playing(request, request.stored(fight)) as step:
        request.require_gm(step.table)
        yield step


def awaiting(step: Step) -> schedule.Waiting:
    """Whoever takes a prompt over, such as a stand-in, is pinged and gets the full time."""
    table = step.table
    waiting = schedule.waiting(step.request, table, step.prompt)
    taken_over = set(waiting.people) - set(table.awaited) or waiting.on_the_clock > table.on_the_clock
    table.awaited, table.on_the_clock = waiting.people, waiting.on_the_clock
    if not (taken_over and table.fight.round) or (step.new_prompt and table.asked_at == step.request.uptime):
        return waiting
    step.restart_clock()
    table.reminders, step.new_prompt = 0, step.new_prompt or not table.paused
    return schedule.waiting(step.request, table, step.prompt)


def post(request: Request, server: int, news: Post, shown: TableView | None = None) -> None:
    if request.announcement:
        # Discord would drop a second post with the caller's nonce as a repeat.
        news.nonce = secrets.token_hex(8)
    news.made = request.uptime
    outbox.add(request.db, server, news, request.uptime + (_TIME_TO_REPLY if request.caller.user else 0))
    request.announcement = Announcement(news, shown)


def nonce(caller: Caller) -> str:
    """Known before the post exists, so that whoever causes it can claim it in time."""
    return f"{caller.interaction:x}" if caller.interaction else secrets.token_hex(8)


def _tell_of_visible_change(step: Step) -> None:
    """A step is secret only if the table cannot see that anything has changed."""
    fight = step.table.fight
    unspoken = step.events and all(event.private for event in step.events)
    if unspoken and fight.combatants != step.before.combatants and view(fight) != view(step.before):
        step.log("gm-changed")


def _record(step: Step) -> None:
    request, table, user = step.request, step.table, step.request.caller.user
    public = not all(event.private for event in step.events)
    if step.events:
        table.steps += public
        step.logged = steps.add(request.db, table.id, table.steps, request.now, tuple(step.events))
    for person in (user, *table.gms, *(each.owner for each in table.fight.combatants.values())):
        if person:
            table.last_acted.setdefault(person, 0)
    if user and public and not request.discreet:
        table.last_acted[user] = table.steps
    if newcomers := table.last_acted.keys() - step.members:
        fights.add_members(request.db, table.id, newcomers)


def _keep_for_undo(step: Step, state: bytes) -> None:
    request, table = step.request, step.table
    if table.ended != step.stored.ended:
        snapshots.note_ending(request.db, table.id, request.uptime if table.ended else None)
    if not step.logged or step.rewinds:
        return
    # Whether a player may undo it must follow from what the table has seen.
    public = [event for event in step.events if not event.private]
    rolled = step.automatic or any(event.rolls for event in public)
    snapshot = snapshots.Snapshot(
        step=step.logged,
        place=step.logged,
        undone=False,
        secret=not public,
        harmless=bool(public) and not rolled and not request.is_gm(table),
        actor=request.caller.user,
        on_the_side=step.on_the_side and table.fight == step.before,
    )
    snapshots.add(request.db, table.id, snapshot, step.stored.state, state)


def _announce(step: Step, waiting: schedule.Waiting) -> None:
    request, table, caller = step.request, step.table, step.request.caller.user
    story = told(tuple(step.events))
    if not (story or step.notices or step.new_prompt):
        return
    news = Post(
        table.channel,
        table.language,
        nonce(request.caller),
        (*step.notices, *story, *step.hints),
        prompt_id=table.prompt_id,
        step=table.steps if story else 0,
    )
    news.calls = tuple(sorted(step.calls.union(table.gms if step.beaten else ()) - {caller}))
    if step.new_prompt and table.fight.round and not (table.paused or step.beaten):
        news.pings = tuple(user for user in waiting.people if user != caller)
    # Not by whether there are secret events, which the button would then betray.
    if any(event.secrets for event in step.events if not event.private) or table.fight.round > step.before.round:
        news.secret_step = table.steps
    # A roll on the side need not repeat the order.
    if step.new_prompt or step.notices or table.fight is not step.before:
        news.fight = table.id
    post(request, table.server, news, table_view_of(table, waiting) if news.fight else None)
