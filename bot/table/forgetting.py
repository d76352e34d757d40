"""Deleting a person's data without breaking the others' fights."""

from msgspec.structs import replace

from bot.store import fights, people, snapshots, steps
from bot.store.table import Table
from bot.table import seats
from bot.table.play import playing
from bot.table.tables import THE_BOT, Tables
from bot.table.visit import Visit
from rules import referee
from rules.actions import Leave

_STEPS_AT_ONCE = 200


async def forget(tables: Tables, user: int) -> None:
    """In every server. Each part is a transaction of its own, and asking again finishes what a crash left."""
    await tables.write(THE_BOT, _stop_standing_in, user)
    for fight in await tables.read(THE_BOT, lambda visit: fights.of_member(visit.db, user)):
        await tables.write(THE_BOT, _withdraw, fight, user)
        for place in await tables.read(THE_BOT, _places, fight):
            await tables.write(THE_BOT, _rewrite_snapshot, fight, place, user)
        first = 0
        while (await tables.write(THE_BOT, _silence, fight, user, first))[0]:
            first += _STEPS_AT_ONCE
        await tables.write(THE_BOT, _part_from, fight, user)
    await tables.write(THE_BOT, lambda visit: people.forget(visit.db, user))


def _withdraw(visit: Visit, fight: int, user: int) -> None:
    stored = fights.by_id(visit.db, fight)
    if not (stored and list(fights.readable(visit.db, [fight]))) or fights.members(visit.db, fight) == [user]:
        return
    with playing(visit, stored) as step:
        table = step.table
        for name in _played_by(table, user):
            step.do(Leave(name, by_gm=True))
        if table.gms == (user,):
            step.pause("gm")
            step.notice("gm-gone")
        _erase(visit, table, user)
        if table.ended:
            step.events, step.notices, step.new_prompt = [], [], False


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
        name: plan
        for name, plan in table.plans.items()
        if name not in his and all(move.author != user for move in plan.moves)
    }
    table.last_acted.pop(user, None)
    table.awaited = tuple(each for each in table.awaited if each != user)
    table.timed_out = tuple(each for each in table.timed_out if each != user)
    table.gms = tuple(gm for gm in table.gms if gm != user)


def _places(visit: Visit, fight: int) -> list[int]:
    return snapshots.places(visit.db, fight)


def _rewrite_snapshot(visit: Visit, fight: int, place: int, user: int) -> None:
    stored, snapshot = fights.by_id(visit.db, fight), snapshots.at(visit.db, fight, place)
    if stored and snapshot:
        then = fights.unpack(stored.system, snapshot.state)
        _erase(visit, then, user)
        actor = 0 if snapshot.actor == user else snapshot.actor
        snapshots.put(visit.db, fight, snapshot._replace(actor=actor, state=fights.pack(then)))


def _silence(visit: Visit, fight: int, user: int, first: int) -> bool:
    """False once the log is through."""
    logged = steps.between(visit.db, fight, first, first + _STEPS_AT_ONCE - 1)
    for step in logged:
        if any(event.author == user for event in step.events):
            quiet = (
                replace(event, facts=event.facts | {"say": "…"}, author=0) if event.author == user else event
                for event in step.events
            )
            steps.rewrite(visit.db, step.id, tuple(quiet))
    return bool(logged)


def _part_from(visit: Visit, fight: int, user: int) -> None:
    fights.remove_member(visit.db, fight, user)
    if not fights.members(visit.db, fight):
        fights.delete(visit.db, fight)


def _stop_standing_in(visit: Visit, user: int) -> None:
    for server, other in people.relying_on(visit.db, user):
        people.save(visit.db, server, other, replace(visit.person(other, server), stand_in=0))
