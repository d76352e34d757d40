"""Undo what phones, PDFs, spreadsheets and Markdown do to a sheet."""

import re
import unicodedata
from collections.abc import Iterable, Iterator

from rules.basics import limits
from rules.basics.expression import DASHES, RAISED
from rules.basics.labels import COMMON_WORDS, DIE_LETTERS
from rules.basics.refusal import Refusal
from rules.sheets.grammar import SMALL, Grammar
from rules.sheets.tables import labelled_lines

_LONGEST = 2 * limits.SHEET_TEXT
_CHARACTERS = (
    DASHES
    | dict.fromkeys(map(ord, "*`~\0\u00ad\u200b\u200e\u200f\u2060\ufeff"), "")
    | dict.fromkeys(map(ord, "“”„«»"), '"')
    | {ord("⁄"): "/", ord("_"): " ", ord("×"): "x"}
)
# Normalising would make a footnote's mark part of the number before it.
_FIRST = dict.fromkeys(RAISED, " ") | {ord("´"): "'"}
_CELL = rf"[-+\[]?\d(?:[-+\]\d{DIE_LETTERS}]|\] [-+] ){{0,12}} ?%?"
_BONUS = COMMON_WORDS.pattern("bonus")
_DASH_AS_BULLET = rf"[-+] (?!\d+ ?(?:$|[{DIE_LETTERS},;])|{_BONUS} ?(?:$|[,;.]))"
_REPAIRS = [
    (re.compile(pattern, re.MULTILINE), replacement)
    for pattern, replacement in (
        (r"\x1b\[[0-9;]{0,20}m", ""),  # Colours.
        (r"[|·•]", ","),
        (r"\.{2,}", " "),  # Dot leaders.
        (r"[^\S\n]+", " "),
        (r'(?<![^,;\n])"([^"\n]{0,400})"(?![^,;\n])', r"\1"),  # A quoted cell.
        (r"^[-=,;:#+─━═ ]+$", ""),  # Rules and empty rows.
        (rf"(?i)^ ?(?:[#>]+ ?|{_DASH_AS_BULLET}|\d{{1,2}}[.)] (?=\D))", ""),  # Bullets.
        (r"^[ ,;]+| $", ""),
        (rf"(?i)(?<=\d) {COMMON_WORDS.pattern('plus')} (?={_BONUS}\b|\d)", "+"),
        # Hyphenated at the end of a line.
        (rf"(?<=[{SMALL}])-[\n ](?!{COMMON_WORDS.pattern('and_or')}\b)(?=[{SMALL}])", ""),
        (rf"(?i)^{COMMON_WORDS.pattern('name')}(?: ?[-,;] ?| )(?![:=])", "Name: "),
        # A label and its value in two cells, but not the age in "Henry West, 52, surgeon".
        (rf"(?i)(?<=[^\W\d])(?!, \d+, [^\W\d]++ ?[^\d\s]*+$) ?[,;] ?(?={_CELL} ?(?:[,;]|$))", " "),
    )
]
_BRACKETS = re.compile(r"\(([^()\n]{0,200})\)(?=(:| ?\d+ ?%)?)")
_HALF_AND_FIFTH = re.compile(r"(?<!\d)([0-9]{1,3})( ?%)? ?\(([0-9]{1,3})/([0-9]{1,3})\)")


def tidy(text: str, grammar: Grammar, cut_at: int | None = None) -> str:
    """Ligatures and tables make a text longer. If it grows too much it is refused, unless `cut_at` is given."""
    text = _joined("", _normalized("\n".join(text.splitlines())), cut_at)
    # Without its star, 1D6*2 would be a D62.
    text = re.sub(r"(?<=\d)[*~`]+(?=\d)", "x", text.replace("\u00ad\n", ""))
    text = _joined("\n", labelled_lines(text.translate(_CHARACTERS), grammar), cut_at)
    text = _HALF_AND_FIFTH.sub(_without_fractions, text)
    text = _BRACKETS.sub(lambda found: _opened(found, grammar), text)
    for pattern, replacement in _REPAIRS:
        text = pattern.sub(replacement, text)
    return text


def _normalized(text: str) -> Iterator[str]:
    # In pieces, because sorting a run of accents takes quadratic time.
    for piece in re.finditer(r"(?s).{1,200}\S{0,40}", text.translate(_FIRST)):
        yield unicodedata.normalize("NFKC", piece[0])


def _joined(separator: str, pieces: Iterable[str], cut_at: int | None) -> str:
    kept, length = [], 0
    for piece in pieces:
        kept.append(piece)
        length += len(piece) + len(separator)
        if cut_at is not None and length > cut_at:
            break
        if length > _LONGEST:
            raise Refusal("text-too-full")
    return separator.join(kept)[:cut_at]


def _without_fractions(found: re.Match[str]) -> str:
    whole, percent, half, fifth = found.groups("")
    return whole + percent if percent or (int(half), int(fifth)) == (int(whole) // 2, int(whole) // 5) else found[0]


def _opened(found: re.Match[str], grammar: Grammar) -> str:
    """Figures in brackets are entries, except within a name: "Rifle (.303) 40%"."""
    inside, name_ends = found.groups()
    if not re.search(r"\d", inside) or (
        name_ends and not (grammar.labelled.search(inside) or grammar.bare.search(inside))
    ):
        return found[0]
    return f", {inside},"
