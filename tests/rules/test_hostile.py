"""No text within the limits takes a parser long, or gets anything but a result or a refusal."""

import subprocess
import sys
from contextlib import suppress
from functools import partial
from pathlib import Path
from random import Random

import pytest

from rules import Change, RandomDice, Refusal
from rules.basics import limits
from rules.free_roll import free_roll
from rules.reading import read_sheets, system_of
from rules.systems import SYSTEMS

from .hostile import DICE_TOKENS, STARTS, crowded, known_shapes, shapes, sheet_tokens
from .table import refused

# The caps are many times what linear reading needs, and a fraction of what quadratic reading does.
CAPPED_READER = """
import resource, sys
resource.setrlimit(resource.RLIMIT_AS, (150 * 2**20, 150 * 2**20))
resource.setrlimit(resource.RLIMIT_CPU, (5, 5))
resource.setrlimit(resource.RLIMIT_CORE, (0, 0))

from rules import Refusal
from rules.reading import read_sheets, system_of

text = sys.stdin.buffer.read().decode()
try:
    print(len(read_sheets(system_of(text, "cthulhu"), text)))
except Refusal as refusal:
    print(refusal.code)
"""


def read_under_caps(text):
    """The number of sheets, or the refusal's code."""
    command = [sys.executable, "-c", CAPPED_READER]
    done = subprocess.run(command, input=text.encode(), capture_output=True, cwd=Path(__file__).parents[2])
    assert done.returncode == 0, done.stderr.decode()
    return done.stdout.decode().strip()


@pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's cap on memory")
@pytest.mark.parametrize(
    ("shape", "outcome"),
    [
        ("a long word after an age", "sheet-missing"),
        ("a long label over many rows", "text-too-full"),
        ("a long label of words over many rows", "text-too-full"),
        ("skills without separators", "sheet-twice"),
        ("skills that only ligatures separate", "text-too-full"),
        ("ligatures that are a word and a comma", "text-too-full"),
        ("ligatures", "text-too-full"),
        ("wide headers", "sheet-bad-value"),
        ("names", "too-many-sheets"),
        ("one number", "sheet-bad-value"),
        ("one gap", "1"),
        ("accents", "1"),
    ],
)
def test_a_hostile_text_is_dealt_with_under_caps(shape, outcome):
    assert read_under_caps(known_shapes("cthulhu")[shape].text()) == outcome


@pytest.mark.parametrize("system", SYSTEMS)
def test_the_fullest_file_is_read(system):
    assert len(read_sheets(system, crowded(system))) == limits.SHEETS


def test_a_wide_table_of_the_most_sheets_is_read():
    labels = ["STR", "CON", "SIZ", "INT", "POW", "DEX", "APP", "EDU", *(f"Knowing {each}" for each in "ABCDEFGHIJKL")]
    rows = [f"Guard {number}" + ",12" * len(labels) for number in range(limits.SHEETS)]
    text = "\n".join([",".join(["Name", *labels]), *rows])
    readings = read_sheets(system_of(text), text)
    assert [len(each.sheet.skills) for each in readings] == [12] * limits.SHEETS


def test_the_system_is_told_from_a_sample_however_the_text_grows():
    assert system_of(f"OFF,DEF,{'x' * 980}\n" + "1,1,1\n" * 10_000) == "invincibles"


def test_a_refusal_quotes_only_the_beginning_of_a_value():
    value = "Armor 99999 points " + "a" * 60_000
    with refused("out-of-range", what=value[: limits.EXPRESSION]):
        read_sheets("cthulhu", STARTS["cthulhu"] + value)


def test_a_refusal_names_a_sheet_without_lone_surrogates():
    with refused("in-sheet", name="Bo"):
        read_sheets("cthulhu", STARTS["cthulhu"] + 'Name: "Bo\\ud800"\nSTR 3')


@pytest.mark.parametrize("system", SYSTEMS)
def test_repeated_tokens_are_read_or_refused(system):
    for shape in shapes(Random(1), sheet_tokens(system), 150):
        with suppress(Refusal):
            read_sheets(system, STARTS[system] + shape.text(600))


@pytest.mark.parametrize("parse", [partial(free_roll, dice=RandomDice(Random(1))), partial(Change.parse, "hp")])
def test_repeated_dice_tokens_are_read_or_refused(parse):
    for shape in shapes(Random(1), DICE_TOKENS, 500):
        for length in (8, limits.EXPRESSION, 5000):
            with suppress(Refusal):
                parse(shape.text(length))
