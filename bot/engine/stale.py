"""The refusal that is answered with how things stand now."""

from rules.basics.refusal import Refusal


class Stale(Refusal):
    """A button whose moment has passed."""

    def __init__(self, code: str = "stale") -> None:
        super().__init__(code)
