"""One action in the making. The fight itself is frozen, so a refusal just drops the scene."""

from collections.abc import Callable
from functools import partial
from typing import Any, Generic, TypeAlias

from msgspec.structs import replace

from rules.basics.dice import Dice
from rules.basics.phrase import Fact
from rules.model.event import Event, Roll
from rules.model.fight import OPEN_DICE, Combatant, Fight, Sheet, State, Turn


class Scene(Generic[Sheet, State, Turn]):
    def __init__(self, fight: Fight[Sheet, State, Turn], dice: Dice) -> None:
        self.fight = fight
        self.events: list[Event] = []
        self.ambush = False
        """A hidden NPC attacks, which it does out of turn."""
        self.author = 0
        self._dice = dice
        self._rolls: list[Roll] = []

    def __getitem__(self, name: str) -> Combatant[Sheet, State]:
        return self.fight.combatants[name]

    def change(self, **fields: object) -> None:
        self.fight = replace(self.fight, **fields)

    def change_turn(self, **fields: object) -> None:
        self.change(turn=replace(self.fight.turn, **fields))  # type: ignore[type-var]

    def update(self, name: str, /, **fields: object) -> None:
        self.change(combatants=self.fight.combatants | {name: replace(self[name], **fields)})

    def mark(self, name: str, /, **fields: object) -> None:
        """Change what the system keeps about a combatant."""
        self.update(name, state=replace(self[name].state, **fields))  # type: ignore[type-var]

    def roll(self, who: str, count: int, sides: int) -> tuple[int, ...]:
        """The dice are recorded with the next event."""
        faces = self._dice.roll(count, sides)
        self._rolls.append(Roll(who, sides, faces))
        return faces

    def roller(self, who: str) -> Callable[[int, int], tuple[int, ...]]:
        return partial(self.roll, who)

    def tell(self, kind: str, /, **facts: Fact) -> None:
        self._record(kind, facts, {})

    def whisper(self, kind: str, /, **facts: Fact) -> None:
        """For the GM alone."""
        self._record(kind, facts, {}, private=True)

    def tell_about(self, name: str, kind: str, shown: tuple[str, ...] | None, /, **facts: Fact) -> None:
        """Of an NPC the table hears only the facts named in `shown`, and nothing at all if that is None."""
        facts["who"] = name
        if not self[name].npc:
            self._record(kind, facts, {})
        elif shown is None:
            self._record(kind, facts, {}, private=True)
        else:
            public = {key: facts.pop(key) for key in ("who", *shown)}
            self._record(kind, public, facts)

    def tell_owner(self, name: str, kind: str, /, **facts: Fact) -> None:
        """The facts are for the player and the GM. The table hears only whom it concerns, and of an NPC nothing."""
        if self[name].npc:
            self.whisper(kind, who=name, **facts)
        else:
            self.events.append(Event(kind, {"who": name}, facts, reader=self[name].owner))

    def tell_roll(self, name: str, kind: str, shown: tuple[str, ...] | None, /, **facts: Fact) -> None:
        """As `tell_about`, unless the GM has opened the NPCs' dice."""
        if self.fight.rule(OPEN_DICE):
            self.tell(kind, who=name, **facts)
        else:
            self.tell_about(name, kind, shown, **facts)

    def _record(self, kind: str, facts: dict[str, Fact], secrets: dict[str, Fact], *, private: bool = False) -> None:
        self.events.append(Event(kind, facts, secrets, private, tuple(self._rolls), self.author * ("say" in facts)))
        self._rolls.clear()


AnyScene: TypeAlias = Scene[Any, Any, Any]
