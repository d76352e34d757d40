"""What a game system provides. A system is a package with these names; docs/architecture.md says how to add one."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, Literal, Protocol

from msgspec import Struct

from rules.basics.phrase import Phrase, term
from rules.basics.refusal import Refusal
from rules.model.actions import Adjust, Check, Move
from rules.model.fight import AnyCombatant, AnyFight, HouseRule, Losses
from rules.model.prompt import Choice, Prompt
from rules.model.scene import AnyScene
from rules.sheets.grammar import Grammar
from rules.sheets.outline import Outline


class Verb(Struct, frozen=True):
    play: Callable[[AnyScene, Move], None]
    when: Literal["turn", "defence", "always"]
    takes: tuple[str, ...] = ()
    """The options that apply, `target` and `weapon` among them."""
    before_round_one: bool = False


class GameRow(Struct, frozen=True):
    """A combatant's line in the order, as far as it is the system's own."""

    lead: Phrase | None
    notes: tuple[Phrase, ...]
    figures: dict[str, int]
    """For the JSON export."""
    private_notes: tuple[Phrase, ...] = ()
    private_figures: dict[str, int] = {}
    """With the notes above: what secret steps can change, and only the combatant's player and the GM may see."""


def refuse_others(given: Iterable[str], allowed: Iterable[str], kind: str = "term") -> None:
    """An option that does not apply is refused, never ignored."""
    if stray := sorted(set(given).difference(allowed)):
        raise Refusal("option-does-not-apply", options=tuple(Phrase(f"{kind}-{each}") for each in stray))


def refuse_for_weapon(weapon: str, given: Iterable[str], allowed: Mapping[str, Iterable[str]]) -> None:
    """As `only`, where each weapon allows other options. The weapon may be one that the bot has remembered."""
    if stray := set(given).difference(allowed[weapon]):
        fitting = tuple(name for name, options in allowed.items() if stray.issubset(options))
        raise Refusal(
            "not-with-weapon", options=tuple(map(term, sorted(stray))), weapon=weapon, names=fitting or "none"
        )


class System(Protocol):
    # What there is

    @property
    def Sheet(self) -> type[Any]: ...
    @property
    def State(self) -> type[Any]: ...
    @property
    def Turn(self) -> type[Any]: ...
    @property
    def HOUSE_RULES(self) -> tuple[HouseRule, ...]: ...
    @property
    def VERBS(self) -> Mapping[str, Verb]: ...
    @property
    def STATS(self) -> tuple[str, ...]:
        """What the GM can adjust beside HP and armour."""

    @property
    def CONDITIONS(self) -> tuple[str, ...]: ...
    @property
    def MODIFIERS(self) -> Mapping[str, bool]:
        """What an effect can modify, and whether that is used only when a round opens."""

    @property
    def DEFENCE_CAPS(self) -> tuple[int, ...]:
        """Caps to offer for a standing defence; none where defences have no price."""

    # Sheets

    @property
    def GRAMMAR(self) -> Grammar: ...
    def build_sheet(self, outline: Outline, answer: str) -> Any: ...
    def write_sheet(self, sheet: Any) -> str: ...
    def describe(self, sheet: Any) -> list[Phrase]: ...
    def weapon_names(self, sheet: Any) -> list[str]: ...
    def check_names(self, sheet: Any) -> list[str]: ...

    # The course of a fight

    def with_losses(self, state: Any, losses: Losses) -> Any:
        """A combatant's state with these scars in place of its own."""

    def losses(self, combatant: AnyCombatant) -> Losses: ...
    def enter(self, scene: AnyScene, name: str) -> None:
        """Someone joins a fight that has begun."""

    def open_round(self, scene: AnyScene) -> None: ...
    def settle(self, scene: AnyScene) -> None:
        """Runs after every action, and does all that needs nobody's decision."""

    def is_down(self, combatant: AnyCombatant) -> bool: ...
    def has_turn_to_come(self, fight: AnyFight, combatant: AnyCombatant) -> bool: ...
    def prompt(self, fight: AnyFight) -> Prompt | None: ...
    def choices(self, fight: AnyFight, name: str) -> list[Choice]:
        """What this combatant may do now, awaited or not."""

    def public_choices(self, fight: AnyFight, prompt: Prompt) -> list[Choice]:
        """The choices to show for an NPC. They are the same for every sheet, and so betray none."""

    def validate(self, fight: AnyFight, move: Move) -> Move:
        """Name the weapon, and refuse what could not be legal in any turn."""

    def adjust(self, scene: AnyScene, action: Adjust, hp_before: int) -> None: ...
    def check(self, scene: AnyScene, action: Check) -> None: ...
    def free_roll(self, scene: AnyScene, notation: str) -> bool:
        """Roll, if this is the system's own notation."""

    # What is shown

    def heading(self, fight: AnyFight) -> Phrase: ...
    def rows(self, fight: AnyFight, secrets: bool) -> dict[str, GameRow]:
        """Everyone, in the order of play."""
