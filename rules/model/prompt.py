"""Who is awaited, and what they may do. Buttons, standing orders, plans and deadlines all choose from this."""

from collections.abc import Iterable
from typing import Literal

from msgspec import Struct

from rules.basics.phrase import Phrase
from rules.model.actions import Move


class Prompt(Struct, frozen=True, omit_defaults=True):
    who: str
    kind: Literal["turn", "defence"] = "turn"
    attacker: str = ""


class Choice(Struct, frozen=True):
    move: Move
    label: Phrase
    cost: int = 0
    targets: tuple[str, ...] = ()
    """Where there are any, the move needs one of them."""
    extras: tuple[str, ...] = ()
    """Options that may be added to the move."""
    merit: int = 0
    """How good a defence is, judged by what the defender knows. Not defending is 0."""
    also_serves: str = ""
    """A standing order that this carries out although its verb is another."""


def best_defence(choices: Iterable[Choice]) -> Choice | None:
    """The one with most merit and, of those, the cheapest."""
    return max(choices, key=lambda choice: (choice.merit, -choice.cost), default=None)
