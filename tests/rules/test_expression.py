import random

import pytest

from rules.basics import limits
from rules.basics.dice import RandomDice, ScriptedDice
from rules.basics.expression import parse
from rules.basics.refusal import Refusal


@pytest.mark.parametrize(
    ("text", "written"),
    [
        ("2d6+1", "2D6+1"),
        ("1W100", "1D100"),
        ("d%", "1D100"),
        (" w6 ", "1D6"),
        ("1 D 6\u00a0– 1d4 + 3 − 1", "1D6-1D4+2"),
        ("+1D4", "1D4"),
        ("-1D6", "-1D6"),
        ("２ｄ６", "2D6"),
        ("0", "0"),
        ("100d9999+9999", "100D9999+9999"),
    ],
)
def test_notation(text, written):
    assert str(parse(text)) == written


@pytest.mark.parametrize(
    "text", ["", "d", "2d", "1d6+", "1d6 2", "1d6²", "1d6*2", "1d6d6", "0d6", "1d0", "1.5d6", "1d6++1", "٣d6", "six"]
)
def test_what_is_no_sum_of_dice_is_refused(text):
    with pytest.raises(Refusal) as refused:
        parse(text)
    assert (refused.value.code, refused.value.facts) == ("bad-dice", {"typed": text})


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("101d6", "too-many-dice"),
        ("60d6-41d6", "too-many-dice"),
        ("1d10000", "number-too-large"),
        ("9999+1", "number-too-large"),
        ("1+" * 50 + "1", "text-too-long"),
    ],
)
def test_limits(text, code):
    with pytest.raises(Refusal, match=code):
        parse(text)


def test_a_roll_shows_its_arithmetic():
    result = parse("2d6-1d4-2").roll(ScriptedDice(3, 5, 4).roll)
    assert (result.total, result.working) == (2, "[3] + [5] − [4] − 2")


def test_any_text_is_refused_or_rolls_within_the_limits():
    generator = random.Random(5)
    pieces = [*"0123669dDwW++--% –²½٣\0", "d6", "1d", "100"]
    accepted = 0
    for _ in range(5000):
        try:
            expression = parse("".join(generator.choices(pieces, k=generator.randint(0, 7))))
        except Refusal:
            continue
        assert parse(str(expression)) == expression
        assert abs(expression.roll(RandomDice(generator).roll).total) <= (limits.POOL + 1) * limits.NUMBER
        accepted += 1
    assert accepted > 300
