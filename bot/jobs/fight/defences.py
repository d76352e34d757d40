"""Standing defences. They are their owner's and the GM's secret."""

from msgspec import Struct

from bot.engine import write_path
from bot.engine.autopilot import defence_of
from bot.engine.request import Request
from bot.jobs.common import groups, rights
from bot.store.table import Table
from rules.basics import limits
from rules.basics.phrase import Phrase
from rules.basics.refusal import Refusal
from rules.basics.structs import replace
from rules.defences import Mode, StandingDefence
from rules.model.option import refuse_others
from rules.systems import SYSTEMS


class Defences(Struct, frozen=True):
    """What the panel shows. `own` are all to whom it could turn."""

    fight_id: int
    who: str
    defences: dict[str, StandingDefence]
    own: tuple[str, ...]
    caps: tuple[int, ...]
    left_out: tuple[Phrase, ...] = ()


def show(request: Request, typed: str, fight_id: int | None = None) -> Defences:
    """The standing defences of whoever is named, or else of all the caller's combatants."""
    return _defences(request, request.table(fight_id), typed)


def give(
    request: Request, typed: str, mode: Mode, max_cost: int | None = None, fight_id: int | None = None
) -> Defences:
    """Set a standing defence. It answers an attack that is waiting, too."""
    step = write_path.begin(request, fight_id)
    table = step.table
    if max_cost is not None:
        if not SYSTEMS[table.fight.system].DEFENCE_CAPS:
            refuse_others(["max_cost"], allowed=())
        limits.option("max_cost", max_cost)
        if mode in ("ask", "take"):
            raise Refusal("cap-without-defence")
    for name in groups.for_plans(request, table, typed or groups.EVERYONE):
        table.defences[name] = StandingDefence(mode, max_cost)
        if step.prompt and step.prompt.who == name:
            table.by_hand = False
    write_path.finish(step)
    left_out = groups.left_out_of_plans(request, table, typed or groups.EVERYONE, {})
    return replace(_defences(request, table, typed), left_out=left_out)


def _defences(request: Request, table: Table, typed: str) -> Defences:
    names = groups.for_plans(request, table, typed or groups.EVERYONE)
    return Defences(
        fight_id=table.id,
        who=names[0] if len(names) == 1 else groups.EVERYONE,
        defences={name: defence_of(table, name) for name in names},
        own=tuple(rights.own(request, table)),
        caps=SYSTEMS[table.fight.system].DEFENCE_CAPS,
    )
