import pytest

from tests.rules.invincibles.arena import FIGHTER, MISS, ONE_SUCCESS, RATINGS, duel
from tests.rules.table import refused

ARCS = [(0, 8), (120, 8), (121, 9), (210, 9), (270, 10), (315, 11), (316, 12), (360, 12)]


@pytest.mark.parametrize(("arc", "difficulty"), ARCS)
def test_an_attack_is_off_plus_skill_against_eight_plus_the_attackers_arc(arc, difficulty):
    table = duel()
    table.attack("Ann", "Bob", arc=arc)
    table.move("take", "Bob", dice=MISS)
    assert (table.fact("attack-pool", "count"), table.fact("attack-pool", "difficulty")) == (4, difficulty)


@pytest.mark.parametrize(("arc", "difficulty"), ARCS)
def test_the_defenders_arc_raises_only_his_own_difficulty(arc, difficulty):
    table = duel()
    table.attack("Ann", "Bob", from_=arc)
    table.move("parry", "Bob", dice=(*ONE_SUCCESS, 10, 10, 10))
    assert (table.fact("attack-pool", "difficulty"), table.fact("defence-pool", "difficulty")) == (8, difficulty)


def test_the_modifier_and_the_arc_leave_the_defender_alone():
    table = duel()
    table.attack("Ann", "Bob", modifier=1, arc=210)
    table.move("parry", "Bob", dice=(10, 9, 9, 9, 8, 1, 1))
    assert (table.fact("attack-pool", "difficulty"), table.fact("defence-pool", "difficulty")) == (10, 8)


def test_no_die_is_drawn_before_the_defender_declares():
    table = duel()
    table.attack("Ann", "Bob", dice=())
    assert table.defending == "Bob"
    with refused("defence-awaited", who="Bob"):
        table.move("act", "Ann")
    with refused("not-attacked"):
        table.move("parry", "Ann")


def test_the_defender_rolls_only_against_a_success():
    table = duel()
    table.attack("Ann", "Bob")
    table.move("parry", "Bob", dice=MISS)
    assert table.kinds == ["attack-pool", "defence-not-needed", "no-hit"]


@pytest.mark.parametrize("parry", [(8, 8, 1), (8, 8, 8)])
def test_as_many_successes_stop_the_attack(parry):
    table = duel()
    table.attack("Ann", "Bob")
    table.move("parry", "Bob", dice=(9, 9, 1, 1, *parry))
    assert (table.kinds[-1], table["Bob"].hp) == ("no-hit", 30)


def test_an_undefended_attack_still_needs_a_success():
    table = duel()
    table.attack("Ann", "Bob")
    table.move("take", "Bob", dice=(7, 7, 7, 7))
    assert (table["Bob"].hp, table.ap("Bob")) == (30, 5)


def test_two_net_successes_with_six_plus_one_do_the_twelve_of_the_worked_example():
    table = duel()
    table.attack("Ann", "Bob")
    table.move("parry", "Bob", dice=(8, 9, 10, 1, 8, 1, 1, 1, 2, 2, 5, 7, 8, 10, 10))
    assert (table.fact("damage-pool", "total"), table["Bob"].hp) == (12, 18)


def test_damage_written_with_strength_adds_it_to_the_dice():
    table = duel(f"{RATINGS}; Axe: skill 2, damage STR+2/+1")
    table.attack("Ann", "Bob")
    table.move("take", "Bob", dice=ONE_SUCCESS + (5,) * 7)
    assert table["Bob"].hp == 24


@pytest.mark.parametrize(("armor", "hp"), [(2, 16), (6, 20), (9, 20)])
def test_armour_is_subtracted_and_never_heals(armor, hp):
    table = duel(bob=f"{RATINGS}, HP 20, Armor {armor}")
    table.attack("Ann", "Bob")
    table.move("take", "Bob", dice=ONE_SUCCESS + (5,) * 7)
    assert table["Bob"].hp == hp


def test_at_no_hit_points_a_character_is_down_and_out_of_the_order():
    table = duel(bob=f"{RATINGS}, HP 6")
    table.attack("Ann", "Bob")
    table.move("take", "Bob", dice=ONE_SUCCESS + (5,) * 7)
    assert table.kinds[-1] == "went-down"
    with refused("target-down"):
        table.attack("Ann", "Bob")
    table.move("act", "Ann", cost=6)
    assert table.awaited is None
    with refused("is-down"):
        table.move("act", "Bob")
    table.new_round(4)
    assert table.row("Bob").down


def test_the_last_weapon_is_remembered():
    table = duel()
    table.adjust("Ann", ap="20")
    table.attack("Ann", "Bob", "bow", dice=(1, 1, 1))
    table.attack("Ann", "Bob", dice=(1, 1, 1))
    assert table.fact("attacked-for-ap", "weapon") == "Bow"


@pytest.mark.parametrize(
    ("code", "parts", "options"),
    [
        ("needs-target", ("",), {}),
        ("needs-target", ("Ann",), {}),
        ("unknown-name", ("Zed",), {}),
        ("unknown-weapon", ("Bob", "Axe"), {}),
        ("not-with-weapon", ("Bob", "Sword"), {"aim": 1}),
        ("not-with-weapon", ("Bob", "Bow"), {"arc": 210}),
        ("option-does-not-apply", ("Bob",), {"knockout": 1}),
        ("out-of-range", ("Bob",), {"arc": 361}),
        ("out-of-range", ("Bob",), {"modifier": 10_000}),
    ],
)
def test_a_malformed_attack_is_refused(code, parts, options):
    with refused(code):
        duel().attack("Ann", *parts, **options)


def test_nobody_attacks_without_a_weapon():
    table = duel(RATINGS, FIGHTER)
    assert table.verbs("Ann") == {"act", "wait"}
    with refused("no-weapon"):
        table.attack("Ann", "Bob")


@pytest.mark.parametrize("felled", ["Ann", "Bob"])
def test_an_attack_is_called_off_when_the_gm_fells_either_party(felled):
    table = duel()
    table.attack("Ann", "Bob")
    table.adjust(felled, hp="0")
    assert (table.kinds[-1], table.defending) == ("attack-called-off", None)
