"""Sums of dice, as in `1D6+1`, `2d6-1` or `1W100`."""

import re
import unicodedata
from collections.abc import Callable
from functools import lru_cache

from msgspec import Struct

from rules.basics import limits
from rules.basics.labels import DIE_LETTERS
from rules.basics.refusal import Refusal

DASHES = dict.fromkeys(map(ord, "‐‑‒–—―−"), "-")
RAISED = dict.fromkeys(map(ord, "⁰¹²³⁴⁵⁶⁷⁸⁹"), "^")
_TERM = re.compile(rf"([+-])(?:([0-9]*)[{DIE_LETTERS}]([0-9]+|%)|([0-9]+))")


class Sum(Struct, frozen=True):
    total: int
    working: str
    """The arithmetic, such as `[3] + [5] + 2`."""


class Expression(Struct, frozen=True):
    dice: tuple[tuple[int, int], ...] = ()
    """Count and sides. A negative count is subtracted."""
    flat: int = 0

    def __str__(self) -> str:
        terms = "".join(f"{count:+}D{sides}" for count, sides in self.dice)
        return (terms + (f"{self.flat:+}" if self.flat else "")).removeprefix("+") or "0"

    @property
    def mean(self) -> float:
        return self.flat + sum(count * (sides + 1) / 2 for count, sides in self.dice)

    def roll(self, roll: Callable[[int, int], tuple[int, ...]]) -> Sum:
        """Roll it with a function that takes a count and the sides."""
        total, terms = self.flat, []
        for count, sides in self.dice:
            faces = roll(abs(count), sides)
            total += sum(faces) if count > 0 else -sum(faces)
            terms += [f"{'+' if count > 0 else '−'} [{face}]" for face in faces]
        if self.flat or not terms:
            terms.append(signed(self.flat))
        return Sum(total, " ".join(terms).removeprefix("+ "))


def signed(number: int) -> str:
    """The number as a term of a sum."""
    return f"+ {number}" if number >= 0 else f"− {-number}"


def tidy(text: str) -> str:
    """Dice notation in lower case, without spaces or typographic signs."""
    if len(text) > limits.EXPRESSION:
        raise Refusal("text-too-long", limit=limits.EXPRESSION)
    text = unicodedata.normalize("NFKC", text.translate(RAISED)).translate(DASHES).lower()
    # A space between digits stays, or "1d6 2" would be read as a d62.
    return re.sub(r"(?<![0-9]) | (?![0-9])", "", " ".join(text.split()))


@lru_cache(maxsize=256)
def parse(text: str) -> Expression:
    """The sum that the text stands for. Refuses anything else, and what is past the limits."""
    terms = tidy(text)
    terms = terms if terms.startswith(("+", "-")) else f"+{terms}"
    if _TERM.sub("", terms):
        raise Refusal("bad-dice", typed=text)
    dice, flat = [], 0
    for sign, count, sides, number in _TERM.findall(terms):
        if number:
            flat += int(sign + number)
        else:
            dice.append((int(sign + (count or "1")), 100 if sides == "%" else int(sides)))
    if sum(abs(count) for count, _ in dice) > limits.POOL:
        raise Refusal("too-many-dice", limit=limits.POOL)
    if any(count == 0 or sides == 0 for count, sides in dice):
        raise Refusal("bad-dice", typed=text)
    if max([abs(flat), *(sides for _, sides in dice)]) > limits.NUMBER:
        raise Refusal("number-too-large", limit=limits.NUMBER)
    return Expression(tuple(dice), flat)
