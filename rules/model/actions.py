"""Everything that can be done to a fight."""

import re
from typing import Any, Self, TypeAlias

from msgspec import Struct

from rules.basics import limits
from rules.basics.expression import tidy
from rules.basics.phrase import term
from rules.basics.refusal import Refusal
from rules.model.fight import Losses, Side


class Move(Struct, frozen=True, omit_defaults=True):
    """What a combatant does. Each system lists its verbs and the options that they take."""

    verb: str
    who: str
    target: str = ""
    weapon: str = ""
    say: str = ""
    options: dict[str, int] = {}
    by_gm: bool = False
    author: int = 0
    """The caller's own key for whoever wrote `say`."""


class NewRound(Struct, frozen=True):
    force: bool = False


class Join(Struct, frozen=True):
    name: str
    sheet: Any
    owner: int
    character: int = 0
    losses: Losses = {}


class AddNpcs(Struct, frozen=True):
    name: str
    sheet: Any
    count: int = 1
    hidden: bool = False
    side: Side = "foes"


class Leave(Struct, frozen=True):
    who: str
    by_gm: bool = False


class Reveal(Struct, frozen=True):
    who: str


class ChangeSheet(Struct, frozen=True):
    who: str
    sheet: Any
    by_owner: bool = False
    """The owner edits their own sheet, and a GM the fight's. The two can differ: see `Combatant.later_sheet`."""


class ChangeSide(Struct, frozen=True):
    who: str
    side: Side


class Change(Struct, frozen=True):
    """`+3` and `-3` change a value; `12` and `=-2` set it."""

    amount: int
    relative: bool

    @classmethod
    def parse(cls, what: str, text: str) -> Self:
        if not (found := re.fullmatch(r"(=?)([+-]?)([0-9]+)", tidy(text))):
            raise Refusal("bad-change", what=term(what), typed=text)
        amount = limits.option(what, int(found[2] + found[3]), -limits.NUMBER)
        return cls(amount, relative=bool(found[2]) and not found[1])

    def of(self, value: int, low: int = -limits.NUMBER, high: int = limits.NUMBER) -> int:
        return limits.clamp(value + self.amount if self.relative else self.amount, low, high)


class Adjust(Struct, frozen=True):
    who: str
    changes: dict[str, Change] = {}
    conditions: dict[str, bool] = {}
    weapon: str = ""


class SetEffect(Struct, frozen=True):
    """No rounds ends the effect of that name."""

    who: str
    name: str
    rounds: int
    modifiers: dict[str, int] = {}


class Check(Struct, frozen=True):
    who: str
    what: str
    options: dict[str, int] = {}
    loss: str = ""
    secret: bool = False


Override: TypeAlias = Leave | ChangeSheet | ChangeSide | Adjust | SetEffect | Check
"""The actions that also reach a hidden NPC."""
Action: TypeAlias = Move | NewRound | Join | AddNpcs | Reveal | Override
