"""Who is away from a table, and who answers in their place."""

from bot.engine.clock import DAY
from bot.engine.request import Request
from bot.store.people import Person
from bot.store.table import Table
from rules.basics.structs import replace

_NO_END = 365 * DAY


def is_away(person: Person, now: float) -> bool:
    return person.away_until > now


def person_at(request: Request, table: Table, user: int) -> Person:
    """What somebody has told the bot, with their absence from this fight if they count as away from it."""
    person, absence = request.person(user, table.server), table.absences.get(user)
    if not absence or (is_away(person, request.now) and not absence.stand_in):
        return person
    marked = replace(person, away_until=absence.until or request.now + _NO_END, stand_in=absence.stand_in)
    return marked if is_away(marked, request.now) else person


def stand_in_for(request: Request, table: Table, person: Person) -> int | None:
    """Whoever is asked in place of somebody who is away. A stand-in who is away too counts as none."""
    if not (person.stand_in and is_away(person, request.now)):
        return None
    return None if is_away(person_at(request, table, person.stand_in), request.now) else person.stand_in


def answering_for(request: Request, table: Table, owner: int) -> int | None:
    """Whoever is asked about this player's characters, if anyone is. A GM is always waited for."""
    person = person_at(request, table, owner)
    if not is_away(person, request.now):
        return owner
    return stand_in_for(request, table, person) or (owner if owner in table.gms else None)


def come_back(table: Table, user: int) -> None:
    """They have done something, so they are waited for again."""
    table.absences.pop(user, None)
    table.defended = tuple(each for each in table.defended if each != user)
