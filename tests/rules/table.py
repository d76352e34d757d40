"""A fight on scripted dice, for tests that read like play."""

from contextlib import contextmanager
from functools import cache

import pytest

import rules
from rules import AddNpcs, Adjust, Change, Check, Join, Move, Refusal, ScriptedDice, SetEffect

sheet_of = cache(rules.read_sheet)


@contextmanager
def refused(code, **facts):
    with pytest.raises(Refusal) as caught:
        yield
    assert caught.value.code == code
    assert {key: caught.value.facts[key] for key in facts} == facts


class Table:
    def __init__(self, system, **house_rules):
        self.fight = rules.new_fight(system, {key.replace("_", "-"): value for key, value in house_rules.items()})
        self.events = ()

    def __getitem__(self, name):
        return self.fight.combatants[name]

    def do(self, action, dice=()):
        """The action must draw exactly these dice."""
        script = ScriptedDice(*dice)
        self.fight, self.events = rules.apply(self.fight, action, script)
        assert not script.faces, f"dice left over: {list(script.faces)}"

    def sheet(self, text):
        return sheet_of(self.fight.system, text)

    def join(self, name, sheet, dice=(), owner=1, **fields):
        self.do(Join(name, self.sheet(sheet), owner, **fields), dice)

    def npc(self, name, sheet, dice=(), **fields):
        self.do(AddNpcs(name, self.sheet(sheet), **fields), dice)

    def move(self, verb, who, target="", weapon="", dice=(), say="", by_gm=False, **options):
        options = {key.rstrip("_"): value for key, value in options.items()}
        self.do(Move(verb, who, target, weapon, say, options, by_gm), dice)

    def attack(self, *parts, **options):
        self.move("attack", *parts, **options)

    def adjust(self, who, dice=(), weapon="", **values):
        """A text changes a value, a bool sets a condition."""
        changes = {key: Change.parse(key, text) for key, text in values.items() if isinstance(text, str)}
        conditions = {key: holds for key, holds in values.items() if isinstance(holds, bool)}
        self.do(Adjust(who, changes, conditions, weapon), dice)

    def effect(self, who, name="Spell", rounds=1, roll=(), **modifiers):
        self.do(SetEffect(who, name, rounds, modifiers), roll)

    def check(self, who, what, dice=(), loss="", secret=False, **options):
        self.do(Check(who, what, options, loss, secret), dice)

    @property
    def awaited(self):
        prompt = rules.prompt(self.fight)
        return prompt and prompt.who

    @property
    def defending(self):
        prompt = rules.prompt(self.fight)
        return prompt.who if prompt and prompt.kind == "defence" else None

    @property
    def order(self):
        return [row.name for row in rules.view(self.fight).rows]

    @property
    def kinds(self):
        return [event.kind for event in self.events]

    @property
    def heard(self):
        """What the table was told of the last action."""
        return {each.key: each.facts for each in rules.told(self.events)}

    def fact(self, kind, key):
        """Of the last action's only event of this kind, as the GM hears it."""
        (event,) = [each for each in rules.told(self.events, secrets=True) if each.key == kind]
        return event.facts[key]

    def row(self, name, secrets=True):
        return next(row for row in rules.view(self.fight, secrets=secrets).rows if row.name == name)

    def notes(self, name, secrets=True):
        return {note.key: note.facts for note in self.row(name, secrets).notes}

    def choices(self, name):
        return rules.choices(self.fight, name)

    def verbs(self, name):
        return {choice.move.verb for choice in self.choices(name)}
