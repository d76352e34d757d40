"""Undo and redo. Each is a step of its own, so the undone dice stay in the log."""

from msgspec.structs import replace

from bot.store import fights, snapshots, steps
from bot.store.snapshots import Snapshot
from bot.store.table import Plan, Table
from bot.table import seats
from bot.table.play import playing
from bot.table.step import Step
from bot.table.visit import Visit
from rules import referee
from rules.events import Event, told
from rules.phrase import Phrase, phrase
from rules.refusal import Refusal
from rules.roster import rename_hidden_namesakes
from rules.scene import AnyScene, Scene

_PREAMBLES = ("gm-acts-for", "stand-in-acts-for")


def undo(visit: Visit, fight: int = 0, prompt_id: int | None = None) -> None:
    with playing(visit, visit.stored(fight, ended_too=True)) as step:
        step.expect(prompt_id)
        table = step.table
        if not visit.runs(table):
            _bring_own_step_to_top(step)
        if not (snapshot := snapshots.at(visit.db, table.id, table.undo_place)):
            raise Refusal("nothing-to-undo")
        _restore(step, snapshot, "undone")
        table.undo_place -= 1


def redo(visit: Visit) -> None:
    with playing(visit, visit.stored(ended_too=True)) as step:
        visit.must_run(step.table)
        if not (snapshot := snapshots.at(visit.db, step.table.id, step.table.undo_place + 1)):
            raise Refusal("nothing-to-redo")
        _restore(step, snapshot, "redone")
        step.table.undo_place += 1


def _bring_own_step_to_top(step: Step) -> None:
    """It may lie under steps with hidden NPCs, which a refusal would betray. Those are independent of it."""
    db, table, above = step.visit.db, step.table, []
    own = snapshots.at(db, table.id, table.undo_place)
    while own and own.kind == "backstage":
        above.append(own)
        own = snapshots.at(db, table.id, own.place - 1)
    if table.ended or not own or (own.actor, own.kind) != (step.visit.caller.user, "harmless"):
        raise Refusal("not-yours-to-undo")
    if table.paused == "gm":
        raise Refusal("paused")
    for place, snapshot in enumerate((*reversed(above), own), own.place):
        snapshots.put(db, table.id, snapshot._replace(place=place))


def _restore(step: Step, snapshot: Snapshot, kind: str) -> None:
    db, table, asked = step.visit.db, step.table, step.prompt
    then = fights.unpack(table.fight.system, snapshot.state)
    snapshots.put(db, table.id, snapshot._replace(state=step.stored.state))
    hidden = (then if snapshot.kind in ("backstage", "revealing") else table).fight.hidden
    if snapshot.kind != "backstage":
        step.clear_names(then.fight.combatants.keys() - table.fight.combatants.keys())
        table.fight = seats.as_now_owned(db, replace(then.fight, house_rules=table.fight.house_rules))
        table.ended, table.orders, table.plans = then.ended, then.orders | table.orders, _plans(then, table)
    scene: AnyScene = Scene(replace(table.fight, hidden=hidden), step.visit.dice)
    rename_hidden_namesakes(scene)
    table.fight = scene.fight
    step.events += scene.events
    step.prompt, step.rewinds = referee.prompt(table.fight), True

    secret, logged = snapshot.kind in ("secret", "backstage"), steps.by_id(db, snapshot.step)
    first, *others = (line for line in told(logged.events, secrets=secret) if line.key not in _PREAMBLES)
    # Narration is not quoted, so that it stands only where its author is known.
    what = Phrase(first.key, first.facts | ({"say": "…"} if "say" in first.facts else {}))
    said = phrase(kind, what=what, more=bool(others), by_gm=step.visit.runs(table), step=0 if secret else logged.number)
    step.events.append(Event(kind, said.facts, private=secret))
    if not secret or step.prompt != asked:
        step.ask_afresh()
        table.held = True


def _plans(then: Table, now: Table) -> dict[str, Plan]:
    plans = dict(now.plans)
    for name, plan in then.plans.items():
        present = plans.get(name)
        if present is None or (present.edition == plan.edition and present.moves != plan.moves):
            plans[name] = replace(plan, halted=phrase("plan-restored") if plan.moves else None)
    return plans
