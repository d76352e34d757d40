"""What is stored about one fight beside the game itself: who runs it, how, and what is left in advance."""

from typing import Generic, Literal, TypeAlias, TypeVar

from msgspec import Struct, field

from rules.basics.phrase import Phrase
from rules.defences import StandingDefence
from rules.model.actions import Move
from rules.model.fight import AnyFight

Pause: TypeAlias = Literal["", "gm", "idle"]
"""The GM lifts their own pause. Any move lifts the one that a fight has put on itself."""
FightOfSystem = TypeVar("FightOfSystem")


class Plan(Struct, frozen=True, omit_defaults=True):
    moves: tuple[Move, ...] = ()
    hp: int = 0
    """As they were when the owner last confirmed it."""
    regardless: bool = False
    halted: Phrase | None = None
    edition: int = 0
    """Rises when the owner changes the plan, so that undo can tell that from the plan having run."""


class TableOf(Struct, Generic[FightOfSystem]):
    """A fight with all that the bot keeps about it. Each transaction loads its own, and is free to change it."""

    id: int
    server: int
    channel: int
    fight: FightOfSystem
    """It changes only through `rules.referee`."""
    gms: tuple[int, ...]
    language: str
    pace: dict[str, int]
    defences: dict[str, StandingDefence] = field(default_factory=dict, name="orders")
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
    by_hand: bool = field(default=False, name="held")
    """Only a person or a deadline answers this prompt, as after an undo."""

    steps: int = 0
    last_acted: dict[int, int] = {}
    """Everyone who has taken part, with the number of their last step."""


Table: TypeAlias = TableOf[AnyFight]
