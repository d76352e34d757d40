"""What the GM changes by hand."""

from bot.engine import write_path
from bot.engine.outcome import Outcome
from bot.engine.request import Request
from bot.jobs.common import groups, mentions
from rules.basics.structs import replace
from rules.model.actions import Adjust, SetEffect


def override(request: Request, action: Adjust | SetEffect) -> Outcome:
    """Adjust or set an effect on one combatant or a group."""
    step = write_path.begin_as_gm(request)
    if isinstance(action, SetEffect):
        action = replace(action, name=mentions.in_text(step.table, action.name))
    groups.apply(step, action)
    return write_path.finish(step)
