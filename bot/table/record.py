"""A whole fight, as far as the person who asks may know it."""

from collections import defaultdict
from collections.abc import Iterator

from msgspec import Struct

from bot.store import steps
from bot.store.steps import Logged
from bot.store.table import Order
from bot.table import who
from bot.table.autopilot import order_of
from bot.table.plans import Planned, planned
from bot.table.tables import Tables
from bot.table.visit import Caller, Visit
from rules.events import told
from rules.phrase import Phrase
from rules.reading import write_sheet
from rules.views import View, view

_STEPS_AT_ONCE = 500


class Luck(Struct, frozen=True):
    who: str
    sides: int
    count: int
    total: int


class Record(Struct, frozen=True):
    fight: int
    language: str
    view: View
    ended: bool
    secrets: bool
    reader: int
    """The player whose own secrets it holds, if any."""
    house_rules: dict[str, int]
    players: tuple[str, ...]
    sheets: dict[str, str]
    orders: dict[str, tuple[Order, Planned]]
    length: int
    log: list[Logged] = []

    def story(self) -> Iterator[tuple[Logged, tuple[Phrase, ...]]]:
        for step in self.log:
            if lines := told(step.events, secrets=self.secrets, reader=self.reader):
                yield step, lines

    def luck(self) -> list[Luck]:
        faces = defaultdict[tuple[str, int], list[int]](list)
        for event in (event for step in self.log for event in step.events):
            if self.secrets or not (event.private or event.secrets):
                for roll in event.rolls:
                    faces[roll.who, roll.sides] += roll.faces
        return [
            Luck(name, sides, len(rolled), sum(rolled))
            for (name, sides), rolled in sorted(faces.items())
            if name in self.players and rolled
        ]


async def read(tables: Tables, caller: Caller, fight: int = 0, *, spoilers: bool = True) -> Record:
    """The log comes in parts, so that a long one holds up no other channel."""
    record = await tables.read(caller, _without_log, fight, spoilers)
    for first in range(0, record.length + 1, _STEPS_AT_ONCE):
        last = min(record.length, first + _STEPS_AT_ONCE - 1)
        record.log.extend(await tables.read(caller, _part, record.fight, first, last))
    return record


def _part(visit: Visit, fight: int, first: int, last: int) -> list[Logged]:
    return steps.between(visit.db, fight, first, last)


def _without_log(visit: Visit, fight_id: int, spoilers: bool) -> Record:
    table = visit.past_table(fight_id) if fight_id else visit.table(ended_too=True)
    fight, secrets = table.fight, spoilers and visit.runs(table)
    everyone = fight.combatants | fight.hidden
    # Without spoilers it is for sharing, and holds nobody's secrets.
    reader = visit.caller.user if spoilers else 0
    known = list(everyone) if secrets else who.own(visit, table) if spoilers else []
    return Record(
        table.id,
        table.language,
        view(fight, secrets=secrets, reader=reader),
        table.ended,
        secrets,
        reader,
        fight.house_rules,
        tuple(name for name, each in (fight.left | fight.combatants).items() if not each.npc),
        {name: write_sheet(fight.system, name, everyone[name].sheet) for name in known},
        {name: (order_of(table, name), planned(table, name)) for name in known if name in fight.combatants},
        table.steps,
    )
