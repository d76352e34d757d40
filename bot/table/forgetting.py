"""Deleting a person's data without breaking the others' fights."""

from msgspec.structs import replace

from bot.store import fights, outbox, people, snapshots, steps
from bot.table import roster
from bot.table.play import playing
from bot.table.tables import THE_BOT, Tables
from bot.table.visit import Visit
from rules.events import Event
from rules.phrase import Phrase

_STEPS_AT_ONCE = 200


async def forget(tables: Tables, user: int) -> None:
    """In every server. Each part is a transaction of its own, and asking again finishes what a crash left."""
    for fight in await tables.read(THE_BOT, lambda visit: fights.of_member(visit.db, user)):
        names, length = await tables.read(THE_BOT, _part_in, fight, user)
        for first in range(0, length + 1 if names else 0, _STEPS_AT_ONCE):
            await tables.write(THE_BOT, _silence, fight, names, first)
        await tables.write(THE_BOT, _withdraw, fight, user)
    await tables.write(THE_BOT, _forget_person, user)


def _part_in(visit: Visit, fight: int, user: int) -> tuple[set[str], int]:
    for table in fights.readable(visit.db, [fight]):
        everyone = (*table.fight.left.values(), *table.fight.combatants.values())
        return {each.name for each in everyone if each.owner == user}, table.steps
    return set(), 0


def _silence(visit: Visit, fight: int, names: set[str], first: int) -> None:
    for step in steps.between(visit.db, fight, first, first + _STEPS_AT_ONCE - 1):
        events = step.events
        if (quiet := tuple(_without_words(event, names) for event in events)) != events:
            steps.rewrite(visit.db, step.id, quiet)


def _without_words(told: Event, names: set[str]) -> Event:
    facts = dict(told.facts)
    if "say" in facts and facts.get("who") in names:
        facts["say"] = "…"
    if isinstance(quoted := facts.get("what"), Phrase):
        facts["what"] = Phrase(quoted.key, _without_words(Event(quoted.key, quoted.facts), names).facts)
    return replace(told, facts=facts)


def _withdraw(visit: Visit, fight: int, user: int) -> None:
    db = visit.db
    stored, table = fights.by_id(db, fight), next(fights.readable(db, [fight]), None)
    if not (stored and table and table.last_acted.keys() - {user}):
        fights.delete(db, fight)
        return
    outbox.drop_parked(db, table.channel)
    with playing(visit, stored) as step:
        table, step.rewinds = step.table, True
        for name in [name for name, each in table.fight.combatants.items() if each.owner == user]:
            roster.remove(step, name, by_gm=True)
            table.orders.pop(name, None)
        left = {name: each for name, each in table.fight.left.items() if each.owner != user}
        table.fight = replace(table.fight, left=left)
        table.last_acted.pop(user, None)
        table.timed_out = tuple(each for each in table.timed_out if each != user)
        if table.gms == (user,):
            step.pause("gm")
            step.notice("gm-gone")
        table.gms = tuple(gm for gm in table.gms if gm != user)
        if table.ended:
            step.events, step.notices, step.new_prompt = [], [], False
    # They hold his sheet.
    snapshots.drop_above(db, fight, 0)
    fights.remove_member(db, fight, user)


def _forget_person(visit: Visit, user: int) -> None:
    people.forget(visit.db, user)
    for server, other in people.relying_on(visit.db, user):
        people.save(visit.db, server, other, replace(visit.person(other, server), stand_in=0))
