"""The labels that a system's sheets use, in English and German."""

import re
from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Literal

from msgspec import Struct

END = r"(?![\w]|[-.,]\d| ?/ ?[+-]?\d| ?\+ ?\d)"
"""A number must end here: 12.5, 1,000, 2D6 and 24/30 are not 12, 1, 2 and 24."""
NUMBER = rf"\+?[0-9]{{1,9}}{END}(?! ?%)"
PERCENT = rf"[0-9]{{1,9}}{END}(?: ?%)?"
NONE = r"(?:none|keiner?|-(?= ?(?:[,;\n]|$)))"
ASIDE = r"(?:(?: (?!immun|cannot)(?-i:[a-zäöüß]+|Sanity)){1,6}(?=[.,;\n]|$| (?-i:[A-ZÄÖÜ])))?"
"""The words after a value, as in "2 points of thick hide". They stop short of what a lost line break put next."""
# No label begins within a word ("Self-defence 3"), and these are plain words within a sentence ("born in 1890").
_BEFORE = r"(?<![\w'’])(?=[^\W\d])(?<![^\W\d]-)(?!(?<=[^\W\d] )(?-i:in|er|per)\b)"
_RATING = r"[ :]+[0-9]+(?: ?%|[,;\n]|$)"  # "Parry 40%" is a skill, not a flag.
_BETWEEN = r"(?:\s{0,3}[:=]|\.(?= )| - )?\s{0,3}"
_SPELLINGS = str.maketrans({"ä": "(?:ä|ae?)", "ö": "(?:ö|oe?)", "ü": "(?:ü|ue?)", "ß": "(?:ß|ss)", " ": r"[\s-]?"})


class Field(Struct, frozen=True):
    key: str
    english: str
    """Labels, separated by `|`. Sheets are written with the first."""
    german: str
    value: str = NUMBER
    """A pattern. A flag has none."""
    of: Literal["sheet", "weapon", "either"] = "sheet"
    bare: str = ""
    """A pattern for the value where it is clear without its label."""

    def label(self, german: bool) -> str:
        return (self.german if german else self.english).partition("|")[0]


UNUSED = "unused"
"""The key of what is understood but has no place on a sheet."""
WEAPON_HEADINGS = ("weapons|weapon|attacks|attack", "waffen|waffe|angriffe|angriff")
HP = Field("hp", "HP|hit points|health|life", "TP|LP|trefferpunkte|lebenspunkte|leben")
COMMON = (
    Field("name", "Name|character|npc", "Name|charakter|figur|nsc", r"(?:(?<=[:=])|(?<=[:=] ))[^\n;,]{1,400}"),
    Field(
        "heading",
        f"{WEAPON_HEADINGS[0]}|skills|attributes|characteristics|stats|combat",
        f"{WEAPON_HEADINGS[1]}|fertigkeiten|attribute|eigenschaften|werte|kampf",
        r"(?<=:)(?! ?\d+ ?(?:[,;\n]|$|per|pro))|(?<=: )(?!\d+ ?(?:[,;\n]|$|per|pro))|(?<=\n)(?!\d+\b(?![-.]))",
    ),
    Field("age", "Age", "Alter"),
    Field(
        "armor",
        "Armor|armour",
        "Panzerung|rüstung|rüstungsschutz|rs",
        rf"(?:{NONE}|[0-9]{{1,9}}(?:[ -]?(?:points?|punkte?)\b{ASIDE}|{END}(?! ?%)))",
    ),
)


def _labels(labels: str) -> str:
    return "|".join(label.lower().translate(_SPELLINGS) for label in sorted(labels.split("|"), key=len, reverse=True))


def _compile(pattern: str) -> re.Pattern[str]:
    return re.compile(pattern, re.IGNORECASE)


class Grammar:
    def __init__(
        self,
        fields: Sequence[Field],
        *,
        once: Sequence[str],
        is_weapon: Callable[[str], bool] = lambda _: False,
        weapons_like: Callable[[str, bool], list[str]] = lambda name, german: [],
    ) -> None:
        """`once` are the keys whose repetition means a new sheet. `is_weapon` knows weapons that need no figures.

        `weapons_like` names those that a bare "Knife" may mean.
        """
        self.fields = {field.key: field for field in (*fields, *COMMON)}
        self.once = frozenset(once)
        self.is_weapon, self.weapons_like = is_weapon, weapons_like

    def _any(self, pattern: Callable[[Field], str]) -> str:
        patterns = {field.key: pattern(field) for field in self.fields.values()}
        return "|".join(each.replace("<>", f"<{key}>") for key, each in patterns.items() if each)

    @cached_property
    def labelled(self) -> re.Pattern[str]:
        """A label with its value, which is in the group named by the field's key."""

        def pattern(field: Field) -> str:
            label = _labels(f"{field.english}|{field.german}")
            return field.value and rf"(?:{label})(?![^\W\d]){_BETWEEN}(?P<>{field.value})"

        return _compile(f"{_BEFORE}(?:{self._any(pattern)})")

    @cached_property
    def bare(self) -> re.Pattern[str]:
        return _compile(self._any(lambda field: field.bare and f"(?P<>{field.bare})"))

    @cached_property
    def flag(self) -> re.Pattern[str]:
        flags = self._any(lambda field: "" if field.value else f"(?P<>{_labels(f'{field.english}|{field.german}')})")
        return _compile(rf"(?:{flags})(?![\w-]|{_RATING})(?:[:=] ?(?:yes|ja|x|true|wahr)\b)?")

    @cached_property
    def label(self) -> re.Pattern[str]:
        """The label of any field that should have a value."""
        valued = [field for field in self.fields.values() if field.value and field.key != "heading"]
        return _compile(rf"(?:{_labels('|'.join(f'{field.english}|{field.german}' for field in valued))})(?![^\W\d])")

    @cached_property
    def _languages(self) -> dict[str, tuple[re.Pattern[str], ...]]:
        return {
            key: tuple(_compile(rf"(?:{_labels(labels)})(?![^\W\d])") for labels in (field.english, field.german))
            for key, field in self.fields.items()
        }

    @cached_property
    def _keyed_label(self) -> re.Pattern[str]:
        return _compile(self._any(lambda field: f"(?P<>{_labels(f'{field.english}|{field.german}')})"))

    def germanness(self, key: str, text: str) -> int:
        """1 for a label that is only German, -1 for one that is only English."""
        english, german = self._languages[key]
        return bool(german.match(text)) - bool(english.match(text))

    def key_of(self, label: str) -> str:
        """The field that has this label in either language, if any."""
        found = self._keyed_label.fullmatch(label.strip())
        return (found and found.lastgroup) or ""

    def write(self, key: str, value: object, german: bool) -> str:
        return f"{self.fields[key].label(german)} {value}".rstrip()
