"""Who is awaited, and when they are reminded or timed out."""

from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from msgspec import Struct

from bot.store.people import Person
from bot.store.table import Table
from bot.table.clock import HOUR
from bot.table.visit import Visit
from rules.fight import HouseRule
from rules.prompt import Prompt

_HOURS = (0, 1, 2, 4, 8, 12, 24, 48, 72, 168)
REMIND_AFTER = HouseRule("remind-after", 12, _HOURS)
DEFENCE_DEADLINE = HouseRule("defence-deadline", 24, _HOURS)
TURN_DEADLINE = HouseRule("turn-deadline", 48, _HOURS)
AUTO_ROUNDS = HouseRule("auto-rounds")
PACE = (REMIND_AFTER, DEFENCE_DEADLINE, TURN_DEADLINE, AUTO_ROUNDS)

MOST_REMINDERS = 3
_TIME_TO_WAKE = HOUR
"""A deadline that falls into quiet hours is moved this far past their end."""


class Waiting(Struct, frozen=True):
    people: tuple[int, ...] = ()
    on_the_clock: bool = False
    """A deadline can apply to them, as it never does to a GM."""
    reminders: dict[int, float] = {}
    deadline: float | None = None
    due: float | None = None
    """The earliest of those times, on the clock of `Visit.uptime`."""


def pace(table: Table, setting: HouseRule) -> int:
    return table.pace.get(setting.key, setting.default)


def zone_of(person: Person) -> ZoneInfo:
    return ZoneInfo(person.zone or "UTC")


def is_away(person: Person, now: float) -> bool:
    return person.away_until > now


def waiting(visit: Visit, table: Table, prompt: Prompt | None) -> Waiting:
    if table.ended:
        return Waiting()
    owner = table.fight.combatants[prompt.who].owner if prompt and not table.stalled else 0
    awaited = {user: visit.person(user, table.server) for user in ((owner,) if owner else table.gms)}
    on_the_clock, times = bool(owner) and owner not in table.gms, []
    if owner and is_away(absent := awaited[owner], visit.now) and absent.stand_in:
        awaited = {absent.stand_in: visit.person(absent.stand_in, table.server)}
        times.append(absent.away_until)
    if table.paused or not table.fight.round:
        return Waiting(tuple(awaited), on_the_clock)

    def after(start: float, hours: int, person: Person, grace: int = 0) -> float:
        first = _outside_quiet_hours(person, start + visit.downtime + hours * HOUR, grace)
        return _outside_quiet_hours(person, max(first, visit.now), grace)

    reminders, deadline = {}, None
    if (hours := pace(table, REMIND_AFTER)) and table.reminders < MOST_REMINDERS:
        reminders = {
            user: _outside_quiet_hours(person, max(person.away_until, after(table.reminded_at, hours, person)))
            for user, person in awaited.items()
        }
    if prompt and on_the_clock:
        hours = pace(table, DEFENCE_DEADLINE if prompt.kind == "defence" else TURN_DEADLINE)
        (person,) = awaited.values()
        deadline = after(table.asked_at, hours, person, _TIME_TO_WAKE) if hours else None
    times += [*reminders.values(), *([deadline] if deadline else [])]
    return Waiting(tuple(awaited), on_the_clock, reminders, deadline, min(times) - visit.downtime if times else None)


def _outside_quiet_hours(person: Person, time: float, grace: int = 0) -> float:
    if not person.quiet:
        return time
    start, end = person.quiet
    local = datetime.fromtimestamp(time, zone_of(person))
    minute, day = local.hour * 60 + local.minute, 24 * 60
    if (minute - start) % day >= (end - start) % day:
        return time
    # Adding to an aware time moves the wall clock, which is right on the nights when it changes.
    waking = local.replace(second=0, microsecond=0) + timedelta(minutes=(end - minute) % day)
    return waking.timestamp() + min(grace, ((start - end) % day - 1) * 60)
