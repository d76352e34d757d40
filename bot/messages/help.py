from typing import get_args, get_type_hints

from bot.messages import taps
from bot.messages.parts import Button, Card, Message, Row, chosen
from bot.text.words import Words
from rules.systems import SYSTEMS

_TOPICS = get_args(get_type_hints(taps.Help)["topic"])


def help_message(words: Words, topic: str = "start") -> Message:
    plain = words.plain
    rows: list[Row] = [
        [Button(plain(f"help-{each}.title"), taps.Help(each), chosen(each == topic)) for each in _TOPICS]
    ]
    if topic in ("start", "gm"):
        rows.append(start_buttons(words))
    return Message(cards=[Card(words(f"help-{topic}"), plain(f"help-{topic}.title"))], rows=rows)


def start_buttons(words: Words) -> list[Button]:
    plain = words.plain
    return [Button(plain("button-start", system=plain(f"system-{key}")), taps.Start(key), "success") for key in SYSTEMS]
