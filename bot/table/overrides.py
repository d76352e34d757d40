"""What the GM changes by hand."""

from msgspec.structs import replace

from bot.table import groups, mentions
from bot.table.play import running
from bot.table.visit import Visit
from rules.actions import Adjust, SetEffect


def override(visit: Visit, action: Adjust | SetEffect) -> None:
    with running(visit) as step:
        if isinstance(action, SetEffect):
            action = replace(action, name=mentions.in_text(step.table, action.name))
        groups.apply(step, action)
