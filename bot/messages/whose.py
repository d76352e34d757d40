"""The menu with which a panel turns to another of one's combatants, or to all."""

from collections.abc import Callable, Sequence

from bot.messages import taps
from bot.messages.parts import Button, Row, chosen, menu
from bot.table.groups import EVERYONE
from bot.table.tokens import token
from bot.text.words import Words


def token_of(who: str) -> str:
    return "" if who == EVERYONE else token(who)


def whose_menu(words: Words, own: Sequence[str], who: str, page: int, tap: Callable[[str, int], taps.Tap]) -> list[Row]:
    if len(own) < 2:
        return []
    entries = [Button(words.plain("all-mine"), tap("", 0), chosen(who == EVERYONE))]
    entries += [Button(name, tap(token(name), 0), chosen(name == who)) for name in own]
    return [menu(words, words.plain("pick-combatant"), entries, page, lambda to: tap(token_of(who), to))]
