"""Deleting a person's data without breaking the others' fights."""

from typing import TypeVar

from msgspec.structs import replace

from bot.store import fights, journal, outbox, people, snapshots, steps
from bot.store.damage import UNREADABLE
from bot.store.table import Table
from bot.table import lives, seats
from bot.table.play import playing
from bot.table.tables import THE_BOT, Tables
from bot.table.visit import Visit
from rules import referee
from rules.actions import Leave
from rules.events import Event
from rules.phrase import Phrase

Said = TypeVar("Said", Event, Phrase)

_STEPS_AT_ONCE = 200


async def forget(tables: Tables, user: int) -> None:
    """In every server. Each part is a transaction of its own, and asking again finishes what a crash left."""
    await tables.write(THE_BOT, _stop_standing_in, user)
    for fight in await tables.read(THE_BOT, lambda visit: fights.of_member(visit.db, user)):
        await tables.write(THE_BOT, _withdraw, fight, user)
        for step in await tables.read(THE_BOT, _snapshotted, fight):
            await tables.write(THE_BOT, _rewrite_snapshot, fight, step, user)
        first = 0
        while (await tables.write(THE_BOT, _silence, fight, user, first))[0]:
            first += _STEPS_AT_ONCE
        await tables.write(THE_BOT, _part_from, fight, user)
    await tables.write(THE_BOT, lambda visit: people.forget(visit.db, user))
    await tables.database.read(journal.empty)


def _withdraw(visit: Visit, fight: int, user: int) -> None:
    stored = fights.by_id(visit.db, fight)
    if not stored or fights.members(visit.db, fight) == [user]:
        return
    if not fights.if_readable(stored):
        fights.blank(visit.db, fight)
        return
    with playing(visit, stored) as step:
        table = step.table
        # A fight that is over is told nothing, and keeps its last buttons.
        if not table.ended:
            for name in _played_by(table, user):
                step.do(Leave(name, by_gm=True))
        if table.gms == (user,):
            step.pause("gm")
            if not table.ended:
                step.notice("gm-gone")
        _erase(visit, table, user)


def _played_by(table: Table, user: int) -> list[str]:
    return [name for name, each in table.fight.combatants.items() if each.owner == user]


def _erase(visit: Visit, table: Table, user: int) -> None:
    table.fight = seats.as_now_owned(visit.db, table.fight)
    for name in _played_by(table, user):
        table.fight, _ = referee.apply(table.fight, Leave(name, by_gm=True), visit.dice)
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


def _snapshotted(visit: Visit, fight: int) -> list[int]:
    return [each.step for each in snapshots.of_fight(visit.db, fight) if not each.on_the_side]


def _rewrite_snapshot(visit: Visit, fight: int, step: int, user: int) -> None:
    if not ((stored := fights.by_id(visit.db, fight)) and (states := snapshots.states(visit.db, step))):
        return
    try:
        ends = [fights.unpack(stored.system, state) for state in states]
    except UNREADABLE:
        snapshots.delete(visit.db, step)
        return
    for table in ends:
        _erase(visit, table, user)
    snapshots.rewrite(visit.db, step, *map(fights.pack, ends))


def _silence(visit: Visit, fight: int, user: int, first: int) -> bool:
    """False once the log is through."""
    logged, said = steps.between(visit.db, fight, first, first + _STEPS_AT_ONCE - 1), []
    for step in logged:
        events = step.events
        said += [event.facts["say"] for event in events if event.author == user]
        # Of a damaged step, nobody can tell whose words it holds.
        if events == steps.DAMAGED or any(user in (event.author, event.reader) for event in events):
            steps.rewrite(visit.db, step.id, tuple(_without(user, event) for event in events))
    if said and (stored := fights.by_id(visit.db, fight)):
        for post in outbox.waiting_in(visit.db, stored.channel):
            post.lines = tuple(_silenced(line) if line.facts.get("say") in said else line for line in post.lines)
            outbox.rewrite(visit.db, post)
    return bool(logged)


def _without(user: int, event: Event) -> Event:
    if event.author == user:
        event = replace(_silenced(event), author=0)
    return replace(event, reader=0) if event.reader == user else event


def _silenced(said: Said) -> Said:
    return replace(said, facts=said.facts | {"say": "…"})


def _part_from(visit: Visit, fight: int, user: int) -> None:
    snapshots.forget_actor(visit.db, fight, user)
    fights.remove_member(visit.db, fight, user)
    if not fights.members(visit.db, fight):
        fights.delete(visit.db, fight)


def _stop_standing_in(visit: Visit, user: int) -> None:
    for server, other in people.relying_on(visit.db, user):
        lives.save(visit, server, other, replace(visit.person(other, server), stand_in=0))
