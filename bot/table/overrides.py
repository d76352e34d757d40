"""What the GM changes by hand."""

from bot.table import groups
from bot.table.play import running
from bot.table.visit import Visit
from rules.actions import Adjust, SetEffect


def override(visit: Visit, action: Adjust | SetEffect) -> None:
    with running(visit) as step:
        groups.apply(step, action)
