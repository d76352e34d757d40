from rules.basics.phrase import Fact, Phrase


class Refusal(Exception):
    """An action that is not allowed. Nothing has changed, and the facts are only those that the asker may know."""

    def __init__(self, code: str, /, **facts: Fact) -> None:
        super().__init__(code, facts)
        self.code = code
        self.facts = facts

    @property
    def phrase(self) -> Phrase:
        return Phrase(f"refusal-{self.code}", self.facts)


class Question(Refusal):
    """Input that can be meant in more than one way. It is accepted when it comes again with one of the answers."""

    def __init__(self, code: str, answers: tuple[str, ...], /, **facts: Fact) -> None:
        super().__init__(code, **facts)
        self.answers = answers


class NotYet(Refusal):
    """The move does not fit this part of the round. Waiting leads to one where it may."""
