"""Tables, from a spreadsheet or in Markdown: every cell gets the label of its column."""

import csv
import re

from rules.sheets.grammar import Grammar

_RULE = re.compile(r"[-=:+|,;\s]*")
_LONGEST_ROW = 1000


def label_cells(text: str, grammar: Grammar) -> str:
    lines = text.split("\n")
    filled = [index for index, line in enumerate(lines) if not _RULE.fullmatch(line)]
    at = 0
    while at < len(filled):
        top = filled[at]
        at += 1
        delimiter = next((each for each in "\t|;," if each in lines[top]), " ")
        if not _is_header(header := _cells(lines[top], delimiter), delimiter, grammar):
            continue
        keys = [grammar.key_of(label) for label in header]
        while at < len(filled) and _is_row(lines[filled[at]], delimiter, len(header), grammar):
            lines[top] = ""
            lines[filled[at]] = _labelled(header, keys, _cells(lines[filled[at]], delimiter), grammar)
            at += 1
    return "\n".join(lines)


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
    known = [bool(grammar.label.fullmatch(cell)) for cell in cells if cell]
    # Without a delimiter, only labels tell a header from a sentence.
    return sum(known) >= 2 and (all(known) or (delimiter != " " and 3 * sum(known) >= len(known)))


def _is_row(line: str, delimiter: str, width: int, grammar: Grammar) -> bool:
    cells = _cells(line, delimiter)
    # Editors trim the tabs of empty cells from the end of a line.
    fits = len(cells) == width or (delimiter == "\t" and 1 < len(cells) < width)
    return fits and bool(re.search(r"\d", line)) and not any(map(grammar.labelled.match, cells[:2]))


def _labelled(header: list[str], keys: list[str], cells: list[str], grammar: Grammar) -> str:
    of_people = not grammar.once.isdisjoint(keys)
    parts = []
    for column, (label, key, cell) in enumerate(zip(header, keys, cells, strict=False)):
        if cell in ("", "-"):
            continue
        if key == "name" or (column == 0 and not key):
            parts.append(f"Name: {cell}" if of_people else cell)
        elif key == "heading" or not label or (column == 1 and not key and cell.endswith("%")):
            parts.append(cell)
        else:
            parts.append(f"{label}: {cell}")
    return ", ".join(parts)
