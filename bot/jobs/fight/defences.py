"""Standing defences. They are their owner's and the GM's secret."""

from bot.engine import write_path
from bot.engine.autopilot import defence_of
from bot.engine.request import Request
from bot.engine.stale import SomeoneElses
from bot.engine.step import Step
from bot.jobs.common import groups, rights
from bot.jobs.common.short_ids import name_behind
from bot.jobs.fight.orders import Panel, finish_with_panel
from bot.store.library import characters
from rules.basics import limits
from rules.basics.refusal import Refusal
from rules.defences import BEST, Mode, StandingDefence
from rules.model.option import refuse_others
from rules.systems import SYSTEMS


def give(
    request: Request,
    typed: str,
    mode: Mode | None,
    max_cost: int | None = None,
    fight_id: int | None = None,
    *,
    keep_cap: bool = True,
) -> Panel:
    """Set a standing defence, which also answers an attack that is waiting. What is left out stays as it is."""
    step, typed = write_path.begin(request, fight_id), typed or groups.EVERYONE
    table = step.table
    if max_cost is not None:
        if not SYSTEMS[table.fight.system].DEFENCE_CAPS:
            refuse_others(["max_cost"], allowed=())
        limits.option("max_cost", max_cost)
        if mode in ("ask", "take"):
            raise Refusal("cap-without-defence")
    names = groups.for_orders(request, table, typed)
    for name in names:
        before = defence_of(table, name)
        cap = before.max_cost if keep_cap and max_cost is None else max_cost
        _set(step, name, StandingDefence(mode or before.mode, cap))
    return finish_with_panel(step, names, groups.left_out_of_orders(request, table, typed, {}))


def decide_for_me(request: Request, fight_id: int, who: str) -> Panel:
    """The button under a defence prompt, which is for the defender alone. `who` is a short id."""
    step = write_path.begin(request, fight_id)
    name = name_behind(who, step.table.fight.combatants)
    if not (name and rights.is_own(request, step.table, name)):
        raise SomeoneElses(fight_id, Refusal("not-yours", who=name))
    _set(step, name, BEST)
    return finish_with_panel(step, [name])


def _set(step: Step, name: str, defence: StandingDefence) -> None:
    table, combatant = step.table, step.table.fight.combatants[name]
    table.defences[name], step.gave_orders = defence, True
    if step.prompt and step.prompt.kind == "defence" and step.prompt.who == name:
        table.by_hand = False
    # What a GM or a stand-in sets holds for this fight only.
    if combatant.character and combatant.owner == step.request.caller.user:
        characters.set_defence(step.request.db, combatant.character, defence)
