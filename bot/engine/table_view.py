"""A table, as far as a message may show it."""

from msgspec import Struct

from bot.engine.schedule import Waiting
from bot.store.table import Pause, Table
from rules.basics.structs import replace
from rules.views import View, view


class TableView(Struct, frozen=True):
    fight_id: int
    prompt_id: int
    view: View
    awaited: tuple[int, ...]
    deadline: int | None
    paused: Pause
    stalled: bool
    ended: bool


def table_view_of(table: Table, waiting: Waiting, *, secrets: bool = False, reader: int | None = None) -> TableView:
    """As everyone sees it, as the player `reader` does or, with `secrets`, as the GM does."""
    seen = view(table.fight, secrets=secrets, reader=reader)
    return TableView(
        fight_id=table.id,
        prompt_id=table.prompt_id,
        view=replace(seen, prompt=None, choices=()) if table.ended else seen,
        awaited=waiting.people,
        deadline=int(waiting.deadline) if waiting.deadline else None,
        paused=table.paused,
        stalled=table.stalled,
        ended=table.ended,
    )
