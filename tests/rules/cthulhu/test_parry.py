import pytest

from tests.rules.cthulhu.cellar import HIT, KNIFE, MISS, REVOLVER, brawl, gather, standoff
from tests.rules.table import refused

SABRE = "Sabre 60%"


def foe_of(table, name):
    return table.notes(name).get("note-parry", {}).get("foe")


def test_a_parry_rolls_by_itself_and_leaves_the_attack():
    table = brawl(KNIFE, SABRE, parries=True)
    table.attack("Ann", "Bob", dice=(HIT, 60, 1))
    assert (table["Bob"].hp, table.defending) == (12, None)
    assert "attack" in table.verbs("Bob")


def test_there_is_one_parry_a_round():
    table = brawl("Attacks 2; Fist 50%", SABRE, parries=True)
    table.attack("Ann", "Bob", dice=(HIT, 1))
    table.attack("Ann", "Bob", dice=(HIT,))
    assert table.defending == "Bob"


def test_only_the_named_foe_is_parried_in_this_round_and_the_next():
    table = gather(KNIFE, SABRE, KNIFE, parries=True)
    table.move("parry", "Bob", "Cy")
    for _ in range(2):
        table.new_round()
        table.hit("Ann", "Bob", dice=(1,))
        table.move("wait", "Bob")
        table.attack("Cy", "Bob", dice=(HIT, 1, 1))
        assert table.fact("parry-roll", "success")


def test_a_new_naming_counts_at_once_only_before_the_rounds_first_action():
    table = brawl(KNIFE, SABRE, KNIFE, parries=True)
    table.move("parry", "Bob", "Cy")
    assert foe_of(table, "Bob") == "Cy"
    table.move("act", "Ann")
    table.move("parry", "Bob", "Ann")
    assert (table.fact("parry-named", "later"), foe_of(table, "Bob")) == (True, "Cy")
    table.new_round()
    assert foe_of(table, "Bob") == "Ann"


def test_the_bot_names_the_last_attacker_else_the_last_target_else_the_only_foe():
    table = brawl(KNIFE, SABRE, KNIFE, parries=True)
    assert foe_of(table, "Bob") is None
    table.attack("Ann", "Bob", dice=(MISS,))
    table.attack("Bob", "Cy", dice=(MISS,))
    table.new_round()
    assert [foe_of(table, name) for name in ("Ann", "Bob", "Cy")] == ["Bob", "Ann", "Bob"]
    table.adjust("Bob", hp="1")
    assert [foe_of(table, name) for name in ("Ann", "Cy")] == ["Cy", "Ann"]


def test_the_house_rule_parries_whoever_hits_first():
    table = gather(KNIFE, SABRE, KNIFE, parries=True, parry_first_hit=1)
    table.move("parry", "Bob", "Cy")
    table.new_round()
    table.attack("Ann", "Bob", dice=(HIT, 1, 1))
    assert table.fact("parry-roll", "success")


def test_whoever_declines_does_not_parry_even_under_the_house_rule():
    table = brawl(KNIFE, SABRE, parry_first_hit=1)
    table.attack("Ann", "Bob", dice=(HIT,))
    assert table.defending == "Bob"


@pytest.mark.parametrize(
    ("attack", "has", "parries_with"),
    [
        ("Fist", "", "Fist"),
        ("Fist", SABRE, "Sabre"),
        ("Fighting Knife", "Kick 90%", "Grapple"),
        ("Fighting Knife", "Small Knife 90%", "Grapple"),
        ("Fighting Knife", "Rapier 40%; Sabre 60%; .32 Revolver 90%", "Sabre"),
    ],
)
def test_the_best_fit_skill_parries_but_never_a_gun_unasked(attack, has, parries_with):
    table = brawl(KNIFE, has, parries=True)
    table.attack("Ann", "Bob", attack, (HIT, 99))
    assert table.fact("parry-roll", "weapon") == parries_with


def test_the_named_weapon_parries_if_it_is_fit():
    table = brawl(KNIFE, f"{SABRE}; Rapier 40%; Small Knife 90%", parries=True)
    with refused("unfit-to-parry"):
        table.move("parry", "Bob", "Ann", "Small Knife")
    table.move("parry", "Bob", "Ann", "rapier")
    table.attack("Ann", "Bob", dice=(HIT, 41))
    assert (table.fact("parry-roll", "weapon"), table.fact("parry-roll", "success")) == ("Rapier", False)


def test_a_bullet_is_never_parried():
    table = standoff(REVOLVER, SABRE, parries=True, parry_first_hit=1)
    table.attack("Ann", "Bob", dice=(HIT, 3))
    assert table["Bob"].hp == 9


def test_a_thrown_weapon_is_dodged_and_not_parried():
    table = brawl("Spear 50%, damage 1D6, thrown", SABRE, parries=True)
    table.attack("Ann", "Bob", dice=(HIT,))
    assert table.defending == "Bob"


def test_a_weapon_wears_until_it_breaks_and_the_excess_gets_through():
    table = brawl(KNIFE, f"{SABRE}, HP 8", parries=True)
    table.attack("Ann", "Bob", dice=(HIT, 1, 3))
    assert (table.fact("weapon-worn", "left"), table["Bob"].hp) == (3, 12)
    table.new_round()
    table.attack("Ann", "Bob", dice=(HIT, 1, 3))
    assert (table.fact("weapon-broke", "excess"), table["Bob"].hp) == (2, 10)
    with refused("weapon-broken"):
        table.attack("Bob", "Ann", "Sabre")
    table.new_round()
    table.attack("Ann", "Bob", dice=(HIT, 99))
    assert table.fact("parry-roll", "weapon") == "Grapple"


def test_a_fist_does_a_weapon_no_harm():
    table = brawl("", SABRE, parries=True)
    table.attack("Ann", "Bob", dice=(HIT, 1))
    assert table.kinds[-1] == "parry-roll"


def test_a_gun_that_parries_does_not_fire_in_that_round():
    table = gather(KNIFE, REVOLVER, parries=True)
    table.move("ready", "Bob")
    table.move("parry", "Bob", "Ann", ".32 Revolver")
    table.new_round()
    table.move("wait", "Bob")
    table.attack("Ann", "Bob", dice=(HIT, 50, 1))
    with refused("gun-parried"):
        table.attack("Bob", "Ann")


@pytest.mark.parametrize("target", ["", "Bob"])
def test_a_naming_needs_someone_else(target):
    with refused("parry-needs-foe"):
        brawl().move("parry", "Bob", target)
