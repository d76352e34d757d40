"""From a phrase to its sentence."""

from collections.abc import Callable
from functools import cache
from importlib.resources import files
from types import SimpleNamespace
from typing import Any

from fluent.runtime import FluentBundle
from fluent.syntax import FluentParser
from msgspec import json

from bot.text.escape import clip, escape, without_ids
from rules.basics import limits
from rules.basics.names import plain
from rules.basics.phrase import Fact, Phrase

_OWN_NOTATION = ("working", "notation", "damage", "bonus", "loss")
"""Facts that the rules write themselves, with a D for dice."""
_LONGEST_FACT = 2000
"""Fluent refuses a fact of more than 2,500 characters."""
_REMEMBERED = 800


class _Catalogues(FluentBundle):
    """Without Babel's locale data, a tenth of the bot's memory. Numbers come as text, and match keys such as `[1]`."""

    def __init__(self, language: str) -> None:
        super().__init__([language], use_isolating=False)
        self._plural_form = str  # type: ignore[assignment]
        for catalogue in files(__package__).joinpath(language).iterdir():
            self.add_resource(FluentParser(with_spans=False).parse(catalogue.read_text("utf-8")))

    def _get_babel_locale(self) -> Any:
        return SimpleNamespace(plural_form={})


_catalogues = cache(_Catalogues)


def has(language: str, key: str) -> bool:
    name, _, attribute = key.partition(".")
    catalogues = _catalogues(language)
    return catalogues.has_message(name) and (not attribute or attribute in catalogues.get_message(name).attributes)


class Words:
    """One language, for Markdown or for places that show text as it is, such as buttons."""

    def __init__(self, language: str, markdown: bool) -> None:
        self.language, self._markdown = language, markdown
        self.plain: Words = Words(language, markdown=False) if markdown else self
        self._said: dict[bytes, str] = {}

    def __call__(self, key: str, /, **facts: Fact) -> str:
        return self.say(Phrase(key, facts))

    def say(self, said: Phrase | str) -> str:
        """A bare string is some user's text."""
        return self.remembered(Words._sentence if isinstance(said, Phrase) else Words._text, said)

    def remembered(self, write: Callable[..., str], *facts: object) -> str:
        """`write(self, *facts)`. Most of a message is as in the one before."""
        if (text := self._said.get(key := json.encode(facts))) is None:
            if len(self._said) >= _REMEMBERED:
                self._said.clear()
            text = self._said[key] = write(self, *facts)
        return text

    def _text(self, typed: str) -> str:
        line = clip(without_ids(plain(typed[: 2 * limits.NARRATION])), 2 * limits.NARRATION)
        return escape(line) if self._markdown else line

    def _sentence(self, said: Phrase) -> str:
        catalogues = _catalogues(self.language)
        name, _, attribute = said.key.partition(".")
        message = catalogues.get_message(name)
        pattern = message.attributes[attribute] if attribute else message.value
        assert pattern, said.key
        facts = {name: self._fact(name, fact) for name, fact in said.facts.items()}
        text, errors = catalogues.format_pattern(pattern, facts)
        if errors:
            raise LookupError(f"{self.language}: {said.key}: {errors[0]}")
        return str(text)

    def _fact(self, name: str, fact: Fact) -> str:
        if isinstance(fact, bool):
            return "yes" if fact else "no"
        if isinstance(fact, int):
            return str(fact)
        if name in _OWN_NOTATION and isinstance(fact, str):
            return fact.replace("D", self("die"))
        return clip(self._list(name, fact) if isinstance(fact, tuple) else self.say(fact), _LONGEST_FACT)

    def _list(self, name: str, items: tuple[int | str | Phrase, ...]) -> str:
        """Numbers are dice, each with a space before it. Those that count are marked."""
        if items and not isinstance(items[0], int):
            return ", ".join(self.say(item) for item in items if not isinstance(item, int))
        return "".join([f" [{face}]" if name == "marked" else f" {face}" for face in items])


@cache
def words(language: str) -> Words:
    return Words(language, markdown=True)
