import pytest

from rules.basics.phrase import term
from tests.rules.cthulhu.cellar import HIT, KNIFE, MISS, brawl, person, standoff
from tests.rules.table import refused

TOUGH = "DEX 10, HP 99"
STRONG = "STR 16, SIZ 16"
CLUB = "Large Club 50%"


@pytest.mark.parametrize(
    ("roll", "modifier", "outcome"),
    [(50, 0, "hit"), (51, 0, "miss"), (31, -20, "miss"), (99, 80, "hit"), (100, 80, "miss"), (1, -60, "miss")],
)
def test_a_roll_at_or_under_the_chance_hits_but_a_hundred_never_does(roll, modifier, outcome):
    table = brawl()
    table.attack("Ann", "Bob", dice=(roll,), modifier=modifier)
    assert table.fact("attack-roll", "outcome") == outcome


@pytest.mark.parametrize(("weapon", "chance"), [("Fighting Knife", 50), ("Butcher Knife", 25), ("Kopfstoß", 10)])
def test_each_weapon_has_its_own_skill_or_base_chance(weapon, chance):
    table = brawl(f"{KNIFE}; Butcher Knife")
    table.attack("Ann", "Bob", weapon, (MISS,))
    assert table.fact("attack-roll", "chance") == chance


def test_only_the_sheets_weapons_and_bare_hands_are_at_hand():
    with refused("unknown-weapon"):
        brawl().attack("Ann", "Bob", "Sabre")


@pytest.mark.parametrize(
    ("sheet", "dice", "damage"),
    [
        (f"{STRONG}; {KNIFE}", (2, 3), 7),
        (f"{STRONG}; Claws 50%, damage 1D6", (2,), 2),
        (f"{STRONG}; Claws 50%, damage 1D6+db", (2, 3), 5),
        (f"{STRONG}; Spear 50%, damage 1D6+db, thrown", (2, 3), 3),
        ("STR 6, SIZ 6; Fist 50%", (3, 1), 2),
        ("STR 6, SIZ 6; Fist 50%", (1, 6), 0),
    ],
)
def test_melee_adds_the_damage_bonus_and_a_throw_half_of_it(sheet, dice, damage):
    table = brawl(sheet, TOUGH)
    table.hit("Ann", "Bob", dice=dice)
    assert table["Bob"].hp == 99 - damage


def test_a_gun_adds_no_bonus():
    table = standoff(f"{STRONG}; .32 Revolver 50%")
    table.attack("Ann", "Bob", dice=(HIT, 5))
    assert table["Bob"].hp == 94


@pytest.mark.parametrize(
    ("total", "bonus"),
    [
        (12, "-1D6"), (13, "-1D4"), (16, "-1D4"), (17, "0"), (24, "0"), (25, "1D4"), (32, "1D4"), (33, "1D6"),
        (40, "1D6"), (41, "2D6"), (56, "2D6"), (57, "3D6"), (72, "3D6"), (73, "4D6"),
    ],
)  # fmt: skip
def test_the_damage_bonus_goes_by_strength_and_size(total, bonus):
    assert brawl(f"STR 10, SIZ {total - 10}")["Ann"].sheet.bonus == bonus


@pytest.mark.parametrize(("armor", "hp"), [(2, 97), (9, 99)])
def test_armour_is_subtracted_and_never_heals(armor, hp):
    table = brawl(KNIFE, f"{TOUGH}, Armor {armor}")
    table.hit("Ann", "Bob", dice=(2,))
    assert table["Bob"].hp == hp


@pytest.mark.parametrize(
    ("weapon", "modifier", "roll", "outcome"),
    [
        ("Rapier 54%", 0, 10, "impale"),
        ("Rapier 54%", 0, 11, "hit"),
        ("Rapier 55%", 0, 11, "impale"),
        ("Rapier 55%", -10, 10, "hit"),
        ("Sabre 55%", 0, 1, "hit"),
    ],
)
def test_a_pointed_weapon_impales_at_a_fifth_of_the_modified_chance(weapon, modifier, roll, outcome):
    table = brawl(weapon)
    table.attack("Ann", "Bob", dice=(roll,), modifier=modifier)
    assert table.fact("attack-roll", "outcome") == outcome


def test_an_impale_rolls_damage_twice_but_bonus_and_armour_once():
    table = brawl(f"{STRONG}; {KNIFE}", f"{TOUGH}, Armor 2")
    table.hit("Ann", "Bob", roll=10, dice=(1, 4, 3))
    assert table["Bob"].hp == 99 - (3 + 6 + 3 - 2)


@pytest.mark.parametrize(
    ("gun", "target", "dice", "damage"),
    [
        (".32 Revolver 50%", TOUGH, (3, 4), 7),
        (".32 Revolver 50%", f"{TOUGH}, immune to impales", (3,), 3),
        ("12-gauge Shotgun 50%", TOUGH, (1, 1, 1, 1), 4),
    ],
)
def test_guns_impale_but_for_shotguns_and_immune_targets(gun, target, dice, damage):
    table = standoff(gun, target)
    table.attack("Ann", "Bob", dice=(1, *dice))
    assert table["Bob"].hp == 99 - damage


def test_seven_damage_knock_out_twelve_hp_one_time_in_four_and_then_do_two():
    table = brawl(CLUB)
    table.hit("Ann", "Bob", knockout=1, dice=(7, 25))
    assert (table.fact("knockout", "chance"), table["Bob"].hp) == (25, 10)
    assert "condition-unconscious" in table.notes("Bob")


def test_a_failed_knockout_does_all_its_damage():
    table = brawl(CLUB)
    table.hit("Ann", "Bob", knockout=1, dice=(7, 26, 1))
    assert (table["Bob"].hp, table.row("Bob").down) == (5, False)


def test_a_knockout_sets_damage_after_armour_against_current_hp():
    table = brawl(CLUB, "Armor 2")
    table.adjust("Bob", hp="8")
    table.hit("Ann", "Bob", knockout=1, dice=(7, 1))
    assert (table.fact("knockout", "chance"), table["Bob"].hp) == (35, 7)


def test_the_immune_are_not_knocked_out():
    table = brawl(CLUB, person(10, "immune to knockouts"))
    table.hit("Ann", "Bob", knockout=1, dice=(5, 1))
    assert (table["Bob"].hp, table.row("Bob").down) == (7, False)


def test_a_knockout_needs_a_blunt_weapon_or_bare_hands():
    table = brawl()
    for weapon in ("Fighting Knife", "Grapple"):
        with refused("not-with-weapon", options=(term("knockout"),)):
            table.attack("Ann", "Bob", weapon, knockout=1)
    table.attack("Ann", "Bob", "Fist", (MISS,), knockout=1)
    assert table.fact("attacked", "knockout") is True


def test_effects_change_chance_and_armour():
    table = brawl(KNIFE, TOUGH)
    table.effect("Ann", chance=20)
    table.effect("Bob", chance=-15, armor=3)
    table.attack("Ann", "Bob", dice=(70,))
    table.move("dodge", "Bob", dice=(6, 4))
    assert (table.fact("dodge-roll", "chance"), table["Bob"].hp) == (5, 96)
