"""People's time zones, quiet hours and absences."""

from msgspec import Struct

from bot.store import fights, people
from bot.store.people import Person
from bot.table import times
from bot.table.play import playing
from bot.table.schedule import is_away, zone_of
from bot.table.visit import Visit
from rules.phrase import Phrase, phrase
from rules.refusal import Refusal


class Life(Struct, frozen=True):
    zone: str
    quiet: str
    away_until: int
    stand_in: int
    company: dict[int, Phrase]
    """The others at this table, any of whom could stand in."""


def show(visit: Visit) -> Life:
    person, company = visit.person(), {}
    if table := visit.table_if_any():
        players = (each for each in table.fight.combatants.values() if each.owner)
        company = {each.owner: phrase("player-of", who=each.name) for each in players}
        company |= dict.fromkeys(table.gms, phrase("the-gm"))
        company.pop(visit.caller.user, None)
    away = is_away(person, visit.now)
    zone, quiet = times.zone_name(person.zone), times.write_hours(person.quiet)
    return Life(zone, quiet, int(person.away_until) * away, person.stand_in * away, company)


def set_hours(visit: Visit, zone: str | None, quiet: str | None) -> Life:
    person = visit.person()
    if zone:
        person.zone = times.zone(zone)
    if quiet is not None:
        person.quiet = times.quiet_hours(quiet)
    if person.quiet and not person.zone:
        raise Refusal("quiet-needs-zone")
    _save(visit, person)
    return show(visit)


def set_away(visit: Visit, until: str | None, stand_in: int = 0) -> Life:
    """With no `until`, only the stand-in changes."""
    person, user = visit.person(), visit.caller.user
    was_away = is_away(person, visit.now)
    if stand_in == user:
        raise Refusal("own-stand-in")
    table = visit.table_if_any()
    if stand_in and table and visit.runs(table) and all(each.owner != user for each in table.fight.combatants.values()):
        raise Refusal("stand-in-for-gm")
    if until is not None:
        back = times.tidy(until) in times.NONE
        person.away_until = 0 if back else times.absence_end(until, visit.now, zone_of(person))
    if stand_in and not is_away(person, visit.now):
        raise Refusal("stand-in-needs-date")
    person.stand_in = stand_in
    for fight in _save(visit, person):
        fights.add_members(visit.db, fight, [stand_in] if stand_in else [])
    if table and user in table.last_acted and (was_away or person.away_until):
        with playing(visit, visit.stored()) as step:
            if person.away_until:
                step.notice("gone-away", user=user, until=int(person.away_until), stand_in=stand_in or "none")
                step.calls.update([stand_in] if stand_in else [])
            else:
                step.notice("came-back", user=user)
    return show(visit)


def _save(visit: Visit, person: Person) -> list[int]:
    caller = visit.caller
    people.save(visit.db, caller.server, caller.user, person)
    running = fights.running_with(visit.db, caller.user, caller.server)
    for fight in running:
        # The next tick works out what is due now.
        fights.postpone(visit.db, fight, 0)
    return running
