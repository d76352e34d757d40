"""Find where one sheet ends and the next begins, and what each is called."""

import json
import re
import unicodedata

from msgspec import Struct

from rules.basics import limits
from rules.basics.names import fold
from rules.sheets.entries import RATED, WORDS, Entry, entries
from rules.sheets.grammar import Grammar


class Part(Struct):
    """The stretch of a text that is one sheet."""

    name: str
    entries: list[Entry]
    titles: list[str]
    """Lines on top that are not its name."""


def split(text: str, grammar: Grammar, name: str = "") -> list[Part]:
    """The text's sheets. `name` is what a single one is going to be called."""
    found = entries(text, grammar)
    titles = [_could_be_title(found, index, grammar) for index in range(len(found))]
    starts, seen = [0], dict[str, int]()
    for index, entry in enumerate(found):
        if entry.key == "name" or entry.key in grammar.once:
            if entry.key in seen and (start := _next_start(found, titles, starts[-1], seen[entry.key] + 1, index)):
                starts.append(start)
                seen = {key: at for key, at in seen.items() if at >= start}
            seen[entry.key] = index
    bounds = zip(starts, [*starts[1:], len(found)], strict=True)
    return [_part(found[start:end], titles[start:end], name if len(starts) == 1 else "") for start, end in bounds]


def name_line(name: str, grammar: Grammar, language: str) -> str:
    """A line from which exactly this name is read back."""
    label = grammar.label("name", language)
    line = f"{label}: {name}"
    if [(entry.key, entry.value) for entry in entries(line, grammar)] == [("name", name)] and '"' not in name:
        return line
    return f'{label}: "{"".join(map(_escaped, name))}"'


def _escaped(char: str) -> str:
    if char == " " or (char.isalnum() and unicodedata.is_normalized("NFKC", char)):
        return char
    return json.dumps(char)[1:-1] if not char.isascii() else f"\\u{ord(char):04x}"


def _could_be_title(found: list[Entry], index: int, grammar: Grammar) -> bool:
    entry = found[index]
    if entry.key not in (WORDS, RATED) or "%" in entry.value or grammar.is_weapon(entry.name):
        return False
    following = found[index + 1] if index + 1 < len(found) else None
    field = following and grammar.fields.get(following.key)
    if field and field.of == "weapon":
        return False
    # "Guard 2" is a title and "Stealth 2" a skill: only a line of its own can be either, or the head of the attributes.
    heads = following and (following.begins_line or (following.key in grammar.once and following.gap == ""))
    ends_heading = entry.gap == "," and bool(following and following.gap == "\n\n")  # "NPCs, part 2"
    return entry.key == WORDS or (entry.begins_line and bool(heads)) or ends_heading


def _could_be_name(entry: Entry) -> bool:
    """Among titles: not a sentence, nor what follows the name, as in "Henry West, surgeon"."""
    return entry.gap != "," and len(entry.text) <= limits.NAME and len(entry.text.split()) <= 4


def _is_age(entry: Entry) -> bool:
    """As in "Henry West, age 52", which is still the title's line."""
    return entry.key == "age" and entry.gap == ","


def _next_start(found: list[Entry], titles: list[bool], first: int, earliest: int, repeated: int) -> int:
    """Where the sheet begins that repeats a key of the one that began at `first`; 0 if nothing marks a beginning."""
    if found[repeated].key == "name":
        return repeated
    between = range(repeated, earliest - 1, -1)
    if titles[first] and (named := next((at for at in between if found[at].key == "name"), 0)):
        return named
    start = next((at for at in between if titles[at] and _could_be_name(found[at])), 0)
    while start > earliest and found[start].gap != "\n\n":
        if not (_is_age(before := found[start - 1]) or (titles[start - 1] and before.key == WORDS)):
            break
        start -= 1
    return start or next((at for at in between if found[at].gap == "\n\n"), 0)


def _part(found: list[Entry], titles: list[bool], given: str) -> Part:
    top = next((index for index, title in enumerate(titles) if not (title or _is_age(found[index]))), len(found))
    named = next((entry for entry in found if entry.key == "name"), None)
    if given and not named:
        skills = (
            at for at in range(top) if found[at].key == RATED and not fold(found[at].text).startswith(fold(given))
        )
        top = next(skills, top)
    above = [entry for entry in found[:top] if not _is_age(entry)]
    lines = list(filter(_could_be_name, above)) or [entry for entry in above if entry.gap != ","]
    shouted = [entry for entry in lines[-2:] if entry.text.isupper() and lines[-1].gap != "\n\n"]
    title = None if named or not lines else (shouted or lines)[-1]
    name = _unquoted(named.value) if named else title.text if title else ""
    rest = [*filter(_is_age, found[:top]), *(entry for entry in found[top:] if entry is not named)]
    return Part(
        _capitalized(name) if title and name.isupper() else name, rest, [e.text for e in above if e is not title]
    )


def _capitalized(name: str) -> str:
    return re.sub(r"(?<=['’])S\b", "s", name.title())


def _unquoted(name: str) -> str:
    if re.fullmatch(r'"(?:[\w ]|\\u[0-9a-f]{4})+"', name):
        return str(json.loads(name))
    return name.strip('"') if re.fullmatch(r'"[^"]*"?|[^"]*"', name) else name
