"""Deleting a person's data without breaking the others' fights."""

from typing import TypeVar

from msgspec.structs import replace

from bot.engine import character_sync
from bot.engine.request import Request
from bot.engine.runner import THE_BOT, Runner
from bot.engine.write_path import playing
from bot.jobs.people import availability
from bot.store import fights, journal, outbox, people, snapshots, steps
from bot.store.damage import UNREADABLE
from bot.store.table import Table
from rules import referee
from rules.basics.phrase import Phrase
from rules.model.actions import Leave
from rules.model.event import Event

Said = TypeVar("Said", Event, Phrase)

_STEPS_AT_ONCE = 200


async def forget(runner: Runner, user: int) -> None:
    """In every server. Each part is a transaction of its own, and asking again finishes what a crash left."""
    await runner.write(THE_BOT, _stop_standing_in, user)
    for fight in await runner.read(THE_BOT, lambda request: fights.of_member(request.db, user)):
        await runner.write(THE_BOT, _withdraw, fight, user)
        for step in await runner.read(THE_BOT, _snapshotted, fight):
            await runner.write(THE_BOT, _rewrite_snapshot, fight, step, user)
        first = 0
        while (await runner.write(THE_BOT, _silence, fight, user, first))[0]:
            first += _STEPS_AT_ONCE
        await runner.write(THE_BOT, _part_from, fight, user)
    await runner.write(THE_BOT, lambda request: people.forget(request.db, user))
    await runner.database.read(journal.empty)


def _withdraw(request: Request, fight: int, user: int) -> None:
    stored = fights.by_id(request.db, fight)
    if not stored or fights.members(request.db, fight) == [user]:
        return
    if not fights.if_readable(stored):
        fights.blank(request.db, fight)
        return
    with playing(request, stored) as step:
        table = step.table
        # A fight that is over is told nothing, and keeps its last buttons.
        if not table.ended:
            for name in _played_by(table, user):
                step.do(Leave(name, by_gm=True))
        if table.gms == (user,):
            step.pause("gm")
            if not table.ended:
                step.notice("gm-gone")
        _erase(request, table, user)


def _played_by(table: Table, user: int) -> list[str]:
    return [name for name, each in table.fight.combatants.items() if each.owner == user]


def _erase(request: Request, table: Table, user: int) -> None:
    table.fight = character_sync.as_now_owned(request.db, table.fight)
    for name in _played_by(table, user):
        table.fight, _ = referee.apply(table.fight, Leave(name, by_gm=True), request.dice)
    his = {name for name, each in table.fight.left.items() if each.owner == user}
    table.fight = replace(table.fight, left={name: each for name, each in table.fight.left.items() if name not in his})
    table.orders = {name: order for name, order in table.orders.items() if name not in his}
    table.plans = {
        name: replace(plan, moves=tuple(move for move in plan.moves if move.author != user))
        for name, plan in table.plans.items()
        if name not in his
    }
    table.last_acted.pop(user, None)
    table.awaited = tuple(each for each in table.awaited if each != user)
    table.timed_out = tuple(each for each in table.timed_out if each != user)
    table.gms = tuple(gm for gm in table.gms if gm != user)


def _snapshotted(request: Request, fight: int) -> list[int]:
    return [each.step for each in snapshots.of_fight(request.db, fight) if not each.on_the_side]


def _rewrite_snapshot(request: Request, fight: int, step: int, user: int) -> None:
    if not ((stored := fights.by_id(request.db, fight)) and (states := snapshots.states(request.db, step))):
        return
    try:
        ends = [fights.unpack(stored.system, state) for state in states]
    except UNREADABLE:
        snapshots.delete(request.db, step)
        return
    for table in ends:
        _erase(request, table, user)
    snapshots.rewrite(request.db, step, *map(fights.pack, ends))


def _silence(request: Request, fight: int, user: int, first: int) -> bool:
    """False once the log is through."""
    logged, said = steps.between(request.db, fight, first, first + _STEPS_AT_ONCE - 1), []
    for step in logged:
        events = step.events
        said += [event.facts["say"] for event in events if event.author == user]
        # Of a damaged step, nobody can tell whose words it holds.
        if events == steps.DAMAGED or any(user in (event.author, event.reader) for event in events):
            steps.rewrite(request.db, step.id, tuple(_without(user, event) for event in events))
    if said and (stored := fights.by_id(request.db, fight)):
        for post in outbox.waiting_in(request.db, stored.channel):
            post.lines = tuple(_silenced(line) if line.facts.get("say") in said else line for line in post.lines)
            outbox.rewrite(request.db, post)
    return bool(logged)


def _without(user: int, event: Event) -> Event:
    if event.author == user:
        event = replace(_silenced(event), author=0)
    return replace(event, reader=0) if event.reader == user else event


def _silenced(said: Said) -> Said:
    return replace(said, facts=said.facts | {"say": "…"})


def _part_from(request: Request, fight: int, user: int) -> None:
    snapshots.forget_actor(request.db, fight, user)
    fights.remove_member(request.db, fight, user)
    if not fights.members(request.db, fight):
        fights.delete(request.db, fight)


def _stop_standing_in(request: Request, user: int) -> None:
    for server, other in people.relying_on(request.db, user):
        availability.save(request, server, other, replace(request.person(other, server), stand_in=0))
