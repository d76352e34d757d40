"""The parts of a message, and fitting them into Discord's limits."""

from collections.abc import Callable, Iterable, Sequence
from typing import Literal, TypeAlias

from msgspec import Struct

from bot.messages.taps import Tap
from bot.text.escape import clip, size
from bot.text.words import Words
from rules.phrase import Phrase

STORY = 3400
ORDER = 2200
"""Sizes of a message's two cards. With their titles they stay within the 6,000 of all embeds."""
FORM_TEXT = 4000
_IN_A_ROW = 5
IN_A_PAGE = 24

Style: TypeAlias = Literal["primary", "secondary", "success", "danger"]


class Button(Struct, frozen=True):
    label: str
    tap: Tap
    style: Style = "secondary"


class Menu(Struct, frozen=True):
    """A primary entry is the selected one."""

    placeholder: str
    entries: Sequence[Button]


Row: TypeAlias = Sequence[Button] | Menu


class Card(Struct, frozen=True):
    text: str
    title: str = ""


class File(Struct, frozen=True):
    name: str
    data: bytes


class Message(Struct, frozen=True):
    content: str = ""
    cards: Sequence[Card] = ()
    rows: Sequence[Row] = ()
    pings: Sequence[int] = ()
    files: Sequence[File] = ()


class Field(Struct, frozen=True):
    key: str
    label: str
    text: str = ""
    hint: str = ""
    longest: int = 100
    required: bool = False


class Form(Struct, frozen=True):
    title: str
    tap: Tap
    fields: Sequence[Field]


def chosen(is_so: bool) -> Style:
    return "primary" if is_so else "secondary"


def rows_of(buttons: Sequence[Button]) -> list[Row]:
    return [buttons[start : start + _IN_A_ROW] for start in range(0, len(buttons), _IN_A_ROW)]


def menu(words: Words, placeholder: str, entries: Sequence[Button], page: int, turn_to: Callable[[int], Tap]) -> Menu:
    """Past 25 entries, the last one of a page leads to the next."""
    if len(entries) <= IN_A_PAGE + 1:
        return Menu(placeholder, entries)
    pages = [entries[start : start + IN_A_PAGE] for start in range(0, len(entries), IN_A_PAGE)]
    more = Button(words.plain("button-more"), turn_to((page + 1) % len(pages)))
    return Menu(placeholder, [*pages[page % len(pages)], more])


def buttons_or_menu(
    words: Words, placeholder: str, entries: Sequence[Button], page: int, turn_to: Callable[[int], Tap]
) -> list[Row]:
    """At most two rows. A button is one tap, and a menu two."""
    return rows_of(entries) if len(entries) <= 2 * _IN_A_ROW else [menu(words, placeholder, entries, page, turn_to)]


def pages(lines: Iterable[str], limit: int = STORY) -> list[str]:
    filled: list[list[str]] = []
    room = 0
    for line in lines:
        if (needed := size(line := clip(line, limit - 1)) + 1) > room:
            filled.append([])
            room = limit
        filled[-1].append(line)
        room -= needed
    return ["\n".join(page) for page in filled]


def report(words: Words, lines: Sequence[Phrase], rows: Sequence[Row] = (), title: str = "") -> Message:
    """One private message. If the lines overflow it, they all come in a file as well."""
    first, *others = pages(map(words.say, lines)) or [words("done")]
    if not others:
        return Message(cards=[Card(first, title)], rows=rows)
    whole = File("riposte.md", "\n\n".join(map(words.say, lines)).encode())
    return Message(cards=[Card(f"{first}\n{words('rest-in-file')}", title)], rows=rows, files=[whole])


def note(words: Words, said: Phrase, buttons: Sequence[Button] = ()) -> Message:
    return Message(clip(words.say(said), 2000), rows=rows_of(buttons))
