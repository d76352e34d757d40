"""From text to sheets and back."""

from difflib import get_close_matches
from typing import Any

from msgspec import Struct

from rules.basics import limits
from rules.basics.names import checked_name, plain
from rules.basics.phrase import Phrase, phrase
from rules.basics.refusal import Question, Refusal
from rules.sheets.entries import entries
from rules.sheets.grammar import UNUSED
from rules.sheets.outline import Outline, outline
from rules.sheets.split import Part, name_line, split
from rules.systems import SYSTEMS

_SAMPLE = 2000
"""So many characters are enough to tell a text's system."""


class Reading(Struct, frozen=True):
    """One sheet as it was understood."""

    system: str
    name: str
    sheet: Any
    remarks: tuple[Phrase, ...] = ()
    """What was not read, or may have been meant otherwise."""


def read_sheets(system: str, text: str, name: str = "", answer: str = "") -> list[Reading]:
    """Every sheet in the text. A single one is called `name`, if given. `answer` settles an earlier `Question`."""
    _check_length(text)
    parts = split(text, SYSTEMS[system].GRAMMAR, name)
    if len(parts) > limits.SHEETS:
        raise Refusal("too-many-sheets", limit=limits.SHEETS)
    if len(parts) == 1:
        return [_read(system, parts[0], name, answer)]
    readings = []
    for number, part in enumerate(parts, 1):
        try:
            readings.append(_read(system, part, "", answer))
        except Question:
            raise
        except Refusal as refusal:
            # An escape in a name can spell a lone surrogate, which UTF-8 cannot encode.
            shown = plain(part.name[: limits.NAME]) or "?"
            raise Refusal("in-sheet", number=number, name=shown, why=refusal.phrase) from None
    names = [reading.name.casefold() for reading in readings]
    if twice := next((each.name for each in readings if names.count(each.name.casefold()) > 1), None):
        raise Refusal("sheet-name-twice", name=twice)
    return readings


def read_sheet(system: str, text: str) -> Any:
    """The sheet in a text that holds just one."""
    first, *others = read_sheets(system, text, "?")
    if others:
        raise Refusal("several-sheets", count=1 + len(others))
    return first.sheet


def system_of(text: str, preferred: str = "") -> str:
    """The system whose labels the text uses most."""
    _check_length(text)
    sample = text[:_SAMPLE]
    scores = {
        key: len({entry.key for entry in entries(sample, system.GRAMMAR, cut_at=2 * _SAMPLE)} & system.GRAMMAR.once)
        for key, system in SYSTEMS.items()
    }
    best = max(scores, key=lambda key: (scores[key], key == preferred))
    if not preferred and list(scores.values()).count(scores[best]) > 1:
        raise Refusal("which-system")
    return best


def write_sheet(system: str, name: str, sheet: Any) -> str:
    """The sheet as a text that reads back unchanged."""
    return f"{name_line(name, SYSTEMS[system].GRAMMAR, sheet.language)}\n{SYSTEMS[system].write_sheet(sheet)}"


def _check_length(text: str) -> None:
    if len(text) > limits.SHEET_TEXT:
        raise Refusal("text-too-long", limit=limits.SHEET_TEXT)


def _read(system: str, part: Part, name: str, answer: str) -> Reading:
    parts = outline(part.entries, SYSTEMS[system].GRAMMAR)
    sheet = SYSTEMS[system].build_sheet(parts, answer)
    if not (name or part.name):
        raise Refusal("sheet-needs-name")
    unused = [part.name] if name and part.name and part.name.casefold() != name.casefold() else []
    unread = [text[: limits.EXPRESSION] for text in (*part.titles, *unused, *parts.unread)]
    remarks = [phrase("sheet-unread", text=text) for text in unread] + _slips(system, parts)
    return Reading(system, checked_name(name or part.name), sheet, tuple(remarks))


def _slips(system: str, parts: Outline) -> list[Phrase]:
    """A slip such as "Armr 2" is read as a skill, which nobody should find out in mid-fight."""
    grammar, language = SYSTEMS[system].GRAMMAR, parts.language
    given = {*parts.values.entries, "name", "heading", UNUSED}
    absent = [key for key, field in grammar.fields.items() if field.value and field.of != "weapon" and key not in given]
    written = [grammar.label(key, each) for key in absent for each in grammar.languages]
    labels = {label.lower(): label for label in written}
    slips = [
        (skill, labels[close]) for skill in parts.skills for close in get_close_matches(skill.lower(), labels, 1, 0.8)
    ]
    damage = grammar.write("damage", "…", language)
    slips += [(head.name, f"{head.text}, {damage}") for head in parts.harmless]
    carried = {name for item in parts.weapons for name in grammar.weapons_like(item.name, language)}
    for skill in [skill for skill in parts.skills if skill not in dict(slips)]:
        like = grammar.weapons_like(skill, language)
        if like and carried.isdisjoint(like):
            slips.append((skill, " / ".join(like)))
    return [phrase("sheet-slip", name=name, label=label) for name, label in slips]
