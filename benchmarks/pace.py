"""The days that a fight takes through the real cogs, on a virtual clock.

`python -m benchmarks.pace [FIGHTS [CAST...] [ARM...]]`. "Times sooner" goes by the first of the arms.
"""

import asyncio
import heapq
import logging
import sys
from concurrent.futures import ProcessPoolExecutor
from itertools import product, repeat
from pathlib import Path
from random import Random
from statistics import fmean, median, quantiles
from tempfile import TemporaryDirectory
from typing import NamedTuple

from benchmarks.casts import CASTS
from benchmarks.people import STAY, BlowByBlow, BlowByBlowWhenAwaited, Person, StraightForTheTarget, look_ins
from bot.engine.clock import DAY, HOUR
from rules.ground.layouts import LAYOUTS
from rules.systems import SYSTEMS
from tests.simulator import NOON, simulated


class Arm(NamedTuple):
    people: type[Person]
    last_player: type[Person]
    settings: dict[str, int] = {}
    on_a_map: bool = False


BASELINE = "baseline"
ARMS = {
    BASELINE: Arm(
        BlowByBlowWhenAwaited,
        BlowByBlowWhenAwaited,
        dict.fromkeys(["remind_after", "defence_deadline", "turn_deadline"], 0),
    ),
    "default settings": Arm(Person, Person),
    "on a map": Arm(Person, Person, on_a_map=True),
    "automatic rounds": Arm(Person, Person, {"auto_rounds": True}),
    "one decides every blow": Arm(Person, BlowByBlow),
    "straight for the target": Arm(StraightForTheTarget, StraightForTheTarget),
    "straight, automatic rounds": Arm(StraightForTheTarget, StraightForTheTarget, {"auto_rounds": True}),
}
MIDNIGHT = NOON + 12 * HOUR
IN_A_SIMULATOR = 5
"""Fights. The simulator keeps all that was sent, and slows down."""


class Result(NamedTuple):
    days: float
    decisions: int
    pings: list[int]
    """The GM's, and then each player's."""


class Fight:
    """Every arm of a seed meets the same people at the same times."""

    def __init__(self, table, cast, system, arm, seed):
        self.table, self.cast, self.system, self.arm, self.seed = table, cast, system, arm, seed
        self.people, self.newest, self.began = [], None, None

    async def set_up(self):
        table, cast, random = self.table, self.cast, Random(f"targets {self.seed}")
        table.move_to_new_server()
        await table.type("GM", "fight start", system=self.system)
        npcs = []
        for kind, (count, sheet) in cast.npcs[self.system].items():
            await table.type("GM", "npc add", name=kind, sheet=sheet, count=count)
            npcs += [f"{kind} {number + 1}" for number in range(count)] if count > 1 else [kind]
        arm = ARMS[self.arm]
        self.people.append(arm.people("GM", npcs, table, random))
        for number, sheet in enumerate(sheets := cast.players[self.system], 1):
            name = f"Hero {number}"
            await table.type(name, "character create", name=name, sheet=sheet)
            await table.type(name, "join")
            if cast.guns_ready and ("Revolver" in sheet or "Automatic" in sheet):
                await table.type(name, "ready")
            kind = arm.last_player if number == len(sheets) else arm.people
            self.people.append(kind(name, [name], table, random))
        if self.arm == BASELINE:
            await table.type("GM", "defence", mode="ask")
        if arm.settings:
            await table.type("GM", "fight settings", **arm.settings)
        if arm.on_a_map:
            await table.type("GM", "map start", layout=list(LAYOUTS)[self.seed % len(LAYOUTS)])
        table.dice.reseed(f"dice {self.seed}")

    async def play(self):
        """From the opening of round 1, at the GM's first look on the second day, until a side is down."""
        await self.set_up()
        clock, leaves = self.table.clock, {}
        start = MIDNIGHT + DAY * (1 + (clock.now() - MIDNIGHT) // DAY)
        looks = [
            zip(look_ins(offset, Random(f"{number + 1} {self.seed}")), repeat(number))
            for number, offset in enumerate(self.cast.utc_offsets)
        ]
        for time, number in heapq.merge(*looks):
            if time < DAY:
                continue
            await self.pass_time(start + time)
            leaves[self.people[number]] = time + STAY
            if number == 0 and not self.began:
                self.began, self.people[0].decisions = clock.now(), 1
                self.read((await self.table.type("GM", "newround")).posts)
            while (
                self.newest
                and not self.is_over
                and await self.anyone_acts([each for each, until in leaves.items() if until >= time])
            ):
                pass
            if self.is_over:
                break
        days = (clock.now() - self.began) / DAY
        await self.table.type("GM", "fight end")
        return Result(days, sum(each.decisions for each in self.people), [each.pings for each in self.people])

    @property
    def is_over(self):
        return bool(self.newest and "End fight" in self.newest.buttons)

    def read(self, posts):
        for post, person in product(posts, self.people):
            person.read(post)
        self.newest = posts[-1] if posts else self.newest

    async def anyone_acts(self, present):
        for person in present:
            if (posts := await person.act(self.newest)) is not None:
                self.read(posts)
                return True
        return False

    async def pass_time(self, until):
        """The clock stops at each reminder and deadline on the way."""
        clock = self.table.clock
        while (due := await self.table.bot.database.read(_next_due)) is not None and due <= until and not self.is_over:
            self.read(await self.table.later(max(0, due - clock.now()) / HOUR))
        if not self.is_over:
            clock.skip(max(0, until - clock.now()))


def _next_due(db):
    return db.execute("SELECT min(due) FROM fights WHERE due IS NOT NULL").fetchone()[0]


async def _play_some(cast, system, arm, seeds):
    with TemporaryDirectory() as folder:
        async with simulated(Path(folder)) as table:
            # Only virtual time is measured here.
            await table.bot.database.execute("PRAGMA synchronous = OFF")
            return [await Fight(table, CASTS[cast], system, arm, seed).play() for seed in seeds]


def play_some(*arguments):
    logging.getLogger("discord").setLevel(logging.ERROR)
    return asyncio.run(_play_some(*arguments))


def main(fights, casts, arms):
    print("| Cast | Game | Arm | Median days | 90th percentile | Times sooner | Decisions | Pings: GM; players |")
    print("|---|---|---|---|---|---|---|---|")
    batches = [range(first, min(first + IN_A_SIMULATOR, fights + 1)) for first in range(1, fights + 1, IN_A_SIMULATOR)]
    with ProcessPoolExecutor() as workers:
        for cast, system, arm in product(casts, SYSTEMS, arms):
            played = workers.map(play_some, repeat(cast), repeat(system), repeat(arm), batches)
            days, decisions, pings = zip(*(result for batch in played for result in batch), strict=True)
            if arm == next(iter(arms)):
                baseline = median(days)
            gm, *players = (f"{fmean(each):.1f}" for each in zip(*pings, strict=True))
            print(
                f"| {cast} | {system} | {arm} | {median(days):.1f} | {quantiles(days, n=10)[-1]:.1f} "
                f"| {baseline / median(days):.1f} | {median(decisions):g} | {gm}; {', '.join(players)} |",
                flush=True,
            )


if __name__ == "__main__":
    casts, arms = ([each for each in known if each in sys.argv] or known for known in (CASTS, ARMS))
    main(int(sys.argv[1]) if sys.argv[1:] else 200, casts, arms)
