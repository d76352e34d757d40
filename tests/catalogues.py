"""What the catalogues ask for, and what the source gives them."""

import ast
from functools import cache
from pathlib import Path
from typing import get_type_hints

from fluent.syntax import FluentParser
from fluent.syntax import ast as ftl
from fluent.syntax.visitor import Visitor

import bot.client  # noqa: F401  (It defines every kind of event.)
from bot.text.catalogues import files_of
from rules.model.event import Facts

ROOT = Path(__file__).parents[1]
_REFUSING = ("Refusal", "NotYet", "Question", "Stale", "__init__")
_SAYING = ("phrase", "words", "plain", "notice")


@cache
def catalogue(language):
    """Each key with the facts that its wording uses, also through the entries that it refers to."""
    patterns = {}
    for path in files_of(language):
        for entry in FluentParser(with_spans=False).parse(path.read_text("utf-8")).body:
            assert not isinstance(entry, ftl.Junk), entry.content
            if isinstance(entry, ftl.Message):
                assert entry.id.name not in patterns
                patterns[entry.id.name] = entry.value
                patterns |= {f"{entry.id.name}.{each.id.name}": each.value for each in entry.attributes}
    return {key: _FactFinder(patterns).facts_of(key) for key in patterns}


def event_kinds(base=Facts):
    """Each kind's key with its class."""
    kinds = {}
    for kind in base.__subclasses__():
        if kind.__struct_config__.tag:
            kinds[kind.key()] = kind
        kinds |= event_kinds(kind)
    return kinds


def facts_of(kind):
    """The names of its facts, with those of the rolls in it."""
    hints, names = get_type_hints(kind), []
    for name in kind.__struct_fields__:
        is_group = isinstance(hints[name], type) and issubclass(hints[name], Facts)
        names += facts_of(hints[name]) if is_group else [name]
    return names


def keys_in_source(*folders):
    """Each key that is written out in a call, with the facts that go with it, or None if they cannot be seen there."""
    for path in (path for folder in folders for path in (ROOT / folder).rglob("*.py")):
        for call in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(call, ast.Call):
                yield from _keys_in(call)


def _keys_in(call):
    name = getattr(call.func, "attr", getattr(call.func, "id", ""))
    if name == "find":
        arguments, given = call.args[2:3], {"typed", "names"}
    elif name in (*_REFUSING, *_SAYING):
        arguments, given = call.args[:1], {each.arg for each in call.keywords}
    else:
        return
    prefix = "" if name in _SAYING else "refusal-"
    for argument in arguments:
        for each in [argument.body, argument.orelse] if isinstance(argument, ast.IfExp) else [argument]:
            if isinstance(each, ast.Constant) and "%" not in each.value:
                yield prefix + each.value, None if None in given else given


class _FactFinder(Visitor):
    def __init__(self, patterns):
        self._patterns, self._facts = patterns, set()

    def facts_of(self, key):
        self.visit(self._patterns[key])
        return self._facts

    def visit_VariableReference(self, node):
        self._facts.add(node.id.name)

    def visit_MessageReference(self, node):
        self.facts_of(f"{node.id.name}.{node.attribute.name}" if node.attribute else node.id.name)
