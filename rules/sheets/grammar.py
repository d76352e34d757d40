"""The fields of a game's sheets, and the patterns that find them in any language."""

import re
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from typing import Literal

from msgspec import Struct

from rules.basics.labels import COMMON_WORDS, Labels

END = r"(?![\w]|[-.,]\d| ?/ ?[+-]?\d| ?\+ ?\d)"
"""A number must end here: 12.5, 1,000, 2D6 and 24/30 are not 12, 1, 2 and 24."""
NUMBER = rf"\+?[0-9]{{1,9}}{END}(?! ?%)"
FLAG = ""
PERCENT = rf"[0-9]{{1,9}}{END}(?: ?%)?"
SMALL, CAPITAL = COMMON_WORDS.letters("small_letters"), COMMON_WORDS.letters("capitals")
NONE = rf"(?:{COMMON_WORDS.pattern('none')}|-(?= ?(?:[,;\n]|$)))"
_WORD_ASIDE = rf"(?!{COMMON_WORDS.pattern('never_aside')})(?-i:[{SMALL}]+|{COMMON_WORDS.pattern('also_aside')})"
ASIDE = rf"(?:(?: {_WORD_ASIDE}){{1,6}}(?=[.,;\n]|$| (?-i:[{CAPITAL}])))?"
"""The words after a value, as in "2 points of thick hide". They stop short of what a lost line break put next."""

# No label begins within a word ("Self-defence 3"), and some are plain words within a sentence ("born in 1890").
_BEFORE = rf"(?<![\w'’])(?=[^\W\d])(?<![^\W\d]-)(?!(?<=[^\W\d] )(?-i:{COMMON_WORDS.pattern('plain_words')})\b)"
_RATING = r"[ :]+[0-9]+(?: ?%|[,;\n]|$)"  # "Parry 40%" is a skill, not a flag.
_BETWEEN = r"(?:\s{0,3}[:=]|\.(?= )| - )?\s{0,3}"


_COUNT = rf"\d+ ?(?:[,;\n]|$|{COMMON_WORDS.pattern('per')})"  # "Attacks: 2" is a figure, not a heading.
_COMMON_LABELS = Labels("rules", "fields")
_LETTERS = Labels("rules", "spellings")
_SPELLINGS = str.maketrans({letter: _LETTERS.pattern(letter) for letter in _LETTERS.entries()} | {" ": r"[\s-]?"})


class Field(Struct, frozen=True):
    """Something that a sheet can state. Its labels stand under its key in the label tables."""

    key: str
    value: str = NUMBER
    """A pattern, or FLAG for a field that has no value."""
    of: Literal["sheet", "weapon", "either"] = "sheet"
    bare: str = ""
    """A pattern for the value where it is clear without its label."""


UNUSED = "unused"
"""The key of what is understood but has no place on a sheet."""
HP = Field("hp")
COMMON = (
    Field("name", r"(?:(?<=[:=])|(?<=[:=] ))[^\n;,]{1,400}"),
    Field("heading", rf"(?<=:)(?! ?{_COUNT})|(?<=: )(?!{_COUNT})|(?<=\n)(?!\d+\b(?![-.]))"),
    Field("age"),
    Field("armor", rf"(?:{NONE}|[0-9]{{1,9}}(?:[ -]?{COMMON_WORDS.pattern('points')}\b{ASIDE}|{END}(?! ?%)))"),
)


def any_label(labels: Iterable[str]) -> str:
    """A pattern for any of these labels, however their accents and spaces are typed."""
    return "|".join(label.lower().translate(_SPELLINGS) for label in sorted(labels, key=len, reverse=True))


def _compile(pattern: str) -> re.Pattern[str]:
    return re.compile(pattern, re.IGNORECASE)


class Grammar:
    """A game's fields with their labels, and the patterns that find them in a text."""

    def __init__(
        self,
        fields: Sequence[Field],
        labels: Labels,
        *,
        once: Sequence[str],
        is_weapon: Callable[[str], bool] = lambda _: False,
        weapons_like: Callable[[str, str], list[str]] = lambda name, language: [],
    ) -> None:
        """`once` are the keys whose repetition means a new sheet. `is_weapon` knows weapons that need no figures.

        `weapons_like` names those that a bare "Knife" may mean.
        """
        self.fields = {field.key: field for field in (*fields, *COMMON)}
        self.once = frozenset(once)
        self.is_weapon, self.weapons_like = is_weapon, weapons_like
        self.languages = labels.languages
        self._tables = {key: labels if labels.every(key) else _COMMON_LABELS for key in self.fields}

    def label(self, key: str, language: str) -> str:
        """The label with which a field is written."""
        return self._tables[key].first(key, language)

    def write(self, key: str, value: object, language: str) -> str:
        """A field as it stands on a sheet."""
        return f"{self.label(key, language)} {value}".rstrip()

    def key_of(self, label: str) -> str:
        """The field that has this label in any language, if any."""
        found = self._keyed_label.fullmatch(label.strip())
        return (found and found.lastgroup) or ""

    def languages_of(self, key: str, text: str) -> list[str]:
        """The languages in which the text begins with a label of this field."""
        return [language for language, labels in self._by_language[key].items() if labels.match(text)]

    @cached_property
    def labelled(self) -> re.Pattern[str]:
        """A label with its value, which is in the group named by the field's key."""
        patterns = (
            rf"(?:{self._labels(key)})(?![^\W\d]){_BETWEEN}(?P<{key}>{field.value})"
            for key, field in self.fields.items()
            if field.value
        )
        return _compile(f"{_BEFORE}(?:{'|'.join(patterns)})")

    @cached_property
    def bare(self) -> re.Pattern[str]:
        """A value that needs no label."""
        return _compile("|".join(f"(?P<{key}>{field.bare})" for key, field in self.fields.items() if field.bare))

    @cached_property
    def flag(self) -> re.Pattern[str]:
        """A label that needs no value."""
        flags = self._keyed(key for key, field in self.fields.items() if not field.value)
        return _compile(rf"(?:{flags})(?![\w-]|{_RATING})(?:[:=] ?{COMMON_WORDS.pattern('yes')}\b)?")

    @cached_property
    def value_label(self) -> re.Pattern[str]:
        """The label of any field that should have a value."""
        keys = [key for key, field in self.fields.items() if field.value and key != "heading"]
        return _compile(rf"(?:{self._labels(*keys)})(?![^\W\d])")

    @cached_property
    def _by_language(self) -> dict[str, dict[str, re.Pattern[str]]]:
        return {
            key: {
                language: _compile(rf"(?:{any_label(labels)})(?![^\W\d])")
                for language in self.languages
                if (labels := table.of(key, language))
            }
            for key, table in self._tables.items()
        }

    @cached_property
    def _keyed_label(self) -> re.Pattern[str]:
        return _compile(self._keyed(self.fields))

    def _keyed(self, keys: Iterable[str]) -> str:
        return "|".join(f"(?P<{key}>{self._labels(key)})" for key in keys)

    def _labels(self, *keys: str) -> str:
        return any_label(label for key in keys for label in self._tables[key].every(key))
