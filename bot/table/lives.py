"""People's time zones, quiet hours and absences."""

from msgspec import Struct
from msgspec.structs import replace

from bot.store import fights, forms, people
from bot.store.people import Person
from bot.store.table import Table
from bot.table import schedule, times
from bot.table.play import playing
from bot.table.schedule import is_away
from bot.table.visit import Visit
from rules import referee
from rules.phrase import Phrase, phrase
from rules.refusal import Refusal


class Life(Struct, frozen=True):
    zone: str
    quiet: str
    company: dict[int, Phrase]
    """The others at this table, any of whom could stand in."""
    away_until: int = 0
    stand_in: int = 0
    stand_in_away: bool = False
    is_gm: bool = False
    is_player: bool = True
    """With `is_gm`, for saying what the absence does."""


def show(visit: Visit) -> Life:
    caller, person, company = visit.caller, visit.person(), {}
    if table := visit.table_if_any():
        players = (each for each in table.fight.combatants.values() if each.owner)
        company = {each.owner: phrase("player-of", who=each.name) for each in players}
        company |= dict.fromkeys(table.gms, phrase("the-gm"))
        company.pop(caller.user, None)
    life = Life(times.zone_name(person.zone), times.write_hours(person.quiet), company)
    if not is_away(person, visit.now):
        return life
    tables = list(fights.readable(visit.db, fights.running_with(visit.db, caller.user, caller.server)))
    is_gm, plays = any(map(visit.runs, tables)), any(_plays(each, caller.user) for each in tables)
    plays_for_another_gm = any(_plays(each, caller.user) and not visit.runs(each) for each in tables)
    return replace(
        life,
        away_until=int(person.away_until),
        stand_in=person.stand_in if plays or not is_gm else 0,
        stand_in_away=bool(person.stand_in) and is_away(visit.person(person.stand_in), visit.now),
        is_gm=is_gm,
        is_player=plays_for_another_gm or not is_gm,
    )


def set_hours(visit: Visit, zone: str | None, quiet: str | None) -> Life:
    person = visit.person()
    if zone:
        person.zone = times.zone(zone)
    if quiet is not None:
        person.quiet = times.quiet_hours(quiet)
    if person.quiet and not person.zone:
        raise Refusal("quiet-needs-zone")
    save(visit, visit.caller.server, visit.caller.user, person)
    return show(visit)


def set_away(visit: Visit, until: str | None, stand_in: int | None = None) -> Life:
    """What is None stays as it is. A stand-in of 0 is nobody."""
    person, user = visit.person(), visit.caller.user
    was_away = is_away(person, visit.now)
    if stand_in == user:
        raise Refusal("own-stand-in")
    table = visit.table_if_any()
    if stand_in and table and visit.runs(table) and not _plays(table, user):
        raise Refusal("stand-in-for-gm")
    if until is not None:
        back = times.tidy(until) in times.NONE
        person.away_until = 0 if back else times.absence_end(until, visit.now, times.zone_info(person.zone))
    away = is_away(person, visit.now)
    if stand_in and not away:
        raise Refusal("stand-in-needs-date")
    if stand_in is not None or not (was_away and away):
        person.stand_in = stand_in or 0
    save(visit, visit.caller.server, user, person)
    if table and (visit.runs(table) or _plays(table, user)) and (was_away or away):
        with playing(visit, visit.stored()) as step:
            if away:
                deputy = schedule.stand_in_for(visit, table, person) if _plays(table, user) else 0
                step.notice("gone-away", user=user, until=int(person.away_until), stand_in=deputy or "none")
                if stand_in and deputy:
                    step.calls.add(deputy)
            else:
                step.notice("came-back", user=user)
    return show(visit)


def save(visit: Visit, server: int, user: int, person: Person) -> None:
    """Store a change, and have the next tick work out what is due now in each fight that it bears on."""
    db, own = visit.db, fights.running_with(visit.db, user, server)
    others = [other for where, other in people.relying_on(db, user) if where == server]
    concerned = {*own, *(fight for other in others for fight in fights.running_with(db, other, server))}
    for table in fights.readable(db, concerned):
        schedule.promise(visit, table, schedule.waiting(visit, table, referee.prompt(table.fight)))
        fights.save(db, table, due=0)
    people.save(db, server, user, person)
    # A refused form would later bring back what has just been changed.
    forms.drop(db, server, user)
    if person.stand_in:
        for fight in own:
            fights.add_members(db, fight, [person.stand_in])


def _plays(table: Table, user: int) -> bool:
    return any(each.owner == user for each in table.fight.combatants.values())
