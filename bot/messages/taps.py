"""What a button, a menu entry or a form stands for. It is all in the custom id, so it outlives any restart.

Old messages stay in use for weeks: keep the class names, and add a field only at the end and with a default.
"""

from base64 import urlsafe_b64decode, urlsafe_b64encode
from typing import Any, Literal, Union

from msgspec import DecodeError, Struct, msgpack

from bot.engine.request import Stale
from bot.jobs.characters.sheets import Purpose
from bot.jobs.fight.moves import Chosen
from bot.store.table import Mode


class Tap(Struct, frozen=True, array_like=True, tag=True):
    pass


class Play(Tap, frozen=True):
    chosen: Chosen


class Pick(Tap, frozen=True):
    chosen: Chosen
    details: bool = False
    page: int = 0


class Describe(Tap, frozen=True):
    chosen: Chosen


class Start(Tap, frozen=True):
    system: str


class Run(Tap, frozen=True):
    fight: int
    what: Literal["round", "continue", "pause", "resume", "end", "undo", "chronicle"]
    prompt_id: int = 0


class Join(Tap, frozen=True):
    fight: int = 0
    character: int = 0


class Status(Tap, frozen=True):
    from_row: int = 0


class Dice(Tap, frozen=True):
    fight: int
    step: int


class Help(Tap, frozen=True):
    topic: Literal["start", "player", "gm", "pace", "sheets", "privacy"]


class Defence(Tap, frozen=True):
    fight: int
    who: str = ""
    mode: Mode | None = None
    max_cost: int | None = None
    page: int = 0


class Plan(Tap, frozen=True):
    fight: int
    who: str = ""
    what: Literal["show", "attack", "spread", "wait", "act", "clear", "go-on", "regardless", "careful"] = "show"
    weapon: str = ""
    target: str = ""
    page: int = 0
    target_page: int = 0


class Setting(Tap, frozen=True):
    fight: int
    key: str = ""
    value: str = ""


class Availability(Tap, frozen=True, tag="Life"):
    what: Literal["show", "hours", "away", "back", "stand-in"] = "show"
    user: int = 0
    page: int = 0


class Write(Tap, frozen=True):
    """Opens the form for a sheet."""

    purpose: Purpose
    draft: int = 0


class Enter(Tap, frozen=True):
    purpose: Purpose
    draft: int = 0


class Delete(Tap, frozen=True):
    character: int


class Forget(Tap, frozen=True):
    user: int


_ANY: Any = Union[tuple(Tap.__subclasses__())]  # noqa: UP007
_DECODER = msgpack.Decoder(_ANY)


def opener(form: Tap) -> Tap | None:
    """The tap that opens this form again. A sheet has none, for it comes back as a draft."""
    if isinstance(form, Play):
        return Describe(form.chosen)
    return None if isinstance(form, Enter) else form


def encode(tap: Tap, place: int | str = 0) -> str:
    """Ids must differ within a message, so each carries its place there."""
    return f"{place}:{urlsafe_b64encode(msgpack.encode(tap)).decode()}"


def decode(custom_id: str) -> Tap:
    try:
        tap: Tap = _DECODER.decode(urlsafe_b64decode(custom_id.partition(":")[2]))
    except (ValueError, DecodeError):
        raise Stale from None
    return tap
