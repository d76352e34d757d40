"""Cut a sheet into entries. It leans on labels more than on separators: Discord drops the line breaks of a paste."""

import re
from bisect import bisect_left
from collections.abc import Iterator

from msgspec import Struct

from rules.basics import limits
from rules.basics.labels import COMMON_WORDS, DEFAULT_LANGUAGE
from rules.basics.refusal import Refusal
from rules.basics.structs import replace
from rules.sheets.grammar import END, UNUSED, Grammar
from rules.sheets.tidy import tidy

WORDS = "words"
RATED = "rated"

# Signs beyond ASCII are bullets, arrows and emoji.
_GAP = re.compile(r"(?:[\s,;:\"]|[^\w\0-\x7f]|\.(?!\d)|[-/](?= |[^\W\d])){1,400}")
_ABBREVIATED = "".join(rf"(?<!\b{word})" for word in COMMON_WORDS.every("abbreviations"))
_SEPARATOR = re.compile(rf"[;\n]|,(?!(?<=\d,)\d)|(?=\. )(?<=\w{{3}}){_ABBREVIATED}|\.(?=\n|$)|$", re.IGNORECASE)
_WORD = re.compile(r"\b[^\W\d]")
_NUMBER_FIRST = re.compile(r"(?P<value>[0-9]{1,9}) (?P<label>[^\W\d]++(?: [^\W\d]++)?)(?= ?(?:[,;\n]|\.?$))")
_DENIED = re.compile(rf" ?[:=] ?{COMMON_WORDS.pattern('no')}\b", re.IGNORECASE)
_LONGEST_ENTRY = 400
_MOST_ENTRIES = 200 * limits.SHEETS  # Full sheets run out of characters first.
_WITH_PERCENT = re.compile(r"(?P<name>[^:%]{1,80}?)(?:[ :=]| - ){0,3}(?<![\d.+-])(?P<value>[0-9]{1,9} ?%)")
_WITH_NUMBER = re.compile(rf"(?P<name>[^:%]{{1,80}}?)(?:[ :=]| - ){{1,3}}(?P<value>[0-9]{{1,9}}){END}(?! ?[-:])")


class Entry(Struct, frozen=True):
    """One statement of a sheet, such as `HP 12`, a flag, or a name."""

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


class _Landmarks:
    """Where labels and separators stand. Entries can be short, and must not each search the same stretch again."""

    def __init__(self, text: str, grammar: Grammar) -> None:
        self._text = text
        self._labels = [word.start() for word in _WORD.finditer(text) if grammar.labelled.match(text, word.start())]
        self._searched = 0

    def next_label(self, start: int, limit: int) -> int:
        """Where the first label from `start` on begins, or else `limit`."""
        index = bisect_left(self._labels, start)
        return min(self._labels[index], limit) if index < len(self._labels) else limit

    def entry_limit(self, start: int) -> int:
        """Where an entry that begins here ends at the latest. `start` never goes back."""
        found = _SEPARATOR.search(self._text, max(start + 1, self._searched), start + _LONGEST_ENTRY)
        limit = found.start() if found else len(self._text)
        self._searched = limit - 1  # Whether the last character separates depends on the next.
        return limit


def entries(text: str, grammar: Grammar, cut_at: int | None = None) -> list[Entry]:
    """The text's entries in their order. `cut_at` is how much of the tidied text is read, if not all."""
    found: list[Entry] = []
    for entry in _scan(tidy(text, grammar, cut_at), grammar):
        if found and (joined := _rejoined(found, entry, grammar)):
            found[-1] = joined
        else:
            found.append(entry)
        if len(found) > _MOST_ENTRIES:
            raise Refusal("text-too-full")
    return found


def _scan(text: str, grammar: Grammar) -> Iterator[Entry]:
    text = f"\n\n{text}"
    landmarks = _Landmarks(text, grammar)
    place, in_figures = 0, False
    while (start := _after_gap(text, place)) < len(text):
        gap = _strongest(text[place:start])
        entry, place = (
            _field(text, start, gap, landmarks, grammar)
            or _flag(text, start, gap, in_figures, grammar)
            or _number_first(text, start, gap, grammar)
            or _free_text(text, start, gap, landmarks, grammar)
        )
        in_figures = entry.key in grammar.fields and grammar.fields[entry.key].of != "sheet"
        yield entry


def _after_gap(text: str, place: int) -> int:
    # In pieces, because a repeated group takes memory for each repetition.
    while found := _GAP.match(text, place):
        place = found.end()
    return place


def _strongest(gap: str) -> str:
    if "\n" in gap:
        return "\n" * min(2, gap.count("\n"))
    return ";" if ";" in gap or "." in gap else "," if gap.strip(' :"') else ""


def _field(text: str, start: int, gap: str, landmarks: _Landmarks, grammar: Grammar) -> tuple[Entry, int] | None:
    found = grammar.labelled.match(text, start) or (gap != "\n\n" and grammar.bare.match(text, start))
    if not (found and (key := found.lastgroup)):
        return None
    end = found.end()
    if key == "name" and not found[key].lstrip().startswith('"'):
        end = landmarks.next_label(found.start(key) + 1, end)
    whole = text[start:end]
    end -= len(whole) - len(whole.rstrip())
    return Entry(key, " ".join(whole.split()), gap, " ".join(text[found.start(key) : end].split())), end


def _flag(text: str, start: int, gap: str, in_figures: bool, grammar: Grammar) -> tuple[Entry, int] | None:
    """`in_figures` says that a weapon's figure came last."""
    found = grammar.flag.match(text, start)
    if not (found and (key := found.lastgroup)):
        return None
    if denied := _DENIED.match(text, found.end()):
        opposite = f"not_{key}" if f"not_{key}" in grammar.fields else UNUSED
        return Entry(opposite, found[0] + denied[0], gap), denied.end()
    alone = _SEPARATOR.match(text, found.end()) or grammar.fields[key].of == "sheet"
    # "Blunt Sword" is a name, but "ranged Sword" is what a lost line break leaves.
    may_have_capital = DEFAULT_LANGUAGE not in grammar.languages_of(key, found[0])
    listed = gap == "," or (gap == "" and (found[0].islower() or may_have_capital))
    if alone or (listed and (in_figures or grammar.labelled.match(text, found.end() + 1))):
        return Entry(key, found[0], gap), found.end()
    return None


def _number_first(text: str, start: int, gap: str, grammar: Grammar) -> tuple[Entry, int] | None:
    """As in "30 HP", which is clear only between separators."""
    found = _NUMBER_FIRST.match(text, start) if gap else None
    if found and (turned := grammar.labelled.fullmatch(f"{found['label']} {found['value']}")):
        return Entry(turned.lastgroup or "", turned[0], gap, found["value"]), found.end()
    return None


def _free_text(text: str, start: int, gap: str, landmarks: _Landmarks, grammar: Grammar) -> tuple[Entry, int]:
    limit = landmarks.entry_limit(start)
    end = colon if (colon := text.find(":", start, limit)) >= 0 else limit
    if (label := landmarks.next_label(start + 1, end)) < end:
        end = limit = label
    rated = _WITH_PERCENT.match(text, start, limit) or _WITH_NUMBER.match(text, start, limit)
    # The number may be part of a name: "Schrotflinte Kaliber 12".
    if rated and not grammar.is_weapon(rated[0]) and re.search(r"[^\W\d]|^\.\d\d", rated["name"]):
        return Entry(RATED, rated[0], gap, rated["value"], rated["name"].strip(' "')), rated.end()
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
    whole = grammar.is_weapon(before.name) or (before.text[0].islower() and entry.text[0].isupper())
    if entry.key == RATED and (grammar.is_weapon(name) or (in_a_list and not whole)):
        return replace(entry, name=name, text=f"{before.text} {entry.text}", gap=before.gap)
    return None
