"""Whom a fight is waiting for."""

from typing import Literal

from msgspec import Struct


class Prompt(Struct, frozen=True, omit_defaults=True):
    """Who is awaited, and for what."""

    who: str
    kind: Literal["turn", "defence"] = "turn"
    attacker: str = ""
