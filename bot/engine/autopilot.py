"""What runs without anyone being asked: standing defences, plans, absences and automatic rounds."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from bot.engine.schedule import AUTO_ROUNDS, is_away, pace, stand_in_for
from bot.engine.step import Step
from bot.store.table import Plan, StandingDefence, Table
from rules import referee
from rules.basics.phrase import Phrase, phrase
from rules.basics.refusal import NotYet, Refusal
from rules.model.actions import Move, NewRound
from rules.model.fight import AnyFight
from rules.model.prompt import Choice, Prompt, best_defence
from rules.roster import beaten_side

LONGEST_CHAIN = 30
BEST = StandingDefence("best")


def run(step: Step) -> None:
    table = step.table
    while not (table.ended or table.paused or table.held or table.stalled) and (proceed := _next(step)):
        if step.automatic >= LONGEST_CHAIN:
            _stall(step)
        else:
            told = len(step.events)
            proceed()
            # A plan that only halts is its owner's secret, and must leave no trace.
            if len(step.events) > told:
                step.automatic += 1


def defence_of(table: Table, name: str) -> StandingDefence:
    return table.orders.get(name) or (BEST if table.fight.combatants[name].npc else StandingDefence("ask"))


def defence(order: StandingDefence, choices: list[Choice]) -> Move | None:
    """What a standing order does, or None if its owner must be asked."""
    if order.mode == "best":
        # A cap that rules out every real defence asks, and does not take the blow.
        fitting = [choice for choice in choices if choice.merit > 0] or choices
    else:
        fitting = [choice for choice in choices if order.mode in (choice.move.verb, choice.also_serves)]
    affordable = [choice for choice in fitting if order.max_cost is None or choice.cost <= order.max_cost]
    best = best_defence(affordable)
    return best.move if best else None


def why_stopped(fight: AnyFight, name: str, plan: Plan) -> Phrase | None:
    if plan.halted or not plan.moves:
        return plan.halted
    if has_lost_target(fight, plan.moves[0]):
        return phrase("plan-target-gone", who=plan.moves[0].target)
    if fight.combatants[name].hp < plan.hp and not plan.regardless:
        return phrase("plan-wounded")
    return None


def has_lost_target(fight: AnyFight, move: Move) -> bool:
    return move.verb == "attack" and (move.target not in fight.combatants or referee.is_down(fight, move.target))


def default_move(fight: AnyFight, prompt: Prompt) -> Move:
    """The answer that decides least: no target is picked and no shot fired."""
    best = defence(BEST, referee.choices(fight, prompt.who)) if prompt.kind == "defence" else None
    return best or Move("wait", prompt.who, options={"rest_of_round": 1})


def time_out(step: Step, prompt: Prompt, why: str) -> None:
    """Answer for a player who has not."""
    table = step.table
    owner = table.fight.combatants[prompt.who].owner
    step.log(why, who=prompt.who, kind=prompt.kind)
    step.do(default_move(table.fight, prompt))
    table.timed_out = tuple({*table.timed_out, owner})
    standing = (each for each in table.fight.combatants.values() if not referee.is_down(table.fight, each.name))
    if all(each.npc or each.owner in (*table.timed_out, *table.gms) for each in standing):
        step.pause("idle")
        step.hints.append(phrase("paused-itself"))
        step.calls.update(table.gms)


def _next(step: Step) -> Callable[[], None] | None:
    table, prompt = step.table, step.prompt
    fight = table.fight
    if prompt is None:
        goes_on = fight.round and fight.combatants and pace(table, AUTO_ROUNDS) and not beaten_side(fight)
        return partial(_open_round, step) if goes_on else None
    if prompt.kind == "defence":
        if move := defence(defence_of(table, prompt.who), referee.choices(fight, prompt.who)):
            return partial(step.do, move)
    elif (plan := table.plans.get(prompt.who)) and plan.moves and not why_stopped(fight, prompt.who, plan):
        return partial(_follow, step, prompt.who, plan)
    if (owner := fight.combatants[prompt.who].owner) and owner not in table.gms:
        person = step.request.person(owner, table.server)
        if is_away(person, step.request.now) and not stand_in_for(step.request, table, person):
            return partial(time_out, step, prompt, "was-away")
    return None


def _follow(step: Step, name: str, plan: Plan) -> None:
    try:
        step.do(plan.moves[0])
    except NotYet:
        step.do(Move("wait", name))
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
