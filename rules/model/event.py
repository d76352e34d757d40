"""What happened, with every die and no text."""

from msgspec import Struct

from rules.basics.phrase import Fact, Phrase


class Roll(Struct, frozen=True, array_like=True):
    who: str
    sides: int
    faces: tuple[int, ...]


class Event(Struct, frozen=True, omit_defaults=True):
    kind: str
    facts: dict[str, Fact] = {}
    secrets: dict[str, Fact] = {}
    """Further facts, for the GM alone."""
    private: bool = False
    """The table must not even learn that this happened."""
    rolls: tuple[Roll, ...] = ()
    author: int = 0
    """As in `Move`, where the facts hold its `say`."""
    reader: int = 0
    """The caller's own key for a player who may hear all of it, as the GM does."""


def told(events: tuple[Event, ...], *, secrets: bool = False, reader: int = 0) -> tuple[Phrase, ...]:
    """The events as the table hears them, as the player `reader` does or, with `secrets`, as the GM does."""
    lines = []
    for event in events:
        if secrets or (reader and reader == event.reader):
            lines.append(Phrase(event.kind, event.facts | event.secrets))
        elif not event.private:
            lines.append(Phrase(f"{event.kind}.veiled" if event.secrets else event.kind, event.facts))
    return tuple(lines)
