"""How often a side wins with each way of defending: `python -m benchmarks.defences [FIGHTS]`.

Each fight has sheets and numbers of its own, and is played once for each way from one seed. The foes defend as Best.
"""

import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from math import sqrt
from random import Random
from statistics import fmean, stdev

import rules
from rules.defences import StandingDefence, choose_defence, default_move
from rules.systems import SYSTEMS

NUMBERS = [(1, 1), (1, 2), (2, 1), (2, 2), (2, 3), (3, 2), (3, 3), (4, 4), (4, 6), (2, 5), (4, 1)]
CTHULHU_WEAPONS = [
    "Butcher Knife",
    "Fighting Knife",
    "Large Club",
    "Sabre",
    "Wood Axe",
    "Fist",
    ".38 Revolver",
    ".45 Automatic",
]


def invincibles_sheet(random, power):
    def rating(usual):
        return max(0, round(usual + power + random.uniform(-2, 2)))

    some, hp = random.randint, max(8, round(26 + 6 * power + random.uniform(-8, 8)))
    name, flag = random.choice([("Sword", "")] * 6 + [("Bow", ", ranged"), ("Claws", ", no parry")])
    return (
        f"OFF {rating(4)}, DEF {rating(4)}, RNG {rating(2)}, Initiative [{some(2, 5)}]+{some(0, 3)}, HP {hp},"
        f" Armor {some(0, 3)}, Dodge {some(0, 4)}; {name}: skill {some(1, 4)}, damage {some(3, 7)}/+{some(0, 2)}{flag}"
    )


def cthulhu_sheet(random, power):
    def attribute():
        return max(4, round(12 + 1.5 * power + random.uniform(-4, 4)))

    some, chance = random.randint, max(15, min(95, round(50 + 10 * power + random.uniform(-15, 15))))
    return (
        f"STR {attribute()}, CON {attribute()}, SIZ {attribute()}, DEX {some(6, 18)}, Dodge {some(15, 90)}%,"
        f" Armor {random.choice([0, 0, 1, 2])}; {random.choice(CTHULHU_WEAPONS)} {chance}%"
    )


SHEETS = {"invincibles": invincibles_sheet, "cthulhu": cthulhu_sheet}


def skirmish(system, seed):
    """The fewer a side has, the stronger each of them is, so that most fights could go either way."""
    random, fight = Random(f"sheets {seed}"), rules.new_fight(system)
    heroes, foes = random.choice(NUMBERS)
    edge, dice = (foes - heroes) / (foes + heroes) * 3, rules.RandomDice(random)
    for number in range(heroes):
        sheet = rules.read_sheet(system, SHEETS[system](random, edge))
        fight, _ = rules.apply(fight, rules.Join(f"Hero {number}", sheet, owner=1), dice)
    sheet = rules.read_sheet(system, SHEETS[system](random, -edge))
    return rules.apply(fight, rules.AddNpcs("Foe", sheet, foes), dice)[0]


def fixed(mode, cap, fight, prompt):
    """Whoever would be asked takes the blow. `most dice` is a parry or a dodge, whichever has more."""
    choices = rules.choices(fight, prompt.who)
    if mode == "most dice":
        affordable = [each for each in choices if cap is None or each.cost <= cap]
        return max(affordable, key=lambda each: (each.label.facts.get("count", -1), -each.cost)).move
    if mode == "dodge if free":
        mode = "take" if choices[0].label.facts["forfeits"] else "dodge"
    return choose_defence(StandingDefence(mode, cap), choices) or rules.Move("take", prompt.who)


def ways(system):
    caps = (None, *SYSTEMS[system].DEFENCE_CAPS)
    modes = ("parry", "dodge", "most dice") if caps[1:] else ("dodge", "dodge if free")
    return [
        ("best", None),
        ("take", None),
        *((mode, cap) for mode in modes for cap in caps if (mode, cap) != ("dodge", 0)),
    ]


def wins(system, seed):
    """For each way, whether the heroes win this fight."""
    start, results = skirmish(system, seed), []
    for mode, cap in ways(system):

        def defend(fight, prompt, mode=mode, cap=cap):
            return default_move(fight, prompt) if fight.combatants[prompt.who].npc else fixed(mode, cap, fight, prompt)

        fight, _ = rules.play_to_end(start, rules.RandomDice(Random(f"dice {seed}")), 30, defend)
        results.append(all(row.down for row in rules.view(fight).rows if row.npc))
    return results


def main(fights):
    print("| Game | Defence | Wins | Behind Best, with its standard error |\n|---|---|---|---|")
    with ProcessPoolExecutor() as workers:
        for system in SHEETS:
            results = list(workers.map(partial(wins, system), range(fights), chunksize=50))
            for place, (mode, cap) in enumerate(ways(system)):
                gaps = [100 * (each[0] - each[place]) for each in results]
                name = mode if cap is None else f"{mode}, up to {cap} AP"
                share = fmean(each[place] for each in results)
                print(f"| {system} | {name} | {share:.1%} | {fmean(gaps):.1f} ± {stdev(gaps) / sqrt(fights):.1f} |")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 4000)
