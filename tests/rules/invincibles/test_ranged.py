import pytest

from rules.basics.phrase import term
from tests.rules.invincibles.arena import RATINGS, duel
from tests.rules.table import refused

WIDE = (1, 1, 1)


def difficulty(table, **options):
    table.attack("Ann", "Bob", "Bow", dice=WIDE, **options)
    return table.fact("attack-pool", "difficulty")


@pytest.mark.parametrize(("metres", "expected"), [(0, 6), (3, 6), (4, 7), (12, 9)])
def test_each_whole_stretch_of_perception_adds_one_to_six(metres, expected):
    assert difficulty(duel(), distance=metres) == expected


def test_without_perception_only_a_shot_with_no_distance_is_possible():
    table = duel("RNG 1, Initiative [1]+0; Bow: skill 2, damage 5/+0, ranged")
    with refused("no-range-step"):
        difficulty(table, distance=5)
    assert difficulty(table) == 6


def test_a_weapons_own_range_step_replaces_perception():
    assert difficulty(duel(f"{RATINGS}; Bow: skill 2, damage 5/+0, range step 10"), distance=25) == 8


def test_aiming_trades_ap_for_difficulty_up_to_the_skill():
    table = duel()
    with refused("out-of-range", what=term("aim"), high=2):
        difficulty(table, aim=3)
    assert difficulty(table, aim=2, distance=12) == 7
    assert table.ap("Ann") == 4


def test_a_shot_allows_no_defence_and_does_damage_as_in_melee():
    table = duel()
    table.attack("Ann", "Bob", "Bow", dice=(5, 6, 7, 1, 1, 1, 1, 1, 1, 9))
    assert (table.defending, table["Bob"].hp) == (None, 21)


def test_a_thrown_weapon_allows_none_either():
    table = duel(f"{RATINGS}; Knife: skill 2, damage 2/+0, thrown")
    table.attack("Ann", "Bob", dice=WIDE)
    assert table.defending is None


def test_a_mystic_skill_works_as_a_dodge_against_projectiles():
    table = duel(bob=f"{RATINGS}, Deflect 3; Sword: skill 2, damage 6/+1")
    table.attack("Ann", "Bob", "Bow")
    with refused("cannot-parry-projectile"):
        table.move("parry", "Bob")
    table.move("dodge", "Bob", dice=(6, 1, 1, 8, 7, 7, 7))
    assert (table.fact("defence-pool", "successes"), table["Bob"].hp, table.ap("Bob")) == (1, 30, 4)


def test_the_fleeing_dodge_projectiles_also_in_later_rounds():
    table = duel()
    table.adjust("Bob", fleeing=True)
    table.new_round(10, 5, force=True)
    table.attack("Ann", "Bob", "Bow")
    assert table.verbs("Bob") == {"dodge", "take"}
    table.move("dodge", "Bob", dice=(6, 1, 1, 8, 1))
    assert table["Bob"].hp == 30
