"""The refusals of a button that are answered with what its tapper can do instead."""

from rules.basics.refusal import Refusal


class Stale(Refusal):
    """A button whose moment has passed."""

    def __init__(self, code: str = "stale") -> None:
        super().__init__(code)


class SomeoneElses(Refusal):
    """A button that is not for whoever has tapped it. They are offered their own picker."""

    def __init__(self, fight_id: int, refusal: Refusal) -> None:
        super().__init__(refusal.code, **refusal.facts)
        self.fight_id = fight_id
