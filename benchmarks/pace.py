"""How many days a fight takes, simulated through the real write path: `python -m benchmarks.pace [FIGHTS]`."""

import asyncio
import heapq
import sys
from itertools import count
from pathlib import Path
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from bot.engine.caller import THE_BOT, Caller
from bot.engine.clock import DAY, HOUR, Clock
from bot.engine.runner import Runner
from bot.jobs.characters import sheets
from bot.jobs.characters.sheets import Purpose
from bot.jobs.fight import defences, lifecycle, moves, plans, roster, settings
from bot.jobs.upkeep import deadlines
from bot.store import steps
from bot.store.database import Database
from rules import Move, RandomDice, choices, prompt
from rules.defences import BEST, choose_defence
from rules.reading import read_sheets
from rules.referee import is_down
from rules.roster import beaten_side

GM = 1
UTC_OFFSETS = {GM: 1, 2: 1, 3: 1, 4: -5, 5: 11}
LOOKS_AT, SPREAD, LIKELIHOOD, STAY = (8, 13, 21), HOUR, 0.8, 20 * 60
PLANNED_AHEAD = 2

SHEETS = {
    "invincibles": (
        ["OFF 5, DEF 4, Initiative [4]+2, HP 30, Armor 1, Dodge 2; Sword: skill 3, damage 6/+1"] * 4,
        "OFF 4, DEF 3, Initiative [3]+0, HP 20, Armor 1, Dodge 1; Spear: skill 2, damage 5/+0",
    ),
    "cthulhu": (
        [
            "STR 10, CON 12, SIZ 12, DEX 15, Dodge 40%; .38 Revolver 50%",
            "STR 14, CON 14, SIZ 14, DEX 12, Dodge 30%; Fighting Knife 55%",
            "STR 12, CON 12, SIZ 13, DEX 13, Dodge 35%; .45 Automatic 50%",
            "STR 15, CON 13, SIZ 15, DEX 9, Dodge 25%; Large Club 55%",
        ],
        "STR 11, CON 10, SIZ 12, DEX 11, Dodge 22%; Butcher Knife 35%",
    ),
}
NO_DEADLINES = {"remind-after": "0", "defence-deadline": "0", "turn-deadline": "0"}
ARMS = {
    "baseline": NO_DEADLINES,
    "orders and plans": {},
    "also automatic rounds": {"auto-rounds": "on"},
}


class VirtualClock(Clock):
    def wall(self):
        return 0.0


def look_ins(user, random):
    """When he looks in, for ever. Both arms of a fight meet the same people at the same times."""
    for day in count():
        times = [day * DAY + (hour - UTC_OFFSETS[user]) * HOUR + random.gauss(0, SPREAD) for hour in LOOKS_AT]
        yield from ((time, user) for time in sorted(times) if random.random() < LIKELIHOOD)


class Simulation:
    def __init__(self, database, system, arm, seed):
        self.system, self.arm, self.seed = system, arm, seed
        self.runner = Runner(database, VirtualClock(), RandomDice(Random(f"dice {seed}")))
        self.random = Random(f"targets {seed}")
        self.ahead = arm != "baseline"
        self.hand_overs, self.last_mover = 0, GM

    async def do(self, user, job, *args):
        caller = Caller(user, self.seed, self.seed)
        if await self.runner.write(caller, _posts, job, *args):
            self.hand_overs += user != self.last_mover
            self.last_mover = user
        self.table = await self.runner.read(caller, lambda request: request.table())

    async def set_up(self):
        players, npc = SHEETS[self.system]
        await self.do(GM, lifecycle.start, self.system)
        for user, sheet in enumerate(players, GM + 1):
            await self.do(
                user, sheets.enter, Purpose("keep", npc=False), read_sheets(self.system, sheet, f"Hero {user}")
            )
            await self.do(user, roster.join)
            if "Revolver" in sheet or "Automatic" in sheet:
                await self.do(user, moves.move, Move("ready", ""))
        await self.do(GM, sheets.enter, Purpose("add", npc=True, count=6), read_sheets(self.system, npc, "Foe"))
        await self.do(GM, settings.change, ARMS[self.arm])
        for user in UTC_OFFSETS:
            await self.do(user, defences.give, "", "best" if self.ahead else "ask")
        self.hand_overs, self.last_mover = 0, GM

    async def run(self):
        """Days from the opening of round 1 until a side is down, and hand-overs for each attack."""
        await self.set_up()
        clock, leaves, began = self.runner.clock, {}, None
        for time, user in heapq.merge(*(look_ins(user, Random(f"{user} {self.seed}")) for user in UTC_OFFSETS)):
            if time < DAY:
                continue
            await self.pass_time(time)
            leaves[user] = time + STAY
            while not self.over and await self.anyone_acts([user for user, until in leaves.items() if until >= time]):
                began = began or (clock.now() if self.table.fight.round else None)
            if self.over:
                break
        log = await self.runner.read(THE_BOT, lambda request: steps.between(request.db, self.table.id, 0, 10**9))
        attacks = sum(event.kind.startswith("attacked") for step in log for event in step.events)
        await self.do(GM, _close)
        return (log[-1].at - began) / DAY, self.hand_overs / attacks, self.table.fight.round

    @property
    def over(self):
        return bool(beaten_side(self.table.fight))

    async def pass_time(self, until):
        clock = self.runner.clock
        while (due := await self.runner.read(THE_BOT, _next_due)) is not None and due <= until:
            clock.skip(max(0, due - clock.now()))
            await deadlines.run_due(self.runner)
        clock.skip(max(0, until - clock.now()))
        self.table = await self.runner.read(Caller(GM, self.seed, self.seed), lambda request: request.table())

    async def anyone_acts(self, present):
        """One step by somebody who is there: what he is asked first, and then his plans."""
        table, fight = self.table, self.table.fight
        asked = prompt(fight)
        awaited = (fight.combatants[asked.who].owner or GM) if asked and not table.stalled else GM
        if awaited in present:
            if table.stalled:
                await self.do(GM, lifecycle.carry_on, table.id, table.prompt_id)
            elif not asked:
                await self.do(GM, lifecycle.new_round)
            elif asked.kind == "defence":
                await self.do(awaited, moves.move, choose_defence(BEST, choices(fight, asked.who)))
            else:
                await self.do(awaited, moves.move, self.turn(asked.who))
            return True
        for name, combatant in fight.combatants.items() if self.ahead and fight.round else ():
            if (user := combatant.owner or GM) in present and not is_down(fight, name):
                plan = plans.planned(table, name)
                if plan.stopped:
                    await self.do(user, plans.clear, name)
                    return True
                if len(plan.moves) < PLANNED_AHEAD:
                    await self.do(user, plans.add, Move("attack", name, self.target(name)))
                    return True
        return False

    def turn(self, name):
        """He attacks with the weapon on his sheet, and does what it takes to get it working again."""
        fight = self.table.fight
        weapon, offered = fight.combatants[name].sheet.weapons[0].name, [each.move for each in choices(fight, name)]
        if any(move.verb == "attack" and move.weapon == weapon for move in offered):
            return Move("attack", name, self.target(name), weapon)
        for verb in ("unjam", "reload", "attack", "wait"):
            for move in offered:
                if move.verb == verb:
                    return Move(verb, name, self.target(name), move.weapon) if verb == "attack" else move
        raise AssertionError(offered)

    def target(self, name):
        """The foe that he has already picked, else any."""
        fight = self.table.fight
        me = fight.combatants[name]
        foes = [
            each.name for each in fight.combatants.values() if each.side != me.side and not is_down(fight, each.name)
        ]
        picked = [move.target for move in plans.planned(self.table, name).moves] + [me.last_target]
        return next((each for each in picked if each in foes), None) or self.random.choice(foes)


def _posts(request, job, *args):
    job(request, *args)
    return request.posts


def _next_due(request):
    return request.db.execute("SELECT min(due) FROM fights WHERE due IS NOT NULL").fetchone()[0]


def _close(request):
    request.db.execute("UPDATE fights SET due = NULL")
    request.db.execute("DELETE FROM outbox")


async def main(fights_each):
    print("| System | Arm | Median days | 90th percentile | Hand-overs for each attack | Rounds | Times sooner |")
    print("|---|---|---|---|---|---|---|")
    for system in SHEETS:
        baseline = None
        for arm in ARMS:
            with TemporaryDirectory() as folder:
                async with Database(Path(folder) / "pace.db", Path(folder)) as database:
                    # Only virtual time is measured here.
                    await database.execute("PRAGMA synchronous = OFF")
                    runs = [await Simulation(database, system, arm, seed).run() for seed in range(1, fights_each + 1)]
            days, hand_overs, rounds = zip(*runs, strict=True)
            baseline = baseline or median(days)
            print(
                f"| {system} | {arm} | {median(days):.1f} | {quantiles(days, n=10)[-1]:.1f} "
                f"| {median(hand_overs):.2f} | {median(rounds):g} | {baseline / median(days):.1f} |",
                flush=True,
            )


if __name__ == "__main__":
    asyncio.run(main(int(sys.argv[1]) if sys.argv[1:] else 200))
