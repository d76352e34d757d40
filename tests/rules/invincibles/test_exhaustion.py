import pytest

from tests.rules.invincibles.arena import MISS, duel


def bob_starts_rounds_with(*aps, **house_rules):
    table = duel(**house_rules)
    for ap in aps:
        table.adjust("Bob", ap=f"={ap - 10}")
        table.new_round(10, 10, force=True)
        assert table.ap("Bob") == ap
    return table


def exhausted(table):
    return "condition-exhausted" in table.notes("Bob")


def test_starting_one_round_in_debt_leaves_the_defences():
    table = bob_starts_rounds_with(-1)
    table.attack("Ann", "Bob")
    assert table.verbs("Bob") == {"parry", "dodge", "take"}


@pytest.mark.parametrize(
    ("starts", "expected"),
    [
        ((-1,), False),
        ((-1, -1), True),
        ((0, -1), False),
        ((-1, 0), False),
        ((-1, 2, -1), False),
        ((-1, -1, 0), True),
        ((-1, -1, 1), False),
    ],
)
def test_two_rounds_begun_below_zero_exhaust_until_ap_are_above_zero(starts, expected):
    assert exhausted(bob_starts_rounds_with(*starts)) is expected


def test_the_exhausted_are_not_asked_to_defend():
    table = bob_starts_rounds_with(-1, -1)
    assert table.heard["exhausted"] == {"who": "Bob"}
    table.attack("Ann", "Bob", dice=MISS)
    assert table.defending is None


def test_the_house_rule_lets_the_exhausted_defend():
    table = bob_starts_rounds_with(-1, -1, exhausted_defend=1)
    table.attack("Ann", "Bob")
    assert table.verbs("Bob") == {"parry", "dodge", "take"}


def test_ap_from_the_gm_end_exhaustion():
    table = bob_starts_rounds_with(-1, -1)
    table.adjust("Bob", ap="+1")
    assert exhausted(table)
    table.adjust("Bob", ap="+1")
    assert not exhausted(table)


def test_exhausting_an_awaited_defender_lets_the_blow_fall():
    table = duel()
    table.attack("Ann", "Bob")
    table.adjust("Bob", exhausted=True, dice=MISS)
    assert (table.defending, table.ap("Bob")) == (None, 0)
