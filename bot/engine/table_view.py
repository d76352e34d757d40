from msgspec.structs import replace

from bot.engine.request import TableView
from bot.engine.schedule import Waiting
from bot.store.table import Table
from rules.views import view


def table_view_of(table: Table, waiting: Waiting, *, secrets: bool = False, reader: int = 0) -> TableView:
    seen = view(table.fight, secrets=secrets, reader=reader)
    seen = replace(seen, prompt=None, choices=()) if table.ended else seen
    deadline = int(waiting.deadline or 0)
    return TableView(
        table.id, table.prompt_id, seen, waiting.people, deadline, table.paused, table.stalled, table.ended
    )
