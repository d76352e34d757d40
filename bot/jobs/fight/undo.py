"""Undo and redo. Each is a step of its own, so the undone dice stay in the log.

Only what the step itself changed is changed back. Settings, secret steps that a player's undo passes, and what has
happened to a character outside the fight all stay.
"""

from msgspec.structs import replace

from bot.engine import character_sync
from bot.engine.request import Request
from bot.engine.step import Step
from bot.engine.write_path import playing
from bot.store import fights, snapshots, steps
from bot.store.damage import UNREADABLE
from bot.store.snapshots import Snapshot
from bot.store.table import Table
from rules import referee, rewind
from rules.basics.phrase import Fact, Phrase, phrase
from rules.basics.refusal import Refusal
from rules.model.event import Event, told

_PREAMBLES = ("gm-acts-for", "stand-in-acts-for", "roll-by")


def undo(request: Request, fight: int = 0, prompt_id: int | None = None) -> None:
    with playing(request, request.stored(fight, ended_too=True)) as step:
        step.expect(prompt_id)
        done = [each for each in snapshots.of_fight(request.db, step.table.id) if not each.undone]
        if not request.is_gm(step.table):
            done = [_own_last_step(step, done)]
        if not done:
            raise Refusal("nothing-to-undo")
        reached = _undo_or_redo(step, done[0])
    _store_snapshot(step, done[0], reached)


def redo(request: Request) -> None:
    with playing(request, request.stored(ended_too=True)) as step:
        request.require_gm(step.table)
        if not (undone := [each for each in snapshots.of_fight(request.db, step.table.id) if each.undone]):
            raise Refusal("nothing-to-redo")
        reached = _undo_or_redo(step, undone[0])
    _store_snapshot(step, undone[0], reached)


def _own_last_step(step: Step, done: list[Snapshot]) -> Snapshot:
    """It may lie under other people's rolls on the side, and under secret steps, which a refusal would betray."""
    user = step.request.caller.user
    last = next((each for each in done if each.actor == user or not (each.secret or each.on_the_side)), None)
    if step.table.ended or not (last and last.actor == user and last.harmless):
        raise Refusal("not-yours-to-undo")
    if step.table.paused == "gm":
        raise Refusal("paused")
    return last


def _undo_or_redo(step: Step, snapshot: Snapshot) -> bytes | None:
    """Undo a step that is done, or redo one that is undone. Returns the state that this leads to, if it can be done."""
    table, asked = step.table, step.prompt
    step.rewinds = True
    _tell(step, snapshot)
    if snapshot.on_the_side:
        return step.stored.state
    before, after = _states(step, snapshot)
    start, goal = (before, after) if snapshot.undone else (after, before)
    _rewind_fight(step, start, goal)
    if snapshot.secret and start.fight != goal.fight and table.fight == step.before:
        # A player's undo has taken out whoever the secret step concerned, say.
        step.events = [Event("step-stands", {"what": step.events[0].facts["what"]}, private=True)]
        return None
    _rewind_plans(step, start, goal, halt=not snapshot.undone)
    if not snapshot.secret or step.prompt != asked:
        step.ask_afresh()
        table.held, table.stalled = True, goal.stalled
        table.timed_out = goal.timed_out if snapshot.undone else ()
        if snapshot.undone and goal.paused == "idle":
            step.pause(table.paused or "idle")
        elif table.paused == "idle" and not table.ended:
            step.resume()
    return fights.pack(table)


def _store_snapshot(step: Step, snapshot: Snapshot, reached: bytes | None) -> None:
    """It gets the two states that were just seen, so that a redo after an undo restores the first exactly."""
    db, undone = step.request.db, not snapshot.undone
    if reached is None:
        snapshots.delete(db, snapshot.step)
        return
    states = (reached, step.stored.state) if undone else (step.stored.state, reached)
    snapshots.put(db, step.table.id, snapshot._replace(place=step.logged, undone=undone), *states)
    steps.mark_undone(db, snapshot.step, undone)


def _states(step: Step, snapshot: Snapshot) -> list[Table]:
    try:
        return [fights.unpack(step.stored.system, each) for each in snapshots.states(step.request.db, snapshot.step)]
    except UNREADABLE:
        raise Refusal("history-damaged") from None


def _rewind_fight(step: Step, start: Table, goal: Table) -> None:
    table = step.table
    table.fight = rewind.rewound(table.fight, start.fight, goal.fight)
    if start.ended != goal.ended:
        table.ended = goal.ended
    if not table.ended:
        table.fight, events = rewind.settled(character_sync.as_they_are_now(step), goal.fight, step.request.dice)
        step.events += events
    step.prompt = referee.prompt(table.fight)


def _rewind_plans(step: Step, start: Table, goal: Table, *, halt: bool) -> None:
    """What their owners have changed since stays. With `halt`, a plan that comes back waits for its owner's word."""
    table = step.table
    arrived = table.fight.combatants.keys() - step.before.combatants.keys()
    step.clear_names(arrived)
    for name in step.before.combatants.keys() - table.fight.combatants.keys():
        step.see_off(name)
    table.orders |= {name: order for name, order in goal.orders.items() if name in arrived}
    for name, plan in goal.plans.items():
        untouched = name in table.plans and table.plans[name].edition == plan.edition
        if name in arrived or (untouched and plan != start.plans.get(name)):
            table.plans[name] = replace(plan, halted=phrase("plan-restored")) if halt and plan.moves else plan


def _tell(step: Step, snapshot: Snapshot) -> None:
    events = steps.by_id(step.request.db, snapshot.step).events
    lines = [line for line in told(events, secrets=snapshot.secret) if line.key not in _PREAMBLES]
    first = lines[0] if lines else phrase("step-damaged")
    # Narration is not quoted, so that it stands only where its author is known.
    what = Phrase(first.key, first.facts | ({"say": "…"} if "say" in first.facts else {}))
    facts: dict[str, Fact] = {"what": what, "more": len(lines) > 1, "by_gm": step.request.is_gm(step.table)}
    step.events.append(Event("redone" if snapshot.undone else "undone", facts, private=bool(snapshot.secret)))
