"""Undo and redo. Each is a step of its own, so the undone dice stay in the log."""

from msgspec.structs import replace

from bot.store import characters, fights, snapshots, steps
from bot.store.snapshots import Snapshot
from bot.store.table import Plan, Table
from bot.table.play import playing
from bot.table.step import Step
from bot.table.visit import Visit
from rules import referee
from rules.events import Event, told
from rules.fight import AnyFight
from rules.phrase import phrase
from rules.refusal import Refusal

_PREAMBLES = ("gm-acts-for", "stand-in-acts-for")


def undo(visit: Visit, fight: int = 0, prompt_id: int | None = None) -> None:
    with playing(visit, visit.stored(fight, ended_too=True)) as step:
        step.expect(prompt_id)
        table, hidden = step.table, step.table.fight.hidden
        snapshot = snapshots.at(visit.db, table.id, table.undo_place) if visit.runs(table) else _own_step(step)
        if not snapshot:
            raise Refusal("nothing-to-undo")
        _restore(step, snapshot, "undone")
        if snapshot.place != table.undo_place:
            # It lay under steps with hidden NPCs, which a refusal would have betrayed. They stay as they are.
            table.fight = replace(table.fight, hidden=hidden)
            snapshots.drop_above(visit.db, table.id, snapshot.place)
        table.undo_place = snapshot.place - 1


def redo(visit: Visit) -> None:
    with playing(visit, visit.stored(ended_too=True)) as step:
        snapshot = snapshots.at(visit.db, step.table.id, step.table.undo_place + 1)
        if not (visit.runs(step.table) or _is_own(visit, snapshot)):
            raise Refusal("gm-only")
        if not snapshot:
            raise Refusal("nothing-to-redo")
        _restore(step, snapshot, "redone")
        step.table.undo_place = snapshot.place


def _is_own(visit: Visit, snapshot: Snapshot | None) -> bool:
    return bool(snapshot and snapshot.actor == visit.caller.user and snapshot.kind == "harmless")


def _own_step(step: Step) -> Snapshot | None:
    db, table = step.visit.db, step.table
    snapshot = snapshots.at(db, table.id, table.undo_place)
    while snapshot and snapshot.kind == "backstage":
        snapshot = snapshots.at(db, table.id, snapshot.place - 1)
    if table.ended or not _is_own(step.visit, snapshot):
        raise Refusal("not-yours-to-undo")
    if table.paused == "gm":
        raise Refusal("paused")
    return snapshot


def _restore(step: Step, snapshot: Snapshot, kind: str) -> None:
    db, table, asked = step.visit.db, step.table, step.prompt
    then = fights.unpack(table.fight.system, snapshot.state)
    snapshots.swap(db, table.id, snapshot.place, step.stored.state)
    table.fight = _with_present_owners(step, replace(then.fight, house_rules=table.fight.house_rules))
    table.ended, table.orders, table.plans = then.ended, then.orders | table.orders, _plans(then, table)
    step.prompt, step.rewinds = referee.prompt(table.fight), True

    secret = snapshot.kind in ("secret", "backstage")
    story = told(steps.by_id(db, snapshot.step).events, secrets=secret)
    what = next((line for line in story if line.key not in _PREAMBLES), story[0])
    step.events.append(Event(kind, {"what": what, "by_gm": step.visit.runs(table)}, private=secret))
    if not secret or step.prompt != asked:
        step.ask_afresh()
        table.held = True


def _with_present_owners(step: Step, fight: AnyFight) -> AnyFight:
    """A character that has been handed over stays so."""
    combatants = dict(fight.combatants)
    for name, each in combatants.items():
        if each.character and (character := characters.by_id(step.visit.db, each.character)):
            combatants[name] = replace(each, owner=character.owner)
    return replace(fight, combatants=combatants)


def _plans(then: Table, now: Table) -> dict[str, Plan]:
    plans = dict(now.plans)
    for name, plan in then.plans.items():
        present = plans.get(name)
        if present is None or (present.edition == plan.edition and present.moves != plan.moves):
            plans[name] = replace(plan, halted=phrase("plan-restored") if plan.moves else None)
    return plans
