"""Tables, from a spreadsheet or in Markdown: every cell gets the label of its column."""

import csv
import re
from collections.abc import Iterator
from itertools import pairwise

from msgspec import Struct

from rules.sheets.grammar import Grammar

_RULE = re.compile(r"[-=:+|,;\s]*")
_LONGEST_ROW = 1000


class _Table(Struct, frozen=True):
    delimiter: str
    header: list[str]
    keys: list[str]
    of_people: bool


def labelled_lines(text: str, grammar: Grammar) -> Iterator[str]:
    """One by one, so that the caller can stop: every row repeats the header, which can make a text far longer."""
    lines = text.split("\n")
    filled = [index for index, line in enumerate(lines) if not _RULE.fullmatch(line)]
    below = dict(pairwise(filled))
    table = None
    for index, line in enumerate(lines):
        if _RULE.fullmatch(line):
            yield line
        elif table and _is_row(line, table, grammar):
            yield _labelled(line, table)
        else:
            table = _table(line, lines[below[index]], grammar) if index in below else None
            yield "" if table else line


def _table(top: str, first_row: str, grammar: Grammar) -> _Table | None:
    """The table that begins with these two lines, if any."""
    delimiter = next((each for each in "\t|;," if each in top), " ")
    header = _cells(top, delimiter)
    if not _is_header(header, delimiter, grammar):
        return None
    keys = [grammar.key_of(label) for label in header]
    table = _Table(delimiter, header, keys, of_people=not grammar.once.isdisjoint(keys))
    return table if _is_row(first_row, table, grammar) else None


def _cells(line: str, delimiter: str) -> list[str]:
    if len(line) > _LONGEST_ROW:
        return []
    if delimiter == " ":
        return line.split()
    line = line.strip().removeprefix("|").removesuffix("|") if delimiter == "|" else line
    return [cell.strip() for cell in next(csv.reader([line], delimiter=delimiter))]


def _is_header(cells: list[str], delimiter: str, grammar: Grammar) -> bool:
    if len(cells) < 2 or re.search(r"\d", "".join(cells)):
        return False
    known = [bool(grammar.value_label.fullmatch(cell)) for cell in cells if cell]
    # Without a delimiter, only labels tell a header from a sentence.
    return sum(known) >= 2 and (all(known) or (delimiter != " " and 3 * sum(known) >= len(known)))


def _is_row(line: str, table: _Table, grammar: Grammar) -> bool:
    cells, width = _cells(line, table.delimiter), len(table.header)
    # Editors trim the tabs of empty cells from the end of a line.
    fits = len(cells) == width or (table.delimiter == "\t" and 1 < len(cells) < width)
    return fits and bool(re.search(r"\d", line)) and not any(map(grammar.labelled.match, cells[:2]))


def _labelled(line: str, table: _Table) -> str:
    cells = _cells(line, table.delimiter)
    parts = []
    for column, (label, key, cell) in enumerate(zip(table.header, table.keys, cells, strict=False)):
        if cell in ("", "-"):
            continue
        if key == "name" or (column == 0 and not key):
            parts.append(f"Name: {cell}" if table.of_people else cell)
        elif key == "heading" or not label or (column == 1 and not key and cell.endswith("%")):
            parts.append(cell)
        else:
            parts.append(f"{label}: {cell}")
    return ", ".join(parts)
