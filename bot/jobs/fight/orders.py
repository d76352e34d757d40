"""Moves left in advance. They are their owner's and the GM's secret."""

from collections import Counter
from collections.abc import Callable

from msgspec import Struct

from bot.engine import write_path
from bot.engine.autopilot import has_lost_target, why_stopped
from bot.engine.request import Request
from bot.jobs.common import groups, mentions, rights
from bot.jobs.common.short_ids import name_behind
from bot.store.table import Plan, Table
from rules import referee
from rules.basics.phrase import Phrase
from rules.basics.refusal import Refusal
from rules.basics.structs import replace
from rules.model.actions import Move
from rules.model.fight import AnyFight
from rules.model.verb import ATTACK
from rules.systems import SYSTEMS
from rules.views import Row, view

LONGEST = 5


class Planned(Struct, frozen=True):
    """A plan as its owner sees it."""

    moves: tuple[Move, ...]
    regardless: bool
    stopped: Phrase | None


class Plans(Struct, frozen=True):
    """What the panel shows. `own` are all to whom it could turn."""

    fight_id: int
    who: str
    plans: dict[str, Planned]
    own: tuple[str, ...]
    weapons: tuple[str, ...]
    targets: tuple[Row, ...]
    left_out: tuple[Phrase, ...] = ()


def show(request: Request, typed: str, fight_id: int | None = None) -> Plans:
    """The plans of whoever is named, or else of all the caller's combatants."""
    return _plans(request, request.table(fight_id), typed or groups.EVERYONE)


def add(request: Request, move: Move, regardless: bool | None = None, fight_id: int | None = None) -> Plans:
    """Add a move to the plan of `move.who`, which may be a group. None leaves `regardless` as it is."""

    def extend(table: Table, name: str, plan: Plan) -> Plan:
        return _extended(request, table, plan, replace(move, who=name), regardless)

    return _change(request, move.who, fight_id, extend, adding=True)


def spread(request: Request, fight_id: int) -> Plans:
    """One more attack for each: on the foe already picked, else on the one least attacked."""
    attacked = Counter[str]()

    def extend(table: Table, name: str, plan: Plan) -> Plan:
        if not (foes := referee.foes(table.fight, name)):
            raise Refusal("no-foe-standing")
        picked = [*(move.target for move in reversed(plan.moves)), table.fight.combatants[name].last_target]
        target = next((each for each in picked if each in foes), "") or min(foes, key=attacked.__getitem__)
        attacked[target] += 1
        return _extended(request, table, plan, Move(ATTACK, name, target), None)

    return _change(request, groups.EVERYONE, fight_id, extend, adding=True)


def clear(request: Request, typed: str, fight_id: int | None = None) -> Plans:
    """Drop the plans of whoever is named, or else of all the caller's combatants."""
    return _change(request, typed or groups.EVERYONE, fight_id, lambda table, name, plan: Plan())


def go_on(request: Request, typed: str, fight_id: int | None = None) -> Plans:
    """Confirm plans that have stopped, without their attacks on those who are gone."""

    def confirm(table: Table, name: str, plan: Plan) -> Plan:
        return replace(plan, moves=_still_wanted(table.fight, plan), hp=table.fight.combatants[name].hp, halted=None)

    return _change(request, typed or groups.EVERYONE, fight_id, confirm)


def set_regardless(request: Request, typed: str, regardless: bool, fight_id: int | None = None) -> Plans:
    """Say whether a plan goes on after a wound."""
    return _change(request, typed, fight_id, lambda table, name, plan: replace(plan, regardless=regardless))


def spelled_out(
    request: Request, fight_id: int, actor: str, target: str = "", weapon: str = ""
) -> tuple[str, str, str]:
    """The names behind a panel's short ids. No `actor` is everyone."""
    table = request.table(fight_id)
    combatants = table.fight.combatants
    name = rights.named(request, table, name_behind(actor, combatants)) if actor else groups.EVERYONE
    weapons = SYSTEMS[table.fight.system].weapon_names(combatants[name].sheet) if actor else []
    return name, name_behind(target, combatants), name_behind(weapon, weapons)


def planned(table: Table, name: str) -> Planned:
    """The combatant's plan, with why it has stopped."""
    plan = table.plans.get(name, Plan())
    return Planned(plan.moves, plan.regardless, why_stopped(table.fight, name, plan))


def _change(
    request: Request,
    typed: str,
    fight_id: int | None,
    change: Callable[[Table, str, Plan], Plan],
    *,
    adding: bool = False,
) -> Plans:
    step = write_path.begin(request, fight_id)
    table = step.table
    names = groups.for_plans(request, table, typed)
    refusals = {}
    for name in names:
        plan = table.plans.get(name, Plan())
        try:
            if adding and referee.is_down(table.fight, name):
                raise Refusal("is-down", who=name)
            table.plans[name] = replace(change(table, name, plan), edition=plan.edition + 1)
        except Refusal as refusal:
            refusals[name] = refusal
        else:
            if step.prompt and step.prompt.who == name and step.prompt.kind == "turn":
                table.by_hand = False
    left_out = groups.left_out_of_plans(request, table, typed, refusals) if adding else ()
    if len(refusals) == len(names):
        raise groups.nobody_fits(left_out, refusals)
    write_path.finish(step)
    return replace(_plans(request, table, names[0] if len(names) == 1 else groups.EVERYONE), left_out=left_out)


def _extended(request: Request, table: Table, plan: Plan, move: Move, regardless: bool | None) -> Plan:
    fight = table.fight
    moves = () if plan.halted else _still_wanted(fight, plan)
    if len(moves) >= LONGEST:
        raise Refusal("plan-full", limit=LONGEST)
    if move.verb == ATTACK and not move.weapon:
        move = replace(move, weapon=next((each.weapon for each in reversed(moves) if each.weapon), ""))
    move = referee.validate(
        fight, replace(mentions.in_move(table, move), by_gm=request.is_gm(table), author=request.caller.user)
    )
    if regardless is None:
        regardless = plan.regardless
    return Plan(moves=(*moves, move), hp=fight.combatants[move.who].hp, regardless=regardless)


def _still_wanted(fight: AnyFight, plan: Plan) -> tuple[Move, ...]:
    return tuple(move for move in plan.moves if not has_lost_target(fight, move))


def _plans(request: Request, table: Table, typed: str) -> Plans:
    fight = table.fight
    names = groups.for_plans(request, table, typed)
    names = [name for name in names if not referee.is_down(fight, name)] or names
    single = len(names) == 1
    foes = set(referee.foes(fight, names[0]))
    return Plans(
        fight_id=table.id,
        who=names[0] if single else groups.EVERYONE,
        plans={name: planned(table, name) for name in names},
        own=tuple(name for name in rights.own(request, table) if not referee.is_down(fight, name)),
        weapons=tuple(SYSTEMS[fight.system].weapon_names(fight.combatants[names[0]].sheet)) if single else (),
        targets=tuple(row for row in view(fight, secrets=request.is_gm(table)).rows if row.name in foes),
    )
