import pytest

import rules
from rules import Leave, Reveal
from tests.rules.cthulhu.cellar import HIT, MISS, REVOLVER, brawl, person
from tests.rules.invincibles.arena import FIGHTER, Arena, duel
from tests.rules.invincibles.arena import MISS as NO_SUCCESS
from tests.rules.table import refused


def stalked():
    table = duel()
    table.npc("Wolf", FIGHTER, hidden=True)
    return table


def test_a_hidden_npc_is_neither_announced_nor_listed_nor_rolled_for():
    table = stalked()
    assert table.heard == {}
    table.new_round(10, 5, force=True)
    assert (table.order, rules.view(table.fight).hidden) == (["Ann", "Bob"], ())
    assert [row.name for row in rules.view(table.fight, secrets=True).hidden] == ["Wolf"]
    with refused("unknown-name", names=("Ann", "Bob")):
        table.attack("Ann", "Wolf")


def test_a_revealed_npc_joins_as_a_latecomer():
    table = stalked()
    table.do(Reveal("wolf"), (7, 1))
    assert (list(table.heard), table.order) == (["revealed"], ["Ann", "Wolf", "Bob"])


def test_the_gm_changes_a_hidden_npc_unheard():
    table = stalked()
    table.adjust("Wolf", hp="-5", fleeing=True)
    assert (table.heard, table.fight.hidden["Wolf"].hp) == ({}, 25)
    table.do(Leave("Wolf", by_gm=True))
    assert (table.heard, table.fight.hidden) == ({}, {})


def test_an_ambush_comes_out_of_turn_and_is_paid_from_fresh_initiative():
    table = stalked()
    table.attack("Wolf", "Bob", dice=(3, 1))
    assert (table.kinds[0], table.ap("Wolf"), table.defending) == ("revealed", -1, "Bob")
    table.move("take", "Bob", dice=NO_SUCCESS)
    assert table.awaited == "Ann"


def test_a_hidden_npc_only_attacks_and_only_in_a_fight_that_awaits_no_defence():
    table = stalked()
    with refused("still-hidden"):
        table.move("act", "Wolf")
    table.attack("Ann", "Bob")
    with refused("defence-awaited"):
        table.attack("Wolf", "Bob")
    table = Arena()
    table.join("Ann", FIGHTER)
    table.npc("Wolf", FIGHTER, hidden=True)
    with refused("not-begun"):
        table.attack("Wolf", "Ann")


@pytest.mark.parametrize(("weapon", "dice", "hp"), [("Fist", (MISS,), 12), (".32 Revolver", (HIT, 2), 10)])
def test_an_ambush_in_cthulhu_needs_no_drawing_and_is_the_rounds_action(weapon, dice, hp):
    table = brawl()
    table.npc("Sniper", person(12, REVOLVER), hidden=True)
    table.attack("Sniper", "Bob", weapon, dice)
    assert table["Bob"].hp == hp
    table.move("act", "Ann")
    table.move("act", "Bob")
    assert table.awaited is None


def test_a_hidden_npc_gives_up_its_name_without_a_word():
    table = stalked()
    table.join("Wolf", FIGHTER, dice=(1, 1))
    assert list(table.heard) == ["joined", "initiative"]
    assert list(table.fight.hidden) == ["Wolf 2"]


def test_the_numbers_in_view_leave_no_gap_for_the_hidden():
    table = Arena()
    table.npc("Guard", FIGHTER, count=2, hidden=True)
    table.npc("Guard", FIGHTER, count=2)
    assert (table.order, sorted(table.fight.hidden)) == (["Guard 1", "Guard 2"], ["Guard 3", "Guard 4"])
