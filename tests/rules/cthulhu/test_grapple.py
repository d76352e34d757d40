import pytest

from rules import Leave
from tests.rules.cthulhu.cellar import HIT, KNIFE, REVOLVER, brawl, person
from tests.rules.table import refused

WRESTLER = "STR 16, SIZ 16; Grapple 50%"


def hold(ann=WRESTLER, bob="STR 12", cy=None, **settings):
    table = brawl(ann, bob, cy, **settings)
    table.hit("Ann", "Bob", "Grapple")
    return table


def held(table, name="Bob"):
    return "condition-held" in table.notes(name)


def test_an_undefended_grapple_holds_and_does_no_damage():
    table = hold()
    assert (held(table), table["Bob"].hp) == (True, 12)


def test_a_dodged_grapple_holds_nobody():
    table = brawl(WRESTLER)
    table.attack("Ann", "Bob", "Grapple", (HIT,))
    table.move("dodge", "Bob", dice=(1,))
    assert not held(table)


def test_the_held_neither_attack_nor_parry_nor_dodge():
    table = hold(cy=KNIFE)
    with refused("is-held", holder="Ann"):
        table.attack("Bob", "Ann")
    table.move("parry", "Bob", "Cy")
    table.new_round()
    table.move("wait", "Ann")
    table.move("wait", "Bob")
    table.attack("Cy", "Bob", dice=(HIT, 1))
    assert table["Bob"].hp == 9


@pytest.mark.parametrize(("dice", "hp"), [((50, 2, 3), 7), ((51,), 12)])
def test_hurting_is_a_grapple_roll_for_a_d6_and_the_bonus(dice, hp):
    table = hold()
    table.new_round()
    table.move("hurt", "Ann", dice=dice)
    assert (table["Bob"].hp, held(table), table.awaited) == (hp, True, "Bob")


def test_a_holder_who_is_held_himself_cannot_hurt():
    table = hold(cy="Grapple 50%")
    table.move("wait", "Bob")
    table.attack("Cy", "Ann", "Grapple", (HIT,))
    table.new_round()
    assert "hurt" not in table.verbs("Ann")
    with refused("is-held", holder="Cy"):
        table.move("hurt", "Ann")


def test_hurting_waits_for_phase_two_and_costs_a_gun_its_readiness():
    table = hold(f"{WRESTLER}; {REVOLVER}")
    table.new_round()
    table.move("ready", "Ann")
    table.new_round()
    with refused("only-shots"):
        table.move("hurt", "Ann")
    table.move("wait", "Ann")
    table.move("hurt", "Ann", dice=(99,))
    table.new_round()
    assert table.phase == 2


def test_letting_go_is_free():
    table = hold()
    table.new_round()
    table.move("release", "Ann")
    assert (held(table), table.awaited) == (False, "Ann")
    with refused("not-holding"):
        table.move("hurt", "Ann")


@pytest.mark.parametrize(("bob", "roll", "still_held"), [("STR 12", 30, False), ("STR 12", 31, True), ("", 21, True)])
def test_breaking_free_is_str_against_str(bob, roll, still_held):
    table = hold(bob=bob)
    table.move("escape", "Bob", dice=(roll,))
    assert table.fact("break-free", "chance") == (30 if bob else 20)
    assert (held(table), table.awaited) == (still_held, None)


def test_the_hold_ends_when_the_holder_falls():
    table = hold()
    table.adjust("Ann", unconscious=True)
    assert not held(table)


def test_a_holder_who_leaves_and_comes_back_has_let_go():
    table = hold()
    table.do(Leave("Ann"))
    table.join("Ann", person(15))
    assert not held(table)


def test_the_gm_frees_the_held_from_every_holder():
    table = hold(cy="Grapple 50%")
    table.move("wait", "Bob")
    table.attack("Cy", "Bob", "Grapple", (HIT,))
    table.adjust("Bob", held=False)
    assert not held(table)
