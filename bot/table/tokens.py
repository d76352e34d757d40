"""Short stand-ins for names and moves, since a button can carry only 100 characters."""

from collections.abc import Iterable
from zlib import crc32

from bot.table.visit import Stale
from rules.actions import Move


def token(name: str) -> str:
    return f"{crc32(name.encode()):x}" if name else ""


def move_token(move: Move) -> str:
    return token(f"{move.verb}/{move.weapon}/{move.options}")


def name_of(wanted: str, names: Iterable[str]) -> str:
    if not wanted:
        return ""
    for name in names:
        if token(name) == wanted:
            return name
    raise Stale
