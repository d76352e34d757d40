"""Players' characters, and each GM's library of NPCs."""

import sqlite3
from typing import Any

from msgspec import Struct, msgpack

from bot.store import servers
from rules.fight import Scars
from rules.systems import SYSTEMS


class Character(Struct):
    server: int
    owner: int
    npc: bool
    name: str
    system: str
    sheet: Any
    scars: Scars = {}
    fight: int | None = None
    id: int = 0


def names(db: sqlite3.Connection, server: int, owner: int, npc: bool, system: str = "") -> dict[str, int]:
    query = "SELECT name, id FROM characters WHERE owner = ? AND server = ? AND npc = ? AND ? IN ('', system)"
    return dict(db.execute(query, (owner, server, npc, system)))


def count(db: sqlite3.Connection, server: int, owner: int, npc: bool) -> int:
    query = "SELECT count(*) FROM characters WHERE owner = ? AND server = ? AND npc = ?"
    return int(db.execute(query, (owner, server, npc)).fetchone()[0])


def owned(db: sqlite3.Connection, server: int, owner: int, npc: bool) -> list[Character]:
    return _where(db, "owner = ? AND server = ? AND npc = ?", owner, server, npc)


def by_id(db: sqlite3.Connection, character: int) -> Character | None:
    return next(iter(_where(db, "id = ?", character)), None)


def _where(db: sqlite3.Connection, condition: str, *values: int) -> list[Character]:
    query = f"SELECT server, owner, npc, name, system, sheet, scars, fight, id FROM characters WHERE {condition}"
    return [
        Character(
            server, owner, bool(npc), name, system,
            msgpack.decode(sheet, type=SYSTEMS[system].Sheet), msgpack.decode(scars), fight, key,
        )
        for server, owner, npc, name, system, sheet, scars, fight, key in db.execute(query, values)
    ]  # fmt: skip


def save(db: sqlite3.Connection, character: Character) -> None:
    servers.note(db, character.server)
    values = (
        character.id or None, character.server, character.owner, character.npc, character.name, character.system,
        character.fight, msgpack.encode(character.scars), msgpack.encode(character.sheet),
    )  # fmt: skip
    character.id = db.execute("REPLACE INTO characters VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", values).lastrowid or 0


def delete(db: sqlite3.Connection, character: int) -> None:
    db.execute("DELETE FROM characters WHERE id = ?", (character,))
