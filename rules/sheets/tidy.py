"""Undo what phones, PDFs, spreadsheets and Markdown do to a sheet."""

import itertools
import re
import unicodedata

from rules.expression import DASHES

_CHARACTERS = (
    DASHES
    | dict.fromkeys(map(ord, "*`~\u00ad\u200b\u200e\u200f\u2060\ufeff"), "")
    | dict.fromkeys(map(ord, "“”„«»"), '"')
    | dict.fromkeys(map(ord, "|·•"), ",")
    | {ord("⁄"): "/", ord("_"): " ", ord("×"): "x"}
)
_REPAIRS = [
    (re.compile(pattern, re.MULTILINE), replacement)
    for pattern, replacement in (
        (r"\.{2,}", " "),  # Dot leaders.
        (r"[^\S\n]+", " "),
        (r"^[-=,:# ]+$|^ ?(?:[#>]+ ?|[-+] (?!\d+ ?(?:$|[dwDW,;]))|\d{1,2}[.)] (?=\D))", ""),  # Rules and bullets.
        (r"^ | $", ""),
        (r"(?<=[a-zäöüß])-\n(?=[a-zäöü])", ""),  # A word hyphenated at the end of a line.
        (r"(?<=%) ?\(\d+/\d+\)", ""),  # A chance's half and fifth.
        (r"\(([^()\n]{0,200})\)", lambda found: f", {found[1]}," if re.search(r"\d", found[1]) else found[0]),
        (r"(?<=[^\W\d]) ?[,;] ?(?=\d+ ?%? ?(?:[,;]|$))", " "),  # A label and its number in two cells.
    )
]
_CELL = re.compile(r"[ ,;]+")


def tidy(text: str) -> str:
    text = unicodedata.normalize("NFKC", text.replace("´", "'")).translate(_CHARACTERS)
    text = "\n".join(text.splitlines())
    for pattern, replacement in _REPAIRS:
        text = pattern.sub(replacement, text)
    return text


def pair_columns(text: str, label: re.Pattern[str]) -> str:
    """A row of labels above a row of values becomes a row of pairs."""
    lines = text.split("\n")
    filled = [index for index, line in enumerate(lines) if line]
    for above, below in itertools.pairwise(filled):
        labels, values = (_CELL.split(lines[index].strip(" ,;")) for index in (above, below))
        if (
            1 < len(labels) == len(values)
            and all(label.fullmatch(each) for each in labels)
            and all(re.search(r"\d", each) for each in values)
        ):
            lines[above], lines[below] = ", ".join(map(" ".join, zip(labels, values, strict=True))), ""
    return "\n".join(lines)
