"""Find where one sheet ends and the next begins, and what each is called."""

import json
import re

from msgspec import Struct

from rules.names import fold
from rules.sheets.entries import RATED, WORDS, Entry, entries
from rules.sheets.grammar import Grammar


class Part(Struct):
    name: str
    entries: list[Entry]
    titles: list[str]
    """Lines on top that are not its name."""


def split(text: str, grammar: Grammar, name: str = "") -> list[Part]:
    """`name` is what a single sheet is going to be called."""
    found = entries(text, grammar)
    titles = [_could_be_title(found, index, grammar) for index in range(len(found))]
    starts, seen = [0], dict[str, int]()
    for index, entry in enumerate(found):
        if entry.key == "name" or entry.key in grammar.once:
            if entry.key in seen and (start := _next_start(found, titles, max(seen.values()) + 1, index)):
                starts.append(start)
                seen = {}
            seen[entry.key] = index
    bounds = zip(starts, [*starts[1:], len(found)], strict=True)
    return [_part(found[start:end], titles[start:end], name if len(starts) == 1 else "") for start, end in bounds]


def name_line(name: str, grammar: Grammar) -> str:
    """A line from which exactly this name is read back."""
    line = f"Name: {name}"
    if [(entry.key, entry.value) for entry in entries(line, grammar)] == [("name", name)] and '"' not in name:
        return line
    units = name.encode("utf-16-be").hex()
    return 'Name: "' + "".join(f"\\u{units[at : at + 4]}" for at in range(0, len(units), 4)) + '"'


def _could_be_title(found: list[Entry], index: int, grammar: Grammar) -> bool:
    entry = found[index]
    if entry.key not in (WORDS, RATED) or "%" in entry.value or grammar.is_weapon(entry.name):
        return False
    following = found[index + 1] if index + 1 < len(found) else None
    field = following and grammar.fields.get(following.key)
    if field and field.of == "weapon":
        return False
    # "Guard 2" is a title and "Stealth 2" a skill: only a line of its own can be either.
    return entry.key == WORDS or (entry.begins_line and bool(following and following.begins_line))


def _next_start(found: list[Entry], titles: list[bool], earliest: int, repeated: int) -> int:
    if found[repeated].key == "name":
        return repeated
    between = range(repeated, earliest - 1, -1)
    start = next((index for index in between if titles[index]), 0)
    while start > earliest and titles[start - 1] and found[start - 1].key == WORDS and found[start].gap != "\n\n":
        start -= 1
    return start or next((index for index in between if found[index].gap == "\n\n"), 0)


def _part(found: list[Entry], titles: list[bool], given: str) -> Part:
    top = next((index for index, title in enumerate(titles) if not title), len(found))
    named = next((entry for entry in found if entry.key == "name"), None)
    if given and not named:
        skills = (
            at for at in range(top) if found[at].key == RATED and not fold(found[at].text).startswith(fold(given))
        )
        top = next(skills, top)
    lines = [entry for entry in found[:top] if entry.gap != ","]
    shouted = [entry for entry in lines[-2:] if entry.text.isupper() and lines[-1].gap != "\n\n"]
    title = None if named or not lines else (shouted or lines)[-1]
    name = _unquoted(named.value) if named else title.text if title else ""
    rest = [entry for entry in found[top:] if entry is not named]
    return Part(
        name.title() if title and name.isupper() else name, rest, [e.text for e in found[:top] if e is not title]
    )


def _unquoted(name: str) -> str:
    if re.fullmatch(r'"(?:\\u[0-9a-f]{4})+"', name):
        return str(json.loads(name))
    return name.strip('"') if re.fullmatch(r'"[^"]*"?|[^"]*"', name) else name
