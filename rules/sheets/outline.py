"""One sheet's entries, sorted into its own values, its weapons and its skills. A system builds its sheet from this."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import zip_longest

from msgspec import Struct

from rules.basics import limits
from rules.basics.labels import COMMON_WORDS, DIE_LETTERS
from rules.basics.names import checked_name, fold
from rules.basics.refusal import Refusal
from rules.sheets.entries import RATED, WORDS, Entry
from rules.sheets.grammar import UNUSED, Grammar

_WEAPON_HEADING = re.compile(rf"{COMMON_WORDS.pattern('weapon_headings')}\b", re.IGNORECASE)
_NO_NAME = re.compile(rf"[%:=,\[\]]|^[-+/#>)]|[+/]$|\d[{DIE_LETTERS}]\d|^[\d ]+$|^\d+ \d", re.IGNORECASE)
_PAGE = re.compile(rf"{COMMON_WORDS.pattern('page')} ?\d", re.IGNORECASE)


class Values(Struct):
    """The fields of a sheet or a weapon, by their keys."""

    entries: dict[str, Entry] = {}

    def __contains__(self, key: str) -> bool:
        return key in self.entries

    def add(self, entry: Entry) -> None:
        """Refuses a field that is given twice with different values."""
        earlier = self.entries.setdefault(entry.key, entry)
        if earlier.value.lower() != entry.value.lower():
            raise Refusal(
                "sheet-twice", first=earlier.text[: limits.EXPRESSION], second=entry.text[: limits.EXPRESSION]
            )

    def text(self, key: str) -> str:
        """The field's value as it was typed, or nothing."""
        return self.entries[key].value if key in self else ""

    def number(self, key: str, default: int = 0, low: int = 0, high: int = limits.NUMBER) -> int:
        """The field's first number, which must lie within the bounds."""
        return _number(self.entries[key], low, high) if key in self else default


class Item(Struct):
    """A weapon or a skill."""

    head: Entry
    values: Values
    among_weapons: bool

    @property
    def name(self) -> str:
        if _NO_NAME.search(self.head.name):
            raise Refusal("sheet-bad-value", text=self.head.text[: limits.EXPRESSION])
        return checked_name(self.head.name)

    @property
    def rating(self) -> int | None:
        """The number after its name, as in "Climbing 3"."""
        return _number(self.head, 0, limits.NUMBER) if self.head.key == RATED else None


class Outline(Struct):
    values: Values
    weapons: list[Item]
    skills: dict[str, int]
    language: str
    unread: list[str]
    harmless: list[Entry]
    """Skills that stand under the heading of the weapons, and may just lack their damage."""


def outline(entries: Sequence[Entry], grammar: Grammar) -> Outline:
    """Sorts one sheet's entries, and refuses what looks like a value gone wrong."""
    values, items = _sort([entry for entry in entries if entry.key != UNUSED], grammar)
    unused = [entry.text for entry in entries if entry.key == UNUSED]
    result = Outline(values, weapons=[], skills={}, language=_language(entries, grammar), unread=unused, harmless=[])
    seen: dict[str, Item] = {}
    for item, following in zip_longest(items, items[1:]):
        if _is_weapon(item, grammar):
            _check_is_no_label(item, grammar)
            _add_flag_in_name(item, grammar)
            result.weapons.append(item)
        elif _is_skill(item.head, grammar) and not _runs_on(item, following, grammar):
            result.skills[item.name] = item.rating or 0
            if item.among_weapons:
                result.harmless.append(item.head)
        else:
            result.unread.append(_prose(item.head.text, grammar))
            continue
        if (earlier := seen.setdefault(fold(item.name), item)) is not item:
            raise Refusal("sheet-twice", first=earlier.head.text, second=item.head.text)
    if len(result.weapons) > limits.WEAPONS or len(result.skills) > limits.SKILLS:
        raise Refusal("sheet-too-full", weapons=limits.WEAPONS, skills=limits.SKILLS)
    return result


def _language(entries: Sequence[Entry], grammar: Grammar) -> str:
    """The one that most labels are in. A tie goes to the default language."""
    labelled = [entry for entry in entries if entry.key in grammar.fields]
    votes = Counter(language for entry in labelled for language in grammar.languages_of(entry.key, entry.text))
    return max(grammar.languages, key=votes.__getitem__)


def _sort(entries: Sequence[Entry], grammar: Grammar) -> tuple[Values, list[Item]]:
    values = Values()
    items: list[Item] = []
    item: Item | None = None
    among_weapons = False
    for entry, following in zip_longest(entries, entries[1:]):
        if entry.key in (WORDS, RATED):
            among_weapons &= entry.gap != "\n\n"
            items.append(Item(entry, Values(), among_weapons))
            # A stray word among a weapon's figures must not take the rest of them.
            stray = (
                item and item.values.entries and entry.key == WORDS and entry.gap == "," and not entry.name.istitle()
            )
            item = item if stray else items[-1]
            continue
        of = grammar.fields[entry.key].of
        if of == "weapon" and item is None:
            raise Refusal("sheet-no-weapon", text=entry.text)
        if item and (of == "weapon" or (of == "either" and _is_weapons(item, entry, following, grammar))):
            item.values.add(entry)
        else:
            item = None
            among_weapons = entry.key == "heading" and bool(_WEAPON_HEADING.match(entry.text))
            if entry.key != "heading":
                values.add(entry)
    return values, items


def _is_weapon(item: Item, grammar: Grammar) -> bool:
    return bool(item.values.entries) or grammar.is_weapon(item.head.name)


def _is_weapons(item: Item, entry: Entry, following: Entry | None, grammar: Grammar) -> bool:
    """Whether HP are the weapon's and not its owner's: the list that they stand in tells."""
    of = field.of if following and (field := grammar.fields.get(following.key)) else ""
    owners_follow = of == "sheet" and following and following.gap == ","
    return of == "weapon" or (entry.gap == "," and _is_weapon(item, grammar) and not owners_follow)


def _check_is_no_label(item: Item, grammar: Grammar) -> None:
    """Dice after a label, as in "STR 3D6", make no weapon of it."""
    if grammar.value_label.fullmatch(item.head.name) or _has_value(item.head.name, grammar):
        texts = [entry.text for entry in (item.head, *item.values.entries.values())]
        raise Refusal("sheet-bad-value", text=" ".join(texts)[: limits.EXPRESSION])


def _add_flag_in_name(item: Item, grammar: Grammar) -> None:
    """As in "Bow (ranged)". The name stays whole: there may be a "Dagger" beside a "Dagger (thrown)"."""
    name = item.name.removesuffix(")")
    for gap in re.finditer(r"[ (]", name):
        flag = grammar.flag.fullmatch(name, gap.end())
        if flag and flag.lastgroup and grammar.fields[flag.lastgroup].of == "weapon":
            item.values.add(Entry(flag.lastgroup, flag[0], ","))
            return


def _is_skill(head: Entry, grammar: Grammar) -> bool:
    """Not a sentence with a number in it, a page's number, or a label with a value that does not suit it."""
    if head.key != RATED or _PAGE.match(head.text) or grammar.value_label.fullmatch(head.name):
        return False
    if grammar.labelled.search(head.text) or (re.search(r" \d+$", head.name) and "%" not in head.value):
        return False
    return len(head.name) <= limits.NAME and len(head.name.split()) <= (4 if "%" in head.value else 3)


def _runs_on(item: Item, following: Item | None, grammar: Grammar) -> bool:
    """The number stands in mid-sentence: "takes 1 point from bullets"."""
    if "%" in item.head.value or not following or _is_weapon(following, grammar):
        return False
    return following.head.key == WORDS and following.head.gap == "" and following.head.text[0].islower()


def _has_value(text: str, grammar: Grammar) -> bool:
    """It begins with a label and a number, though it was not read as a field."""
    label = grammar.value_label.match(text)
    return bool(label and re.match(r"\W*\d", text[label.end() :]))


def _prose(text: str, grammar: Grammar) -> str:
    """Prose is passed over, with a note. What looks like a value gone wrong stops the reading."""
    labelled = grammar.value_label.match(text) and len(text.split()) <= 3
    if labelled or _has_value(text, grammar) or re.match(r"\W*\d", text):
        raise Refusal("sheet-bad-value", text=text[: limits.EXPRESSION])
    return text[: limits.EXPRESSION]


def _number(entry: Entry, low: int, high: int) -> int:
    digits = re.search(r"[0-9]+", entry.value)
    return limits.within(entry.text[: limits.EXPRESSION], int(digits[0]) if digits else 0, low, high)
