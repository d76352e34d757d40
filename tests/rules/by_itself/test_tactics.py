"""Whom and with what a tactic attacks, and what Best makes of a defence."""

from random import Random

import pytest

import rules
from rules import Leave, RandomDice
from rules.defences import default_move
from rules.model.fight import Tactic
from rules.tactics import decide
from tests.rules.table import Table

FIGHTER = "OFF 4, DEF 3, Initiative [1]+40, HP 300; Spear: skill 2, damage 5/+0"


def skirmish(heroes=("Ann", "Bob", "Cy"), foes=3):
    table = Table("invincibles")
    for name in heroes:
        table.join(name, FIGHTER)
    table.npc("Orc", FIGHTER, count=foes)
    table.fight, _ = rules.apply(table.fight, rules.NewRound(), RandomDice(Random(1)))
    return table


def strike(table, who, target):
    table.adjust(who, ap="99")
    for move in (rules.Move("attack", who, target), rules.Move("take", target)):
        table.fight, _ = rules.apply(table.fight, move, RandomDice(Random(1)))
    table.adjust(who, ap="5")


def target_of(table, name, tactic):
    return decide(table.fight, name, Tactic(tactic)).target


def test_nearest_keeps_its_foe_or_else_takes_its_attacker_or_else_the_one_least_attacked():
    table = skirmish()
    strike(table, "Orc 1", "Cy")
    strike(table, "Ann", "Orc 1")
    strike(table, "Orc 2", "Ann")
    assert [target_of(table, name, "nearest") for name in ("Orc 1", "Orc 2", "Orc 3")] == ["Cy", "Ann", "Bob"]
    table.adjust("Cy", hp="0")
    assert target_of(table, "Orc 1", "nearest") == "Ann"


def test_a_side_spreads_out_from_the_first_blow():
    table = skirmish(foes=6)
    targets = [target_of(table, f"Orc {number + 1}", "nearest") for number in range(6)]
    assert sorted(targets) == ["Ann", "Ann", "Bob", "Bob", "Cy", "Cy"]


def test_weakest_knows_a_players_hit_points_and_of_an_npc_only_how_it_looks():
    table = skirmish()
    table.adjust("Bob", hp="299")
    assert target_of(table, "Orc 1", "weakest") == "Bob"
    for first, second, expected in (("110", "290", "Orc 1"), ("290", "110", "Orc 1"), ("101", "100", "Orc 2")):
        table.adjust("Orc 1", hp=first)
        table.adjust("Orc 2", hp=second)
        assert target_of(table, "Ann", "weakest") == expected


def test_hold_only_strikes_back():
    table = skirmish()
    strike(table, "Orc 1", "Ann")
    assert decide(table.fight, "Orc 1", Tactic("hold")).verb == "wait"
    strike(table, "Bob", "Orc 1")
    strike(table, "Cy", "Orc 1")
    assert target_of(table, "Orc 1", "hold") == "Cy"
    table.adjust("Cy", hp="0")
    assert target_of(table, "Orc 1", "hold") == "Bob"


@pytest.mark.parametrize(("hp", "action"), [("101", None), ("100", Leave("Orc 1", flees=True))])
def test_whoever_flees_does_so_once_the_table_sees_them_badly_wounded(hp, action):
    table = skirmish()
    table.adjust("Orc 1", hp=hp)
    assert decide(table.fight, "Orc 1", Tactic("ask", flees=True)) == action


def test_no_tactic_turns_on_its_own_side():
    assert decide(skirmish(heroes=()).fight, "Orc 1", Tactic("nearest")) is None


@pytest.mark.parametrize(
    ("system", "sheet", "weapon"),
    [
        ("invincibles", "OFF 4, Initiative [3]; Knife: skill 1, damage 2/+0; Axe: skill 3, damage 6/+2", "Axe"),
        ("invincibles", "OFF 4, Initiative [3]; Maul: skill 3, damage 7/+2, cost 9; Axe: skill 3, damage 6/+1", "Axe"),
        (
            "invincibles",
            "OFF 1, RNG 6, Initiative [3]; Knife: skill 1, damage 4/+0; Bow: skill 3, damage 4/+0, ranged",
            "Bow",
        ),
        ("cthulhu", "DEX 9, HP 9; Small Knife 25%", "Small Knife"),
        ("cthulhu", "DEX 9, HP 9; Small Knife 40%; .38 Revolver 50%", ".38 Revolver"),
        ("cthulhu", "DEX 9, HP 9; Sabre 70%; .22 Automatic 15%", "Sabre"),
        ("cthulhu", "DEX 9, HP 9", "Fist"),
    ],
)
def test_a_tactic_takes_its_best_weapon(system, sheet, weapon):
    table = Table(system)
    table.join("Ann", sheet)
    table.npc("Orc", sheet)
    assert decide(table.fight, "Orc", Tactic("nearest")).weapon == weapon


@pytest.mark.parametrize(("dodge", "hp", "verb"), [(20, 14, "take"), (70, 14, "dodge"), (20, 4, "dodge")])
def test_best_gives_up_an_attack_for_a_good_dodge_or_to_stay_standing(dodge, hp, verb):
    table = Table("cthulhu")
    table.join("Ann", f"DEX 5, HP {hp}, Dodge {dodge}%")
    table.npc("Orc", "DEX 9, HP 9; Sabre 70%")
    table.do(rules.NewRound())
    table.attack("Orc", "Ann", dice=(50, 99))
    assert default_move(table.fight, rules.prompt(table.fight)).verb == verb


@pytest.mark.parametrize(("system", "sheet"), [("invincibles", FIGHTER), ("cthulhu", "DEX 5, HP 12, Dodge 40%")])
def test_best_does_not_look_at_the_attackers_sheet(system, sheet):
    merits = set()
    for seed in range(10):
        table = Table(system)
        table.join("Ann", sheet)
        orc = f"OFF {3 * seed}, Initiative [1]+90; Axe: skill 1, damage {seed + 1}/+{seed}"
        table.npc("Orc", orc if system == "invincibles" else f"DEX 20, HP 9; Claws 90%, damage {seed + 1}D6")
        table.fight, _ = rules.apply(table.fight, rules.NewRound(), RandomDice(Random(1)))
        table.fight, _ = rules.apply(table.fight, rules.Move("attack", "Orc", "Ann"), rules.ScriptedDice(50, 99))
        merits.add(tuple(choice.merit for choice in table.choices("Ann")))
    assert len(merits) == 1 and table.defending == "Ann"
