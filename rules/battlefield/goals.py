"""Where somebody wants to go, from what they have typed."""

from rules.basics import limits
from rules.basics.labels import Labels
from rules.basics.names import find, fold, plain
from rules.basics.phrase import Phrase, phrase
from rules.basics.refusal import Refusal
from rules.ground.squares import DIRECTIONS, Square, square_name, square_named
from rules.model.actions import Move
from rules.model.fight import AnyFight
from rules.model.verb import FLEE

AWAY, INTO_COVER, BEHIND = "*away", "*cover", "*behind"
"""A move's `to` is one of these, or a square with the same star, which keeps it apart from any name.

With a target and no `to`, it goes next to the target.
"""

_WAYS = Labels("rules", "ways")
_WORDS = {fold(word): f"*{way}" for way in _WAYS.entries() for word in _WAYS.every(way)}
_DIRECTIONS = Labels("rules", "directions")
_FACINGS = {fold(word): place for place, each in enumerate(DIRECTIONS) for word in _DIRECTIONS.every(each)}


def as_goal(square: Square) -> str:
    return f"*{square_name(square)}"


def square_in(to: str) -> Square | None:
    """The square of a validated move, if it goes to one."""
    return square_named(to[1:]) if to.startswith("*") else None


def read_goal(fight: AnyFight, typed: str) -> tuple[str, str]:
    """A move's `to` and `target`. A name that has the form of a square counts only as it is spelled."""
    if not fight.map:
        raise Refusal("no-map")
    text = plain(typed[: limits.EXPRESSION])
    word, _, rest = text.partition(" ")
    if text in (AWAY, INTO_COVER, BEHIND) or square_in(text):
        return text, ""
    if text in fight.combatants:
        return "", text
    if (square := square_named(text)) and fight.map.has(square):
        return as_goal(square), ""
    if way := _WORDS.get(fold(text)):
        return way, ""
    if rest and BEHIND in (word, _WORDS.get(fold(word))):
        return BEHIND, find(rest, fight.combatants)
    try:
        return "", find(text, fight.combatants, "unknown-place")
    except Refusal:
        if square:
            fight.map.checked(square)
        raise


def read_facing(typed: str) -> int:
    """A direction as it is typed into a form."""
    if (facing := _FACINGS.get(fold(typed[: limits.NAME]).replace(" ", ""))) is None:
        raise Refusal("bad-facing", typed=typed[: limits.NAME])
    return facing


def facing_phrase(facing: int) -> Phrase:
    return phrase(f"value-facing-{DIRECTIONS[facing]}")


def goal_phrase(move: Move) -> Phrase:
    """Where a validated move goes."""
    if move.verb == FLEE:
        return phrase("goal-edge")
    if move.to in (AWAY, INTO_COVER):
        return phrase(f"goal-{move.to.removeprefix('*')}")
    if move.target:
        return phrase("goal-behind" if move.to == BEHIND else "goal-target", target=move.target)
    return phrase("goal-square", square=move.to.removeprefix("*"))
