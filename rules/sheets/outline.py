"""One sheet's entries, sorted into its own values, its weapons and its skills. A system builds its sheet from this."""

import re
from collections.abc import Sequence

from msgspec import Struct

from rules import limits
from rules.names import checked_name, fold
from rules.refusal import Refusal
from rules.sheets.entries import RATED, WORDS, Entry
from rules.sheets.grammar import Grammar


class Values(Struct):
    entries: dict[str, Entry] = {}

    def __contains__(self, key: str) -> bool:
        return key in self.entries

    def add(self, entry: Entry) -> None:
        earlier = self.entries.setdefault(entry.key, entry)
        if earlier.value.lower() != entry.value.lower():
            raise Refusal("sheet-twice", first=earlier.text, second=entry.text)

    def text(self, key: str) -> str:
        return self.entries[key].value if key in self else ""

    def number(self, key: str, default: int = 0, low: int = 0, high: int = limits.NUMBER) -> int:
        return _number(self.entries[key], low, high) if key in self else default


class Item(Struct):
    """A weapon or a skill."""

    head: Entry
    values: Values

    @property
    def name(self) -> str:
        return checked_name(self.head.name)

    @property
    def rating(self) -> int | None:
        return _number(self.head, 0, limits.NUMBER) if self.head.key == RATED else None


class Outline(Struct):
    values: Values
    weapons: list[Item]
    skills: dict[str, int]
    german: bool
    unread: list[str]


def outline(entries: Sequence[Entry], grammar: Grammar) -> Outline:
    values, items = _sort(entries, grammar)
    votes = sum(grammar.germanness(entry.key, entry.text) for entry in entries if entry.key in grammar.fields)
    result = Outline(values, [], {}, votes > 0, [])
    seen: dict[str, Item] = {}
    for item in items:
        if _is_weapon(item, grammar):
            result.weapons.append(item)
        elif item.rating is not None:
            result.skills[item.name] = item.rating
        else:
            result.unread.append(_prose(item.head.text, grammar))
            continue
        if (earlier := seen.setdefault(fold(item.name), item)) is not item:
            raise Refusal("sheet-twice", first=earlier.head.text, second=item.head.text)
    if len(result.weapons) > limits.WEAPONS or len(result.skills) > limits.SKILLS:
        raise Refusal("sheet-too-full", weapons=limits.WEAPONS, skills=limits.SKILLS)
    return result


def _sort(entries: Sequence[Entry], grammar: Grammar) -> tuple[Values, list[Item]]:
    values = Values()
    items: list[Item] = []
    item: Item | None = None
    for entry in entries:
        if entry.key in (WORDS, RATED):
            items.append(Item(entry, Values()))
            # A stray word among a weapon's figures must not take the rest of them.
            stray = (
                item and item.values.entries and entry.key == WORDS and entry.gap == "," and not entry.name.istitle()
            )
            item = item if stray else items[-1]
            continue
        of = grammar.fields[entry.key].of
        if of == "weapon" and item is None:
            raise Refusal("sheet-no-weapon", text=entry.text)
        if item and (of == "weapon" or (of == "either" and entry.gap == "," and _is_weapon(item, grammar))):
            item.values.add(entry)
        else:
            item = None
            if entry.key != "heading":
                values.add(entry)
    return values, items


def _is_weapon(item: Item, grammar: Grammar) -> bool:
    return bool(item.values.entries) or grammar.is_weapon(item.head.name)


def _prose(text: str, grammar: Grammar) -> str:
    """Prose is passed over, with a note. What looks like a value gone wrong stops the reading."""
    labelled = grammar.label.match(text) and len(text.split()) <= 3
    if labelled or re.match(r"\W*\d", text):
        raise Refusal("sheet-bad-value", text=text[: limits.EXPRESSION])
    return text[: limits.EXPRESSION]


def _number(entry: Entry, low: int, high: int) -> int:
    digits = re.search(r"[0-9]+", entry.value)
    return limits.within(entry.text, int(digits[0]) if digits else 0, low, high)
