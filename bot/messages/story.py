"""A post's lines as sentences. What has run by itself is told in few of them."""

from collections.abc import Sequence

from bot.engine.events import ByOrder, WasAway
from bot.text.catalogues import has
from bot.text.words import Words
from rules.basics.phrase import Phrase

_IN_A_LINE = 8
"""A burst can have a hundred rolls."""


def is_condensed(lines: Sequence[Phrase]) -> bool:
    """Whether `sentences` leaves dice out of these lines."""
    return any(line.key == ByOrder.key() for line in lines)


def sentences(words: Words, lines: Sequence[Phrase]) -> list[str]:
    """From the first move by order on, each gets a line that says whose order it was, and one for all its rolls."""
    told: list[list[str]] = []
    by_itself, whose, last_was_roll = False, list[str](), False
    for line in lines:
        if line.key == ByOrder.key():
            by_itself, whose = True, [words.say(Phrase(f"{line.key}.brief", line.facts))]
            continue
        if by_itself and (away := WasAway.read(line)) and away.kind == "defence":
            continue
        brief = _brief(words, line) if by_itself else None
        if not brief:
            told.append([words.say(line), *whose])
        elif last_was_roll and len(told[-1]) < _IN_A_LINE:
            told[-1].append(words.say(brief))
        else:
            told.append([f"↳ {words.say(brief)}", *whose])
        whose, last_was_roll = [], bool(brief)
    return [" · ".join(parts) for parts in told]


def _brief(words: Words, line: Phrase) -> Phrase | None:
    """An event's short wording is its `.brief`. If it is veiled, that is its `.brief-veiled`, or else as it is."""
    kind, _, veiled = line.key.partition(".")
    if not has(words.language, f"{kind}.brief"):
        return None
    key = f"{kind}.brief-veiled" if veiled else f"{kind}.brief"
    return Phrase(key, line.facts) if has(words.language, key) else line
