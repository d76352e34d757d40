from rules import NewRound
from rules.basics.phrase import term
from rules.model.actions import ChangeSheet
from tests.rules.invincibles.arena import FIGHTER, ONE_SUCCESS, RATINGS, Arena, duel
from tests.rules.table import refused


def test_effects_change_the_dice_and_difficulty_of_attack_and_defence_but_not_of_damage():
    table = duel()
    table.effect("Ann", dice=1, difficulty=-2)
    table.effect("Bob", dice=-2, difficulty=1)
    table.attack("Ann", "Bob")
    table.move("parry", "Bob", dice=(6, 5, 5, 5, 5, 8, *(3,) * 7))
    assert (table.fact("attack-pool", "successes"), table.fact("defence-pool", "successes")) == (1, 0)
    assert table["Bob"].hp == 26


def test_an_effect_adds_armour():
    table = duel()
    table.effect("Bob", armor=4)
    table.attack("Ann", "Bob")
    table.move("take", "Bob", dice=ONE_SUCCESS + (5,) * 7)
    assert table["Bob"].hp == 28


def test_an_initiative_effect_lasts_for_as_many_rolls_as_it_has_rounds():
    table = Arena().begin(Ann=5)
    table.effect("Ann", initiative=3)
    table.new_round(5, force=True)
    assert table.ap("Ann") == 8
    table.new_round(5, force=True)
    assert table.ap("Ann") == 5


def test_an_effect_adds_initiative_dice():
    table = Arena()
    table.join("Ann", FIGHTER)
    table.effect("Ann", initiative_dice=2)
    table.do(NewRound(), (10, 10, 10, 1))
    assert table.ap("Ann") == 12


def test_ap_given_before_round_one_are_added_to_the_first_roll():
    table = Arena()
    table.join("Ann", FIGHTER)
    table.adjust("Ann", ap="+3")
    table.new_round(5)
    assert table.ap("Ann") == 8


def bob_missed_a_round():
    table = duel()
    table.adjust("Bob", hp="0")
    table.new_round(3, force=True)
    return table


def test_someone_healed_after_missing_initiative_rolls_as_a_latecomer():
    table = bob_missed_a_round()
    table.adjust("Bob", hp="+5", dice=(7, 1))
    assert (table.awaited, table.ap("Bob")) == ("Bob", 7)


def test_someone_raised_by_a_tougher_sheet_rolls_too():
    table = bob_missed_a_round()
    table.do(ChangeSheet("Bob", table.sheet(f"{RATINGS}, HP 40")), (7, 1))
    assert (table["Bob"].hp, table.ap("Bob")) == (10, 7)


def test_the_other_systems_values_are_refused():
    table = duel()
    with refused("option-does-not-apply", options=(term("san"),)):
        table.adjust("Ann", san="-1")
    with refused("option-does-not-apply", options=(term("weapon"),)):
        table.adjust("Ann", hp="-1", weapon="Sword")
    with refused("option-does-not-apply", options=(term("chance"),)):
        table.effect("Ann", chance=10)
    with refused("not-in-this-system"):
        table.move("reload", "Ann")
