"""Something to be said, as a key and its facts. The words are the catalogues' business."""

from typing import TypeAlias

from msgspec import Struct


class Phrase(Struct, frozen=True, omit_defaults=True):
    key: str
    facts: "dict[str, Fact]" = {}


Fact: TypeAlias = str | int | bool | Phrase | tuple[int | str | Phrase, ...]


def phrase(key: str, /, **facts: Fact) -> Phrase:
    return Phrase(key, facts)


def term(option: str) -> Phrase:
    """What people call an option or a figure."""
    return Phrase(f"term-{option}")
