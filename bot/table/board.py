from msgspec.structs import replace

from bot.store.table import Table
from bot.table.schedule import Waiting
from bot.table.visit import Board
from rules.views import view


def board_of(table: Table, waiting: Waiting, *, secrets: bool = False, reader: int = 0) -> Board:
    seen = view(table.fight, secrets=secrets, reader=reader)
    seen = replace(seen, prompt=None, choices=()) if table.ended else seen
    deadline = int(waiting.deadline or 0)
    return Board(table.id, table.prompt_id, seen, waiting.people, deadline, table.paused, table.stalled, table.ended)
