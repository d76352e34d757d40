"""Rolls on the side, in a fight or outside one."""

from msgspec.structs import replace

from bot.engine.request import Request, Stale
from bot.engine.step import Step
from bot.engine.write_path import nonce, playing, post
from bot.jobs.characters import library
from bot.jobs.common import groups, rights
from bot.store import characters, steps
from bot.store.outbox import Post
from rules import referee
from rules.basics.phrase import Phrase, phrase
from rules.basics.refusal import Refusal
from rules.free_roll import free_roll
from rules.losses import losses_of
from rules.model.actions import Check, Join
from rules.model.event import Event, told
from rules.roster import newcomer
from rules.systems import new_fight


def roll(request: Request, notation: str, secret: bool) -> None:
    if not request.has_fight():
        _tell_outside(request, free_roll(notation, request.dice), secret)
        return
    with playing(request, request.stored()) as step:
        fight = step.table.fight
        own = [name for name, each in fight.combatants.items() if each.owner == request.caller.user]
        roller = phrase("the-gm") if request.is_gm(step.table) else own[0] if own else phrase("an-onlooker")
        events = (Event("roll-by", {"who": roller}), *free_roll(notation, request.dice, fight.house_rules))
        step.events += [replace(event, private=secret) for event in events]
        _on_the_side(step)


def check(request: Request, action: Check) -> None:
    if not request.has_fight():
        _check_outside(request, action)
        return
    with playing(request, request.stored()) as step:
        if not action.who and request.is_gm(step.table):
            raise Refusal("check-whom")
        if action.secret and not request.is_gm(step.table):
            # It would show a stand-in what only the player and the GM may know.
            name = rights.one(request, step.table, action.who)
            if step.table.fight.combatants[name].owner != request.caller.user:
                raise Refusal("not-yours-in-secret", who=name)
        left_out = groups.apply(step, action)
        if left_out and not action.secret:
            step.log("no-roll", names=tuple(left_out))
        _on_the_side(step)


def secret_dice(request: Request, fight: int, number: int) -> tuple[Phrase, ...]:
    request.require_gm(request.past_table(fight))
    logged = steps.between(request.db, fight, number, number)[:1]
    if not logged:
        raise Stale
    return told(logged[0].events, secrets=True)


def _on_the_side(step: Step) -> None:
    """A player may hear their own secret roll."""
    step.on_the_side = True
    if not step.request.is_gm(step.table):
        roller = step.request.caller.user
        step.events = [replace(event, reader=roller) if event.private else event for event in step.events]


def _check_outside(request: Request, action: Check) -> None:
    if groups.group_named(action.who, library.names(request, npc=False)):
        raise Refusal("no-fight")
    character = library.own(request, action.who, npc=False)
    if character.fight:
        raise Refusal("in-another-fight", name=character.name)
    alone = newcomer(character.system, Join(character.name, character.sheet, character.owner, losses=character.losses))
    fight = replace(new_fight(character.system), combatants={alone.name: alone})
    fight, events = referee.apply(fight, replace(action, who=alone.name, secret=False), request.dice)
    character.losses = losses_of(character.system, fight.combatants[alone.name])
    characters.save(request.db, character)
    _tell_outside(request, events, action.secret)


def _tell_outside(request: Request, events: tuple[Event, ...], secret: bool) -> None:
    caller = request.caller
    request.aside, request.discreet = (phrase("roll-by", who=phrase("person", user=caller.user)), *told(events)), secret
    if not secret:
        post(request, caller.server, Post(caller.channel, caller.language, nonce(caller), request.aside))
