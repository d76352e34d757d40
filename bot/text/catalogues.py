"""Loading a language's Fluent catalogues."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path

from fluent.runtime import FluentBundle
from fluent.syntax import FluentParser


def files_of(language: str) -> Iterator[Path]:
    return Path(__file__).with_name(language).rglob("*.ftl")


@cache
def bundle_of(language: str) -> FluentBundle:
    """All the language's entries."""
    bundle = FluentBundle([language], use_isolating=False)
    for path in files_of(language):
        bundle.add_resource(FluentParser(with_spans=False).parse(path.read_text("utf-8")))
    return bundle


def has(language: str, key: str) -> bool:
    """Whether there is such an entry, or such an attribute of one."""
    name, _, attribute = key.partition(".")
    bundle = bundle_of(language)
    return bundle.has_message(name) and (not attribute or attribute in bundle.get_message(name).attributes)
