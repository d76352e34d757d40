import pytest

from rules.basics.phrase import term
from tests.rules.invincibles.arena import RATINGS, duel
from tests.rules.table import refused


def with_strength(dice, **house_rules):
    return duel(f"Initiative [1]+0, Strength {dice}", **house_rules)


@pytest.mark.parametrize(
    ("faces", "ap"),
    [((3, 4, 5, 6, 7), 7), ((2, 4, 5, 7, 9, 10, 10, 10), 12), ((10, 9), 10), ((1,), 1), ((), 0)],
)
def test_a_ten_roll_is_the_highest_die_or_nine_plus_the_tens(faces, ap):
    table = duel()
    table.join("Cy", f"Initiative [{len(faces)}]+0", dice=(*faces, 1))
    assert table.ap("Cy") == ap


@pytest.mark.parametrize(
    ("difficulty", "faces", "successes"),
    [
        (8, (1, 7, 8, 9, 10), 3),
        (8, (1, 1, 1, 8), 1),
        (10, (9, 10, 10), 2),
        (1, (1, 2), 1),
        (11, (9, 10, 10, 10), 2),
        (12, (10, 10, 10), 1),
        (13, (10, 10), 0),
        (8, (), 0),
    ],
)
def test_a_pool_counts_the_dice_that_reach_the_difficulty(difficulty, faces, successes):
    table = with_strength(len(faces))
    table.check("Ann", "Strength", faces, difficulty=difficulty)
    assert table.fact("checked-pool", "successes") == successes


def test_the_house_rule_caps_difficulty_at_ten():
    table = with_strength(3, cap_difficulty=1)
    table.check("Ann", "Strength", (9, 10, 10), difficulty=13)
    assert (table.fact("checked-pool", "difficulty"), table.fact("checked-pool", "successes")) == (10, 2)


def test_a_missing_skill_counts_nothing():
    table = duel("OFF 2, Initiative [1]+0; Club: damage 1/+0", "DEF 3, Initiative [1]+0")
    table.attack("Ann", "Bob")
    table.move("dodge", "Bob", dice=(8, 1, 8, 1, 1))
    assert (table.fact("attack-pool", "count"), table.fact("defence-pool", "count")) == (2, 3)


def test_no_pool_grows_past_a_hundred_dice():
    table = with_strength(90)
    table.effect("Ann", dice=50)
    table.check("Ann", "Strength", (8,) * 100)
    assert table.fact("checked-pool", "successes") == 100


def test_a_check_adds_up_ratings_and_is_against_eight():
    table = duel(f"{RATINGS}, Climbing 2")
    table.check("Ann", "stärke + climb", (7, 7, 7, 8, 9, 10))
    assert table.heard["checked-pool"]["what"] == "Strength + Climbing"
    assert table.fact("checked-pool", "successes") == 3


def test_a_check_takes_a_modifier():
    table = with_strength(2)
    table.check("Ann", "Strength", (6, 5), modifier=-2)
    assert table.fact("checked-pool", "successes") == 1


def test_a_check_refuses_what_it_cannot_use():
    table = duel()
    with refused("unknown-skill"):
        table.check("Ann", "Cooking")
    with refused("option-does-not-apply", options=(term("against"), term("loss"))):
        table.check("Ann", "Strength", loss="0/1", against=3)
