"""From a phrase to its sentence."""

from functools import cache, lru_cache
from importlib.resources import files

from fluent.runtime import FluentBundle, FluentResource

from bot.text.escape import clip, escape
from rules import limits
from rules.names import plain
from rules.phrase import Fact, Phrase

_SELECTING = range(3)
"""The numbers by which a catalogue chooses a wording. Others go in as text, which spares the locale's formatting."""
_OWN_NOTATION = ("working", "notation")
_LONGEST_FACT = 2000
"""Fluent refuses a fact of more than 2,500 characters."""


@cache
def bundle(language: str) -> FluentBundle:
    catalogues = FluentBundle([language], use_isolating=False)
    for catalogue in files(__package__).joinpath(language).iterdir():
        catalogues.add_resource(FluentResource(catalogue.read_text("utf-8")))
    return catalogues


def has(language: str, key: str) -> bool:
    name, _, attribute = key.partition(".")
    catalogues = bundle(language)
    return catalogues.has_message(name) and (not attribute or attribute in catalogues.get_message(name).attributes)


@lru_cache(maxsize=4096)
def _sentence(language: str, key: str, facts: tuple[tuple[str, str | int], ...]) -> str:
    name, _, attribute = key.partition(".")
    message = bundle(language).get_message(name)
    pattern = message.attributes[attribute] if attribute else message.value
    assert pattern, key
    text, errors = bundle(language).format_pattern(pattern, dict(facts))
    if errors:
        raise LookupError(f"{language}: {key}: {errors[0]}")
    return str(text)


class Words:
    """One language, for Markdown or for places that show text as it is, such as buttons."""

    def __init__(self, language: str, markdown: bool) -> None:
        self.language, self._markdown = language, markdown

    @property
    def plain(self) -> "Words":
        return words(self.language, markdown=False)

    def __call__(self, key: str, /, **facts: Fact) -> str:
        return _sentence(self.language, key, tuple([(name, self._fact(name, fact)) for name, fact in facts.items()]))

    def say(self, said: Phrase | str) -> str:
        """A bare string is some user's text."""
        if isinstance(said, Phrase):
            return self(said.key, **said.facts)
        line = clip(plain(said[: 2 * limits.NARRATION]), 2 * limits.NARRATION)
        return escape(line) if self._markdown else line

    def _fact(self, name: str, fact: Fact) -> str | int:
        if isinstance(fact, bool):
            return "yes" if fact else "no"
        if isinstance(fact, int):
            return fact if fact in _SELECTING else str(fact)
        if isinstance(fact, tuple):
            return clip(self._list(name, fact), _LONGEST_FACT)
        return fact if name in _OWN_NOTATION and isinstance(fact, str) else clip(self.say(fact), _LONGEST_FACT)

    def _list(self, name: str, items: tuple[int | str | Phrase, ...]) -> str:
        """Numbers are dice, each with a space before it. Those that count are marked."""
        if items and not isinstance(items[0], int):
            return ", ".join(self.say(item) for item in items if not isinstance(item, int))
        return "".join(f" [{face}]" if name == "marked" else f" {face}" for face in items)


@cache
def words(language: str, *, markdown: bool = True) -> Words:
    return Words(language, markdown)
