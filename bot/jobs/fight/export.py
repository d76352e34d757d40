"""A whole fight, as far as the person who asks may know it."""

from collections import defaultdict
from collections.abc import Iterator

from msgspec import Struct

from bot.engine.autopilot import defence_of
from bot.engine.request import Caller, Request
from bot.engine.runner import Runner
from bot.jobs.common import rights
from bot.jobs.fight.plans import Planned, planned
from bot.store import steps
from bot.store.steps import LoggedStep
from bot.store.table import StandingDefence
from rules.basics.phrase import Phrase
from rules.model.event import told
from rules.reading import write_sheet
from rules.views import View, view

_STEPS_AT_ONCE = 500


class Luck(Struct, frozen=True):
    who: str
    sides: int
    count: int
    total: int


class Export(Struct, frozen=True):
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
    orders: dict[str, tuple[StandingDefence, Planned]]
    length: int
    log: list[LoggedStep] = []

    def story(self) -> Iterator[tuple[LoggedStep, tuple[Phrase, ...]]]:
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


async def read(runner: Runner, caller: Caller, fight: int = 0, *, spoilers: bool = True) -> Export:
    """The log comes in parts, so that a long one holds up no other channel."""
    export = await runner.read(caller, _without_log, fight, spoilers)
    for first in range(0, export.length + 1, _STEPS_AT_ONCE):
        last = min(export.length, first + _STEPS_AT_ONCE - 1)
        export.log.extend(await runner.read(caller, _part, export.fight, first, last))
    return export


def _part(request: Request, fight: int, first: int, last: int) -> list[LoggedStep]:
    return steps.between(request.db, fight, first, last)


def _without_log(request: Request, fight_id: int, spoilers: bool) -> Export:
    table = request.past_table(fight_id) if fight_id else request.table(ended_too=True)
    fight, secrets = table.fight, spoilers and request.is_gm(table)
    everyone = fight.combatants | fight.hidden
    # Without spoilers it is for sharing, and holds nobody's secrets.
    reader = request.caller.user if spoilers else 0
    known = list(everyone) if secrets else rights.own(request, table) if spoilers else []
    return Export(
        table.id,
        table.language,
        view(fight, secrets=secrets, reader=reader),
        table.ended,
        secrets,
        reader,
        fight.house_rules,
        tuple(name for name, each in (fight.left | fight.combatants).items() if not each.npc),
        {name: write_sheet(fight.system, name, everyone[name].sheet) for name in known},
        {name: (defence_of(table, name), planned(table, name)) for name in known if name in fight.combatants},
        table.steps,
    )
