"""What is stored about one fight beside the game itself: who runs it, how, and what is left in advance."""

from typing import Generic, Literal, TypeAlias, TypeVar

from msgspec import Struct

from rules.basics.phrase import Phrase
from rules.model.actions import Move
from rules.model.fight import AnyFight

Mode: TypeAlias = Literal["ask", "parry", "dodge", "best", "take"]
Pause: TypeAlias = Literal["", "gm", "idle"]
"""The GM lifts his own pause. Any move lifts the one that a fight has put on itself."""
FightOfSystem = TypeVar("FightOfSystem")


class StandingDefence(Struct, frozen=True, omit_defaults=True):
    mode: Mode
    max_cost: int | None = None


class Plan(Struct, frozen=True, omit_defaults=True):
    moves: tuple[Move, ...] = ()
    hp: int = 0
    """As they were when the owner last gave his word."""
    regardless: bool = False
    halted: Phrase | None = None
    edition: int = 0
    """Rises when the owner changes the plan, so that undo can tell that from the plan having run."""


class TableOf(Struct, Generic[FightOfSystem]):
    """Loaded afresh for each transaction, and so free to change."""

    id: int
    server: int
    channel: int
    fight: FightOfSystem
    gms: tuple[int, ...]
    language: str
    pace: dict[str, int]
    orders: dict[str, StandingDefence] = {}
    plans: dict[str, Plan] = {}
    ended: bool = False

    prompt_id: int = 0
    awaited: tuple[int, ...] = ()
    on_the_clock: bool = False
    """With `awaited`, for noticing that the same prompt has passed to somebody else."""
    asked_at: float = 0
    """Like all times here, on the clock that stands still while the bot is down."""
    reminded_at: float = 0
    reminders: int = 0
    promised: float = 0
    """The deadline that has been shown for this prompt. It never comes sooner."""
    timed_out: tuple[int, ...] = ()
    """Players who have done so since the last human action."""
    paused: Pause = ""
    paused_at: float = 0
    """Or, while the fight runs, the time up to which lost time has been made up for."""
    stalled: bool = False
    """What runs by itself has reached its bound, and waits for the GM."""
    held: bool = False
    """This prompt was restored by undo, and only a person or a deadline answers it."""

    steps: int = 0
    last_acted: dict[int, int] = {}
    """Everyone who has taken part, with the number of their last step."""


Table: TypeAlias = TableOf[AnyFight]
