import pytest

from rules import Leave, NewRound
from tests.rules.invincibles.arena import FIGHTER, MISS, RATINGS, Arena, duel
from tests.rules.table import refused


def test_initiative_is_a_ten_roll_plus_the_flat_part():
    table = Arena()
    table.join("Ann", "Initiative [4]+2")
    table.do(NewRound(), (3, 10, 10, 4, 1))
    assert table.ap("Ann") == 13


def test_whoever_has_most_ap_acts_even_twice_running():
    table = duel()
    turns = []
    while table.awaited:
        turns.append(table.awaited)
        table.move("act", table.awaited)
    assert turns == ["Ann", "Ann", "Bob", "Ann", "Bob"]
    assert (table.ap("Ann"), table.ap("Bob")) == (-2, -3)


def test_a_paid_defence_changes_who_is_next():
    table = Arena().begin(Ann=10, Bob=8, Cy=8)
    table.attack("Ann", "Bob")
    table.move("dodge", "Bob", dice=MISS)
    assert table.awaited == "Cy"
    assert table.order == ["Cy", "Bob", "Ann"]


def test_the_turn_follows_the_gms_change_of_ap():
    table = duel()
    table.adjust("Bob", ap="+6")
    assert table.awaited == "Bob"


@pytest.mark.parametrize(
    ("ann", "bob", "dice", "first"),
    [
        ("[1]+3", "[2]+0", (4, 999, 7, 7, 1), "Bob"),
        ("[1]+0", "[1]+2", (7, 999, 5, 1), "Bob"),
        ("[1]+0", "[1]+0", (7, 1, 7, 2), "Bob"),
        ("[1]+0", "[1]+0", (7, 2, 7, 1), "Ann"),
    ],
)
def test_ties_go_to_more_dice_then_the_flat_part_then_the_lot(ann, bob, dice, first):
    table = Arena()
    table.join("Ann", f"Initiative {ann}")
    table.join("Bob", f"Initiative {bob}")
    table.do(NewRound(), dice)
    assert table.ap("Ann") == table.ap("Bob") == 7
    assert table.awaited == first


def test_the_lot_is_drawn_anew_each_round():
    table = Arena().begin(Ann=7, Bob=7)
    assert table.awaited == "Ann"
    table.do(NewRound(force=True), (7, 1, 7, 2))
    assert table.awaited == "Bob"


def test_one_ap_is_enough_to_act_and_none_leaves_only_defences():
    table = Arena().begin(Ann=2, Bob=1)
    table.move("act", "Ann")
    with refused("not-your-turn", who="Bob"):
        table.move("act", "Ann")
    table.attack("Bob", "Ann")
    assert table.ap("Bob") == -3
    assert table.verbs("Ann") == {"parry", "dodge", "take"}


def test_a_simple_action_costs_four_or_what_is_named():
    table = duel()
    table.move("act", "Ann", cost=1)
    assert table.ap("Ann") == 9
    table.move("act", "Ann", say="draws")
    assert table.ap("Ann") == 5
    assert table.heard == {"acted-for-ap": {"who": "Ann", "say": "draws", "cost": 4}}


def test_only_the_gm_grants_a_free_action():
    table = duel()
    with refused("free-action"):
        table.move("act", "Ann", cost=0)
    with refused("out-of-range"):
        table.move("act", "Ann", cost=-1, by_gm=True)
    table.move("act", "Ann", cost=0, by_gm=True)
    assert table.ap("Ann") == 10


@pytest.mark.parametrize(
    ("own", "rule", "cost"), [("", {}, 4), ("", {"attack_cost": 3}, 3), (", AP 6", {"attack_cost": 3}, 6)]
)
def test_an_attack_costs_the_weapons_ap_or_the_house_rules(own, rule, cost):
    table = duel(f"{RATINGS}; Maul: skill 2, damage 6/+1{own}", **rule)
    assert table.choices("Ann")[0].cost == cost
    table.attack("Ann", "Bob")
    assert table.ap("Ann") == 10 - cost


def test_debts_carry_into_the_next_round():
    table = Arena().begin(Ann=4, Bob=1)
    table.move("act", "Ann")
    table.move("act", "Bob")
    assert table.awaited is None
    with refused("round-over"):
        table.move("act", "Ann")
    table.new_round(6, 8)
    assert (table.ap("Ann"), table.ap("Bob")) == (6, 5)


def test_a_new_round_waits_for_those_who_can_act_unless_forced():
    table = duel()
    table.adjust("Bob", ap="=-2")
    with refused("round-not-over", who="Ann"):
        table.new_round()
    table.new_round(3, 9, force=True)
    assert (table.ap("Ann"), table.ap("Bob")) == (3, 7)


def test_not_even_force_opens_a_round_over_an_awaited_defence():
    table = duel()
    table.attack("Ann", "Bob")
    with refused("defence-awaited", who="Bob"):
        table.new_round(force=True)


def test_a_latecomer_rolls_on_joining():
    table = Arena().begin(Ann=6)
    table.join("Bob", FIGHTER, dice=(9, 1))
    assert (table.awaited, table.ap("Bob")) == ("Bob", 9)


def test_nothing_is_done_before_round_one():
    table = Arena()
    with refused("nobody-here"):
        table.new_round()
    table.join("Ann", FIGHTER)
    with refused("not-begun"):
        table.move("act", "Ann")


def test_leaving_hands_the_turn_on():
    table = duel()
    table.do(Leave("Ann"))
    assert table.awaited == "Bob"
