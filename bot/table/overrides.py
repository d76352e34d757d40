"""What the GM changes by hand."""

from msgspec.structs import replace

from bot.table import who
from bot.table.play import running
from bot.table.visit import Visit
from rules.actions import Adjust, SetEffect


def override(visit: Visit, action: Adjust | SetEffect) -> None:
    with running(visit) as step:
        for name in who.group(visit, step.table, action.who):
            step.do(replace(action, who=name))
