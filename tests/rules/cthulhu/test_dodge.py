import pytest

from rules import Leave
from tests.rules.cthulhu.cellar import HIT, KNIFE, MISS, REVOLVER, brawl, standoff
from tests.rules.table import refused


@pytest.mark.parametrize(("roll", "damage", "hp"), [(20, (), 12), (21, (1,), 9)])
def test_a_dodge_is_twice_dex_and_forfeits_the_attack_however_it_goes(roll, damage, hp):
    table = brawl()
    table.attack("Ann", "Bob", dice=(HIT,))
    assert [choice.label.facts for choice in table.choices("Bob")] == [{"chance": 20, "forfeits": True}, {}]
    table.move("dodge", "Bob", dice=(roll, *damage))
    assert table["Bob"].hp == hp
    with refused("forfeited"):
        table.attack("Bob", "Ann")
    assert "act" in table.verbs("Bob")


def test_there_is_one_dodge_a_round():
    table = brawl("Attacks 2; Fist 50%")
    table.attack("Ann", "Bob", dice=(HIT,))
    table.move("dodge", "Bob", dice=(1,))
    table.attack("Ann", "Bob", dice=(HIT, 2))
    assert table["Bob"].hp == 10
    table.new_round()
    table.attack("Ann", "Bob", dice=(HIT,))
    assert table.defending == "Bob"


def test_the_dodge_is_asked_for_after_a_failed_parry():
    table = brawl(parries=True)
    table.attack("Ann", "Bob", dice=(HIT, 26))
    assert (table.fact("parry-roll", "success"), table.defending) == (False, "Bob")


def test_nobody_is_asked_after_a_miss_or_after_attacking():
    table = brawl()
    table.attack("Ann", "Bob", dice=(MISS,))
    assert table.defending is None
    table.attack("Bob", "Ann", dice=(HIT, 2))
    assert table["Ann"].hp == 10


def test_the_house_rule_allows_a_dodge_after_attacking():
    table = brawl(dodge_after_attack=1)
    table.attack("Ann", "Bob", dice=(MISS,))
    table.attack("Bob", "Ann", dice=(HIT,))
    assert table.choices("Ann")[0].label.facts["forfeits"] is False


def test_a_dodge_costs_nothing_after_an_action_that_was_no_attack():
    table = brawl()
    table.move("act", "Ann")
    table.attack("Bob", "Ann", dice=(HIT,))
    dodge, take = table.choices("Ann")
    assert dodge.merit > take.merit


def test_a_bullet_cannot_be_dodged():
    table = standoff()
    table.attack("Ann", "Bob", dice=(HIT, 4))
    assert table["Bob"].hp == 95


def test_the_house_rule_allows_a_dodge_of_the_rounds_first_bullet_only():
    table = standoff(REVOLVER, dodge_first_bullet=1)
    table.hit("Ann", "Bob", dice=(4,))
    table.attack("Ann", "Bob", dice=(HIT, 4))
    assert table["Bob"].hp == 91
    table.new_round()
    table.attack("Ann", "Bob", dice=(HIT,))
    assert table.defending == "Bob"


def test_dodging_a_burst_escapes_only_its_first_bullet():
    table = standoff("Thompson 50%", dodge_first_bullet=1)
    table.attack("Ann", "Bob", burst=3, dice=(1, 3))
    table.move("dodge", "Bob", dice=(1, 1, 1))
    assert table["Bob"].hp == 93


def test_a_hit_is_called_off_when_the_gm_removes_its_attacker():
    table = brawl(KNIFE)
    table.attack("Ann", "Bob", dice=(HIT,))
    table.do(Leave("Ann", by_gm=True))
    assert (table.kinds, table.defending) == (["left", "attack-called-off"], None)
