import pytest

from tests.rules.invincibles.arena import FIGHTER, MISS, ONE_SUCCESS, RATINGS, duel
from tests.rules.table import refused

MONK = f"{RATINGS}; Kung Fu: skill 2, damage 3/+0, unarmed parry"


@pytest.mark.parametrize(("verb", "dice"), [("parry", 3), ("dodge", 2)])
def test_a_defence_is_def_plus_its_skill_and_the_only_one_for_that_blow(verb, dice):
    table = duel()
    table.attack("Ann", "Bob")
    table.move(verb, "Bob", dice=ONE_SUCCESS + (1,) * dice + (1,) * 7)
    assert table.fact("defence-pool", "count") == dice
    with refused("not-attacked"):
        table.move("dodge", "Bob")


@pytest.mark.parametrize(
    "weapon",
    ["Fist: skill 2, damage 3/+0", "Bow: skill 2, damage 5/+0, ranged", "Whip: skill 2, damage 3/+0, no parry"],
)
def test_a_parry_needs_a_fit_weapon(weapon):
    table = duel(bob=f"{RATINGS}; {weapon}")
    table.attack("Ann", "Bob")
    assert table.verbs("Bob") == {"dodge", "take"}
    with refused("cannot-parry"):
        table.move("parry", "Bob")


def test_the_best_weapon_parries_unless_another_is_named():
    table = duel(bob=f"{FIGHTER}; Staff: skill 4, damage 3/+0")
    table.attack("Ann", "Bob")
    with refused("unfit-to-parry"):
        table.move("parry", "Bob", weapon="Bow")
    table.move("parry", "Bob", dice=ONE_SUCCESS + (8,) * 5)
    assert table.fact("defence-pool", "weapon") == "Staff"
    table.attack("Ann", "Bob")
    table.move("parry", "Bob", weapon="sword", dice=ONE_SUCCESS + (8,) * 3)
    assert table.fact("defence-pool", "weapon") == "Sword"


@pytest.mark.parametrize(
    ("verbs", "any_first", "prices"),
    [
        ("parry dodge dodge parry", 0, [0, 1, 2, 3]),
        ("dodge parry dodge", 0, [1, 0, 2]),
        ("dodge parry dodge", 1, [0, 1, 2]),
    ],
)
def test_defences_cost_one_more_each_time_but_for_the_free_one(verbs, any_first, prices):
    table = duel(any_first_defence_free=any_first)
    assert [table.price_of(verb) for verb in verbs.split()] == prices


def test_an_unarmed_parry_is_not_the_free_one():
    table = duel(bob=MONK)
    assert [table.price_of("parry") for _ in range(2)] == [1, 2]


def test_prices_start_afresh_each_round():
    table = duel()
    assert [table.price_of("parry") for _ in range(3)] == [0, 1, 2]
    table.new_round(5, 5, force=True)
    assert [table.price_of("parry") for _ in range(2)] == [0, 1]


def test_the_choices_show_the_prices():
    table = duel()
    table.attack("Ann", "Bob")
    assert [(each.move.verb, each.cost) for each in table.choices("Bob")] == [("parry", 0), ("dodge", 1), ("take", 0)]


@pytest.mark.parametrize(("when_rolled", "ap", "next_parry"), [(0, 4, 2), (1, 5, 0)])
def test_a_defence_is_paid_on_declaring_unless_the_house_rule_waits_for_its_roll(when_rolled, ap, next_parry):
    table = duel(pay_when_rolled=when_rolled)
    for verb in ("dodge", "parry"):
        table.attack("Ann", "Bob")
        table.move(verb, "Bob", dice=MISS)
    assert table.ap("Bob") == ap
    assert table.price_of("parry") == next_parry


def test_a_rolled_defence_is_paid_under_the_house_rule_too():
    assert duel(pay_when_rolled=1).price_of("dodge") == 1
