"""Rolls on the side, in a fight or outside one."""

from msgspec.structs import replace

from bot.store import characters, steps
from bot.store.outbox import Post
from bot.table import groups, shelf, who
from bot.table.play import nonce, playing, post
from bot.table.step import Step
from bot.table.visit import Stale, Visit
from rules import referee
from rules.actions import Check, Join
from rules.events import Event, told
from rules.free_roll import free_roll
from rules.phrase import Phrase, phrase
from rules.refusal import Refusal
from rules.roster import newcomer
from rules.scars import scars_of
from rules.systems import new_fight


def roll(visit: Visit, notation: str, secret: bool) -> None:
    if not visit.has_fight():
        _tell_outside(visit, free_roll(notation, visit.dice), secret)
        return
    with playing(visit, visit.stored()) as step:
        fight = step.table.fight
        own = [name for name, each in fight.combatants.items() if each.owner == visit.caller.user]
        roller = phrase("the-gm") if visit.runs(step.table) else own[0] if own else phrase("an-onlooker")
        events = (Event("roll-by", {"who": roller}), *free_roll(notation, visit.dice, fight.house_rules))
        step.events += [replace(event, private=secret) for event in events]
        _on_the_side(step)


def check(visit: Visit, action: Check) -> None:
    if not visit.has_fight():
        _check_outside(visit, action)
        return
    with playing(visit, visit.stored()) as step:
        if not action.who and visit.runs(step.table):
            raise Refusal("check-whom")
        if action.secret and not visit.runs(step.table):
            # It would show a stand-in what only the player and the GM may know.
            name = who.one(visit, step.table, action.who)
            if step.table.fight.combatants[name].owner != visit.caller.user:
                raise Refusal("not-yours-in-secret", who=name)
        left_out = groups.apply(step, action)
        if left_out and not action.secret:
            step.log("no-roll", names=tuple(left_out))
        _on_the_side(step)


def secret_dice(visit: Visit, fight: int, number: int) -> tuple[Phrase, ...]:
    visit.must_run(visit.past_table(fight))
    logged = steps.between(visit.db, fight, number, number)[:1]
    if not logged:
        raise Stale
    return told(logged[0].events, secrets=True)


def _on_the_side(step: Step) -> None:
    """A player may hear their own secret roll."""
    step.on_the_side = True
    if not step.visit.runs(step.table):
        roller = step.visit.caller.user
        step.events = [replace(event, reader=roller) if event.private else event for event in step.events]


def _check_outside(visit: Visit, action: Check) -> None:
    if groups.group_named(action.who, shelf.names(visit, npc=False)):
        raise Refusal("no-fight")
    character = shelf.own(visit, action.who, npc=False)
    if character.fight:
        raise Refusal("in-another-fight", name=character.name)
    alone = newcomer(character.system, Join(character.name, character.sheet, character.owner, scars=character.scars))
    fight = replace(new_fight(character.system), combatants={alone.name: alone})
    fight, events = referee.apply(fight, replace(action, who=alone.name, secret=False), visit.dice)
    character.scars = scars_of(character.system, fight.combatants[alone.name])
    characters.save(visit.db, character)
    _tell_outside(visit, events, action.secret)


def _tell_outside(visit: Visit, events: tuple[Event, ...], secret: bool) -> None:
    caller = visit.caller
    visit.aside, visit.discreet = (phrase("roll-by", who=phrase("person", user=caller.user)), *told(events)), secret
    if not secret:
        post(visit, caller.server, Post(caller.channel, caller.language, nonce(caller), visit.aside))
