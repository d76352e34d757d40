"""The menu with which a panel turns to another of one's combatants, or to all."""

from collections.abc import Callable, Sequence

from bot.jobs.common.groups import EVERYONE
from bot.jobs.common.short_ids import short_id
from bot.messages import taps
from bot.messages.parts import ActionRow, Button, menu
from bot.text.words import Words


def short_id_of(who: str) -> str:
    """How a panel's tap names a combatant, or everyone."""
    return "" if who == EVERYONE else short_id(who)


def whose_menu(
    words: Words, own: Sequence[str], who: str, page: int, tap: Callable[[str, int], taps.Tap]
) -> list[ActionRow]:
    """The menu, if there is more than one combatant to turn to."""
    if len(own) < 2:
        return []
    entries = [Button(words.plain("all-mine"), tap("", 0), selected=who == EVERYONE)]
    entries += [Button(name, tap(short_id(name), 0), selected=name == who) for name in own]
    return [menu(words, words.plain("pick-combatant"), entries, page, lambda to: tap(short_id_of(who), to))]
