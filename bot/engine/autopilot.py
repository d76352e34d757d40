"""What runs without anyone being asked: standing defences, plans, absences and automatic rounds."""

from collections.abc import Callable
from functools import partial

from bot.engine.events import TimedOut, WasAway
from bot.engine.schedule import AUTO_ROUNDS, is_away, pace, stand_in_for
from bot.engine.step import Step
from bot.store.table import Plan, Table
from rules import referee
from rules.basics.phrase import Phrase, phrase
from rules.basics.refusal import NotYet, Refusal
from rules.basics.structs import replace
from rules.defences import ASK, BEST, StandingDefence, choose_defence, default_move
from rules.model.actions import Move, NewRound
from rules.model.fight import AnyFight
from rules.model.prompt import Prompt
from rules.model.verb import WAIT
from rules.roster import beaten_side

LONGEST_CHAIN = 30


def run(step: Step) -> int:
    """Play on until somebody must be asked. Returns how many actions that took."""
    table, actions = step.table, 0
    while not (table.ended or table.paused or table.by_hand or table.stalled) and (proceed := _next(step)):
        if actions >= LONGEST_CHAIN:
            _stall(step)
        else:
            events_before = len(step.events)
            proceed()
            # A plan that only halts is its owner's secret, and must leave no trace.
            if len(step.events) > events_before:
                actions += 1
    return actions


def defence_of(table: Table, name: str) -> StandingDefence:
    """The combatant's standing defence. Without one, an NPC defends as Best and a player is asked."""
    return table.defences.get(name) or (BEST if table.fight.combatants[name].npc else ASK)


def why_stopped(fight: AnyFight, name: str, plan: Plan) -> Phrase | None:
    """Why the plan waits for its owner's word, if it does."""
    if plan.halted or not plan.moves:
        return plan.halted
    if has_lost_target(fight, plan.moves[0]):
        return phrase("plan-target-gone", who=plan.moves[0].target)
    if fight.combatants[name].hp < plan.hp and not plan.regardless:
        return phrase("plan-wounded")
    return None


def has_lost_target(fight: AnyFight, move: Move) -> bool:
    """It is a move against someone who is down or gone."""
    if not referee.verb_of(fight, move.verb).needs_foe:
        return False
    return move.target not in fight.combatants or referee.is_down(fight, move.target)


def time_out(step: Step, prompt: Prompt, why: type[TimedOut | WasAway]) -> None:
    """Answer for a player who has not, and pause the fight if that is so for all of them."""
    table = step.table
    owner = table.fight.combatants[prompt.who].owner
    step.log(why(who=prompt.who, kind=prompt.kind))
    step.do(default_move(table.fight, prompt))
    table.timed_out = tuple({*table.timed_out, owner})
    standing = (each for each in table.fight.combatants.values() if not referee.is_down(table.fight, each.name))
    if all(each.npc or each.owner in (*table.timed_out, *table.gms) for each in standing):
        step.pause("idle")
        step.hints.append(phrase("paused-itself"))
        step.also_pinged.update(table.gms)


def _next(step: Step) -> Callable[[], None] | None:
    table, prompt = step.table, step.prompt
    fight = table.fight
    if prompt is None:
        goes_on = fight.round and fight.combatants and pace(table, AUTO_ROUNDS) and not beaten_side(fight)
        return partial(_open_round, step) if goes_on else None
    plan = table.plans.get(prompt.who)
    if prompt.kind == "defence":
        move = choose_defence(defence_of(table, prompt.who), referee.choices(fight, prompt.who))
        if move:
            return partial(step.do, move)
    elif plan and plan.moves and not why_stopped(fight, prompt.who, plan):
        return partial(_follow, step, prompt.who, plan)
    return partial(time_out, step, prompt, WasAway) if _nobody_answers_for(step, prompt.who) else None


def _nobody_answers_for(step: Step, name: str) -> bool:
    """Its player is away, and has no stand-in who is not."""
    request, table = step.request, step.table
    owner = table.fight.combatants[name].owner
    if not owner or owner in table.gms:
        return False
    person = request.person(owner, table.server)
    return is_away(person, request.now) and not stand_in_for(request, table, person)


def _follow(step: Step, name: str, plan: Plan) -> None:
    try:
        step.do(plan.moves[0])
    except NotYet:
        step.do(Move(WAIT, name))
    except Refusal as refusal:
        step.table.plans[name] = replace(plan, halted=refusal.phrase)
    else:
        step.table.plans[name] = replace(plan, moves=plan.moves[1:])


def _open_round(step: Step) -> None:
    step.do(NewRound())
    if step.prompt is None:
        _stall(step)


def _stall(step: Step) -> None:
    step.ask_afresh()
    step.table.stalled = True
