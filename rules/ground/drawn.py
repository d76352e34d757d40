"""A layout that somebody has typed or pasted, with a sign for each square."""

import csv
import re
import unicodedata
from itertools import takewhile

from msgspec import Struct

from rules.basics import limits
from rules.basics.labels import Labels
from rules.basics.refusal import Refusal
from rules.ground.layouts import checked_size
from rules.ground.map import OPEN, TERRAIN
from rules.ground.squares import Square

LONGEST = 8000
_SIGNS = Labels("rules", "map_signs")
_TERRAIN = {sign: terrain for kind, terrain in TERRAIN.items() for sign in _SIGNS.every(kind)} | {" ": OPEN}
_SIDES = {sign: side for side in ("players", "foes") for sign in _SIGNS.every(side)}


class Drawn(Struct, frozen=True):
    rows: tuple[str, ...]
    starts: dict[str, Square]
    """For each side whose place is marked."""
    title: str


def looks_drawn(typed: str) -> bool:
    """Whether it is meant as rows of squares, and not as a layout's name."""
    signs = _tidy(typed[:LONGEST]).replace(" ", "")
    return len(signs) >= 9 and 2 * sum(sign.lower() in _TERRAIN for sign in signs) > len(signs)


def read_layout(text: str) -> Drawn:
    """Refuses rows of different lengths and signs that mean nothing, and names the row."""
    if len(text) > LONGEST:
        raise Refusal("text-too-long", limit=LONGEST)
    lines = _lines(_tidy(text))
    titles = list(takewhile(_is_title, lines))
    title, lines = "".join(titles[:1]).strip(' #*:,;"\t'), lines[len(titles) :]
    if lines and re.fullmatch(r"\s*\+[-+ ]+\+\s*", lines[0]):
        # Drawn as a box, in which these are walls. Elsewhere a dash could be either.
        lines = [re.sub("[-+|]", "#", line) for line in lines]
    rows = [row.lower() for row in _without_separators(lines)]
    for number, row in enumerate(rows, 1):
        if unknown := next((sign for sign in row if sign not in _TERRAIN and sign not in _SIDES), None):
            raise Refusal("layout-sign", number=number, sign=unknown)
        if len(row) != len(rows[0]):
            raise Refusal("layout-ragged", number=number, count=len(row), first=len(rows[0]))
    checked_size(len(rows[0]) if rows else 0, len(rows))
    starts: dict[str, Square] = {}
    for place, row in enumerate(rows):
        for column, sign in enumerate(row):
            if sign in _SIDES:
                starts.setdefault(_SIDES[sign], (column, place))
    return Drawn(tuple("".join(_TERRAIN.get(sign, OPEN) for sign in row) for row in rows), starts, title[: limits.NAME])


def _tidy(text: str) -> str:
    """Phones make one sign of three dots, and chats put a layout between backticks."""
    return re.sub(r"```\w*(?=\r?\n)|[`\ufeff\ufe0f]", "", unicodedata.normalize("NFKC", text))


def _lines(text: str) -> list[str]:
    """A command's option is one line, in which slashes or spaces stand between the rows."""
    # A spreadsheet saves an empty line as a pair of quotes.
    lines = [line for line in text.splitlines() if line.strip() not in ("", '""')]
    if len(lines) != 1:
        return lines
    return [row.strip() for row in re.split(r"/" if "/" in lines[0] else r"[\s,;]+", lines[0]) if row.strip()]


def _is_title(line: str) -> bool:
    return any(
        len(word) > 2 and any(letter not in _TERRAIN and letter not in _SIDES for letter in word)
        for word in re.findall(r"[^\W\d_]+", line.lower())
    )


def _without_separators(lines: list[str]) -> list[str]:
    """In a spreadsheet's rows an empty cell is open ground. So is a space, unless one stands after every sign."""
    if delimiter := next((each for each in ",;\t" if lines and all(each in line.strip(" ") for line in lines)), None):
        cells = csv.reader(lines, delimiter=delimiter)
        return ["".join(cell.strip() or OPEN for cell in row) for row in cells]
    rows = [line.strip() for line in lines]
    is_spaced = all(not row[1::2].strip() for row in rows)
    return [row[::2] for row in rows] if is_spaced else rows
