"""What the GM changes by hand."""

from msgspec.structs import replace

from bot.engine.request import Request
from bot.engine.write_path import running
from bot.jobs.common import groups, mentions
from rules.model.actions import Adjust, SetEffect


def override(request: Request, action: Adjust | SetEffect) -> None:
    with running(request) as step:
        if isinstance(action, SetEffect):
            action = replace(action, name=mentions.in_text(step.table, action.name))
        groups.apply(step, action)
