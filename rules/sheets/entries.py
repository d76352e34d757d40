"""Cut a sheet into entries. It leans on labels more than on separators: Discord drops the line breaks of a paste."""

import re
from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from rules.sheets.grammar import END, Grammar
from rules.sheets.tidy import pair_columns, tidy

WORDS = "words"
RATED = "rated"

_GAP = re.compile(r"(?:[\s,;:\"]|\.(?!\d)|[-/](?= |[^\W\d]))*")
_SEPARATOR = re.compile(r"[,;\n]|(?<=\w{3})\.(?= )|\.(?=\n|$)|$")
_WITH_PERCENT = re.compile(r"(?P<name>[^:%]{1,80}?)(?:[ :=]| - ){0,3}(?<![\d.+-])(?P<value>[0-9]{1,9} ?%)")
_WITH_NUMBER = re.compile(rf"(?P<name>[^:%]{{1,80}}?)(?:[ :=]| - ){{1,3}}(?P<value>[0-9]{{1,9}}){END}(?! ?[-:])")
_WORDS = re.compile(r"[^:]+")


class Entry(Struct, frozen=True):
    key: str
    """A field's key; or RATED for a name with a number, or WORDS."""
    text: str
    gap: str
    """What stands before it: nothing, a comma, a semicolon, a line break or an empty line."""
    value: str = ""
    name: str = ""

    @property
    def begins_line(self) -> bool:
        return self.gap.startswith("\n")


def entries(text: str, grammar: Grammar) -> list[Entry]:
    found: list[Entry] = []
    for entry in _scan(pair_columns(tidy(text), grammar.label), grammar):
        if found and (joined := _rejoined(found, entry, grammar)):
            found[-1] = joined
        else:
            found.append(entry)
    return found


def _scan(text: str, grammar: Grammar) -> Iterator[Entry]:
    text = f"\n\n{text}"
    place, upcoming = 0, -1
    while (start := _end(_GAP, text, place)) < len(text):
        gap = _strongest(text[place:start])
        if upcoming <= start:
            # Looked for again only once it is passed, which keeps long texts linear.
            ahead = grammar.labelled.search(text, start + 1)
            upcoming = ahead.start() if ahead else len(text)
        entry, place = _field(text, start, gap, upcoming, grammar) or _free_text(text, start, gap, upcoming)
        yield entry


def _end(pattern: re.Pattern[str], text: str, start: int) -> int:
    found = pattern.match(text, start)
    return found.end() if found else start


def _strongest(gap: str) -> str:
    if "\n" in gap:
        return "\n" * min(2, gap.count("\n"))
    return ";" if ";" in gap or "." in gap else "," if gap.strip(' :"') else ""


def _field(text: str, start: int, gap: str, upcoming: int, grammar: Grammar) -> tuple[Entry, int] | None:
    found = grammar.labelled.match(text, start) or grammar.bare.match(text, start)
    # Without a comma before it, a flag must stand alone: "Blunt Sword" is a name.
    if not found and (flag := grammar.flag.match(text, start)) and (gap == "," or _SEPARATOR.match(text, flag.end())):
        found = flag
    if not (found and (key := found.lastgroup)):
        return None
    end = found.end()
    if key == "name" and not found[key].lstrip().startswith('"'):
        end = max(found.start(key), min(end, upcoming))
    whole = text[start:end]
    end -= len(whole) - len(whole.rstrip())
    return Entry(key, " ".join(whole.split()), gap, " ".join(text[found.start(key) : end].split())), end


def _free_text(text: str, start: int, gap: str, upcoming: int) -> tuple[Entry, int]:
    separator = _SEPARATOR.search(text, start + 1, upcoming)
    limit = separator.start() if separator else upcoming
    rated = _WITH_PERCENT.match(text, start, limit) or _WITH_NUMBER.match(text, start, limit)
    if rated and re.search(r"[^\W\d]", rated["name"]):
        return Entry(RATED, rated[0], gap, rated["value"], rated["name"].strip(' "')), rated.end()
    end = max(start + 1, min(limit, _end(_WORDS, text, start)))
    words = text[start:end].strip(' "-=')
    return Entry(WORDS, words or text[start], gap, name=words), start + len(text[start:end].rstrip())


def _rejoined(found: list[Entry], entry: Entry, grammar: Grammar) -> Entry | None:
    """Mend a name that the end of a line broke, as in "Operate Heavy / Machinery 60%"."""
    before = found[-1]
    if before.key != WORDS or not entry.begins_line:
        return None
    if entry.key == WORDS and re.fullmatch(r"[0-9]{1,9} ?%?", entry.text):
        return replace(before, key=RATED, text=f"{before.text} {entry.text}", value=entry.text)
    name = f"{before.name} {entry.name}"
    in_a_list = not before.begins_line and len(found) > 1 and found[-2].key in (RATED, "heading")
    if entry.key == RATED and (grammar.is_weapon(name) or (in_a_list and not grammar.is_weapon(before.name))):
        return replace(entry, name=name, text=f"{before.text} {entry.text}", gap=before.gap)
    return None
