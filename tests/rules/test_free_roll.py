import pytest

from rules import ScriptedDice, told
from rules.free_roll import free_roll
from tests.rules.table import refused


@pytest.mark.parametrize(
    ("text", "dice", "kind", "fact", "value"),
    [
        ("2d6+1", (3, 5), "rolled-sum", "total", 9),
        ("1W100", (42,), "rolled-sum", "total", 42),
        ("3d10 >= 8", (7, 8, 10), "rolled-pool", "successes", 2),
        ("3W10 gegen 11", (10, 10, 9), "rolled-pool", "successes", 1),
        ("[3]+2", (10, 4, 10), "rolled-ten", "total", 13),
        ("45%", (45,), "rolled-under", "success", True),
        ("45 %", (46,), "rolled-under", "success", False),
    ],
)
def test_each_notation_is_rolled(text, dice, kind, fact, value):
    (heard,) = told(free_roll(text, ScriptedDice(*dice)))
    assert (heard.key, heard.facts[fact]) == (kind, value)


def test_a_fights_house_rules_apply():
    (event,) = free_roll("2d10>=12", ScriptedDice(10, 9), {"cap-difficulty": 1})
    assert event.facts["successes"] == 1


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("101d10>=8", "too-many-dice"),
        ("[101]", "too-many-dice"),
        ("999999999d6", "too-many-dice"),
        ("[4]+10000", "number-too-large"),
        ("1+" * 3000, "text-too-long"),
        ("dice", "bad-dice"),
        ("", "bad-dice"),
    ],
)
def test_oversized_or_unreadable_rolls_are_refused_before_any_die(text, code):
    with refused(code):
        free_roll(text, ScriptedDice())
