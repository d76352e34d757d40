import pytest

from rules.model.actions import ChangeSheet
from tests.rules.invincibles.arena import FIGHTER, RATINGS, Arena, duel
from tests.rules.table import refused


@pytest.mark.parametrize(
    ("typed", "hp"), [("+3", 23), ("-3", 17), ("−3", 17), ("12", 12), ("=-2", -2), ("+50", 30), ("50", 50)]
)
def test_a_sign_changes_a_value_and_a_bare_number_sets_it(typed, hp):
    table = duel()
    table.adjust("Bob", hp="20")
    table.adjust("Bob", hp=typed)
    assert table["Bob"].hp == hp


@pytest.mark.parametrize(
    ("values", "code"), [({}, "nothing-to-adjust"), ({"hp": "lots"}, "bad-change"), ({"ap": "10000"}, "out-of-range")]
)
def test_a_malformed_adjustment_is_refused(values, code):
    with refused(code):
        duel().adjust("Bob", **values)


def test_values_stay_within_their_limits():
    table = duel()
    table.adjust("Bob", armor="-5", ap="+9999")
    assert (table["Bob"].armor, table.ap("Bob")) == (0, 9999)


@pytest.mark.parametrize(
    ("hp", "word"), [(30, "unhurt"), (29, "wounded"), (11, "wounded"), (10, "badly-wounded"), (0, "down")]
)
def test_the_table_sees_an_npcs_health_in_words(hp, word):
    table = Arena()
    table.npc("Wolf", FIGHTER)
    table.adjust("Wolf", hp=str(hp), armor="2")
    assert table.heard == {"adjusted.veiled": {"who": "Wolf"}}
    assert table.row("Wolf", secrets=False).health.key == f"health-{word}"


def test_a_new_sheet_keeps_wounds_and_ap():
    table = duel()
    table.adjust("Bob", hp="-4")
    table.do(ChangeSheet("Bob", table.sheet(f"{RATINGS}, HP 40, Armor 2")))
    assert table.row("Bob").figures == {"hp": 36, "max_hp": 40, "armor": 2, "ap": 5}


def rounds_with_the_effect(table):
    rounds = []
    while table["Ann"].effects:
        rounds.append(table.fight.round)
        table.new_round(5, force=True)
    assert table.heard["effect-ended"] == {"who": "Ann", "name": "Spell"}
    return rounds


def test_the_running_round_is_an_effects_first():
    table = Arena().begin(Ann=5)
    table.effect("Ann", rounds=2)
    assert rounds_with_the_effect(table) == [1, 2]


def test_an_effect_added_between_rounds_counts_from_the_next():
    table = Arena().begin(Ann=1)
    table.move("act", "Ann")
    table.effect("Ann", rounds=2)
    assert rounds_with_the_effect(table) == [1, 2, 3]


def test_effects_add_up_but_one_of_the_same_name_is_replaced():
    table = duel()
    for name, armor in (("Shield", 1), ("Bark", 2), ("shield", 4)):
        table.effect("Ann", name, armor=armor)
    assert table.row("Ann").figures["armor"] == 6


def test_no_rounds_end_an_effect():
    table = duel()
    table.effect("Ann", "Shield", 5, armor=1)
    table.effect("Ann", "shi", 0)
    assert table.row("Ann").figures["armor"] == 0
    with refused("unknown-effect"):
        table.effect("Ann", "Shield", 0)


def test_nobody_has_more_than_ten_effects():
    table = duel()
    for number in range(10):
        table.effect("Ann", f"Curse {number}")
    with refused("too-many-effects", limit=10):
        table.effect("Ann", "One more")


def test_an_npc_above_its_sheets_hit_points_is_wounded_by_a_loss():
    table = Arena()
    table.npc("Wolf", FIGHTER)
    for hp, word in (("50", "unhurt"), ("-5", "wounded"), ("+9", "unhurt"), ("-5", "wounded"), ("30", "unhurt")):
        table.adjust("Wolf", hp=hp)
        assert table.row("Wolf", secrets=False).health.key == f"health-{word}"


@pytest.mark.parametrize("ap_left", [0, 1])
def test_an_effect_on_someone_who_has_acted_lasts_until_they_act_again(ap_left):
    table = Arena().begin(Ann=9, Bob=4)
    table.move("act", "Ann", cost=9 - ap_left)
    table.effect("Ann", rounds=1)
    table.adjust("Ann", ap="0")
    table.move("act", "Bob")
    table.new_round(9, 4)
    assert table["Ann"].effects
    table.new_round(9, 4, force=True)
    assert not table["Ann"].effects


def test_an_effect_on_a_hidden_npc_runs_out_in_secret():
    table = Arena().begin(Ann=5)
    table.npc("Lurker", FIGHTER, hidden=True)
    table.effect("Lurker", rounds=1)
    table.new_round(5, force=True)
    assert not table.fight.hidden["Lurker"].effects
    assert table.fact("effect-ended", "who") == "Lurker" and "effect-ended" not in table.heard
