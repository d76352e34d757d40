"""What the catalogues ask for, and what the source gives them."""

import ast
from functools import cache
from pathlib import Path
from typing import get_type_hints

from fluent.syntax import FluentParser
from fluent.syntax import ast as ftl

import bot.client  # noqa: F401  (It defines every kind of event.)
from bot.text.catalogues import files_of
from rules.model.event import Facts

ROOT = Path(__file__).parents[1]
_REFUSING = ("Refusal", "Question", "Stale", "__init__")
_SAYING = ("phrase", "words", "plain", "notice")


@cache
def catalogue(language):
    """Each key with the facts that its wording uses, also through the entries that it refers to."""

    def facts(key):
        pattern = patterns(language)[key]
        return {each.id.name for each in parts(pattern, ftl.VariableReference)}.union(*map(facts, references(pattern)))

    return {key: facts(key) for key in patterns(language)}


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
    """Each key in a call, with `*` for a computed part, and its facts, or None if they cannot be seen there."""
    for path in (path for folder in folders for path in (ROOT / folder).rglob("*.py")):
        for call in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(call, ast.Call):
                yield from _keys_in(call)


def _keys_in(call):
    name = getattr(call.func, "attr", getattr(call.func, "id", ""))
    if name in ("find", "meant"):
        place = 2 if name == "find" else 3
        arguments, given = call.args[place:] or [ast.Constant("unknown-name")], {"typed", "names"}
    elif name in (*_REFUSING, *_SAYING):
        arguments, given = call.args[:1], {each.arg for each in call.keywords}
    else:
        return
    prefix = "" if name in _SAYING else "refusal-"
    for argument in arguments:
        for key in _spellings(argument):
            yield prefix + key, None if None in given else given


@cache
def patterns(language):
    """Each entry and attribute as Fluent parses it."""
    found = {}
    for path in files_of(language):
        for entry in FluentParser(with_spans=False).parse(path.read_text("utf-8")).body:
            assert not isinstance(entry, ftl.Junk), entry.content
            if isinstance(entry, ftl.Message):
                assert entry.id.name not in found
                found[entry.id.name] = entry.value
                found |= {f"{entry.id.name}.{each.id.name}": each.value for each in entry.attributes}
    return found


def parts(node, kind):
    """All the nodes of one kind in a pattern."""
    found = [node] if isinstance(node, kind) else []
    for value in vars(node).values():
        for child in value if isinstance(value, list) else [value]:
            if isinstance(child, ftl.BaseNode):
                found += parts(child, kind)
    return found


def references(pattern):
    """The keys of the entries that it refers to."""
    found = parts(pattern, ftl.MessageReference)
    return [f"{each.id.name}.{each.attribute.name}" if each.attribute else each.id.name for each in found]


def _spellings(key):
    match key:
        case ast.Constant():
            return [] if " " in key.value else [key.value]
        case ast.IfExp():
            return _spellings(key.body) + _spellings(key.orelse)
        case ast.JoinedStr():
            return ["".join(part.value if isinstance(part, ast.Constant) else "*" for part in key.values)]
    return []
