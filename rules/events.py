"""What happened, with every die and no text."""

from msgspec import Struct

from rules.phrase import Fact, Phrase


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


def told(events: tuple[Event, ...], *, secrets: bool = False) -> tuple[Phrase, ...]:
    """The events as the table hears them or, with `secrets`, as the GM does."""
    if secrets:
        return tuple(Phrase(event.kind, event.facts | event.secrets) for event in events)
    return tuple(
        Phrase(f"{event.kind}.veiled" if event.secrets else event.kind, event.facts)
        for event in events
        if not event.private
    )
