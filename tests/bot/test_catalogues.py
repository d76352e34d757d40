import ast
import re
from pathlib import Path

import pytest
from fluent.syntax import FluentParser
from fluent.syntax import ast as ftl

from bot.languages import LANGUAGES
from bot.text.catalogues import files_of, has
from bot.text.words import words
from rules import Refusal, told, view
from rules.systems import SYSTEMS
from tests.rules.random_play import attempts

ROOT = Path(__file__).parents[2]
REFUSING = ("Refusal", "NotYet", "Question")
SAYING = ("phrase", "words", "plain", "tell", "whisper", "notice", "log", "Event")


def catalogue(language):
    """Each key with the facts that its wording uses, also through the messages that it refers to."""
    patterns = {}
    for path in files_of(language):
        for entry in FluentParser(with_spans=False).parse(path.read_text()).body:
            assert not isinstance(entry, ftl.Junk), entry.content
            if isinstance(entry, ftl.Message):
                assert entry.id.name not in patterns
                patterns[entry.id.name] = str(entry.value.to_json())
                patterns |= {f"{entry.id.name}.{each.id.name}": str(each.value.to_json()) for each in entry.attributes}

    def facts(key):
        own = re.findall(
            r"'id': \{'span': None, 'name': '([\w-]+)', 'type': 'Identifier'\}, 'type': 'Var", patterns[key]
        )
        references = re.findall(
            r"'name': '([\w-]+)', 'type': 'Identifier'\}, 'attribute': (?:None|\{'span': None, 'name': '(\w+)')",
            patterns[key],
        )
        return set(own).union(*(facts(f"{name}.{part}" if part else name) for name, part in references))

    return {key: facts(key) for key in patterns}


def keys_in_source():
    for path in (*ROOT.glob("bot/**/*.py"), *ROOT.glob("rules/**/*.py")):
        for call in ast.walk(ast.parse(path.read_text())):
            if not isinstance(call, ast.Call):
                continue
            name = getattr(call.func, "attr", getattr(call.func, "id", ""))
            place = {"find": 2, "tell_about": 1, "tell_roll": 1}.get(name, 0 if name in (*REFUSING, *SAYING) else 9)
            given = None if any(each.arg is None for each in call.keywords) else {each.arg for each in call.keywords}
            for argument in call.args[place : place + 1]:
                options = [argument.body, argument.orelse] if isinstance(argument, ast.IfExp) else [argument]
                for key in (each.value for each in options if isinstance(each, ast.Constant)):
                    prefix = "refusal-" if name in (*REFUSING, "find") else ""
                    yield prefix + key, given if name in (*REFUSING, "phrase", "words", "notice") else None


def test_the_languages_have_the_same_keys():
    english, *others = map(catalogue, LANGUAGES)
    assert english["attack-pool"] == {"count", "difficulty", "dice", "marked", "successes"}
    assert all(other.keys() == english.keys() for other in others)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_key_in_the_source_has_a_wording_that_needs_no_other_facts(language):
    wordings, used = catalogue(language), list(keys_in_source())
    assert len(used) > 300
    assert [key for key, _ in used if not has(language, key)] == []
    assert [key for key, given in used if given is not None and wordings[key] - given] == []


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("system", SYSTEMS)
def test_all_that_random_fights_produce_can_be_said(system, language):
    said = set()
    for seed in range(25):
        for _, _, outcome in attempts(system, seed):
            if isinstance(outcome, Refusal):
                phrases = [outcome.phrase]
            else:
                fight, events = outcome
                phrases = [*told(events), *told(events, secrets=True)]
                for seen in (view(fight), view(fight, secrets=True)):
                    phrases += [seen.heading, *(choice.label for choice in seen.choices)]
                    phrases += [each for row in seen.rows for each in (row.lead, row.health, *row.notes) if each]
                phrases += [line for each in fight.combatants.values() for line in SYSTEMS[system].describe(each.sheet)]
            assert all(words(language).say(each) for each in phrases)
            said.update(each.key for each in phrases)
    assert len(said) > 60
