"""Setting up a sample fight, through the same jobs that the commands use."""

import tomllib
from collections.abc import Sequence
from importlib.resources import files

from msgspec.structs import replace

from bot.store import characters, outbox
from bot.table import fights, roster, settings, sheets
from bot.table.play import running
from bot.table.sheets import Purpose
from bot.table.visit import Visit
from rules.reading import read_sheets


def set_up(visit: Visit, system: str, language: str, gm: int, players: Sequence[int]) -> None:
    """Replaces the channel's fight. Only the last step is posted, so that the channel begins with one message."""
    sample = tomllib.loads(files(__package__).joinpath("samples.toml").read_text("utf-8"))[system][language]
    caller = visit.caller

    def done() -> None:
        if visit.announcement:
            outbox.remove(visit.db, visit.announcement.post)
            visit.announcement = None

    if table := visit.table_if_any():
        visit.caller = replace(caller, user=table.gms[0])
        fights.end(visit)
        done()
    visit.caller = as_gm = replace(caller, user=gm)
    fights.start(visit, system)
    done()
    settings.change(visit, {"language": language})
    done()
    for player, reading in zip(players, read_sheets(system, sample["players"]), strict=False):
        visit.caller = replace(caller, user=player)
        for earlier in characters.names(visit.db, caller.server, player, npc=False).values():
            characters.delete(visit.db, earlier)
        sheets.enter(visit, Purpose("keep", npc=False), [reading])
        roster.join(visit)
        done()
    visit.caller = as_gm
    for name, npc in sample["npcs"].items():
        purpose = Purpose("add", npc=True, count=npc.get("count", 1), hidden=npc.get("hidden", False))
        sheets.enter(visit, purpose, read_sheets(system, npc["sheet"], name))
        done()
    with running(visit) as step:
        step.notice("demo-welcome")
