"""Earlier states of a fight. Undo restores one; nothing is replayed, since a rules fix would rewrite old fights."""

import sqlite3
from typing import Literal, NamedTuple, TypeAlias

DEPTH = 50

Kind: TypeAlias = Literal["harmless", "public", "revealing", "secret", "backstage"]
"""A harmless step rolled and revealed nothing. A revealing one touched hidden NPCs too, a backstage one only them."""


class Snapshot(NamedTuple):
    place: int
    step: int
    actor: int
    kind: Kind
    state: bytes


def push(db: sqlite3.Connection, fight: int, snapshot: Snapshot) -> None:
    kept = (fight, snapshot.place - DEPTH + 1, snapshot.place - 1)
    db.execute("DELETE FROM snapshots WHERE fight = ? AND place NOT BETWEEN ? AND ?", kept)
    put(db, fight, snapshot)


def put(db: sqlite3.Connection, fight: int, snapshot: Snapshot) -> None:
    db.execute("REPLACE INTO snapshots VALUES (?, ?, ?, ?, ?, ?)", (fight, *snapshot))


def at(db: sqlite3.Connection, fight: int, place: int) -> Snapshot | None:
    query = "SELECT place, step, actor, kind, state FROM snapshots WHERE fight = ? AND place = ?"
    row = db.execute(query, (fight, place)).fetchone()
    return Snapshot(*row) if row else None


def places(db: sqlite3.Connection, fight: int) -> list[int]:
    return [place for (place,) in db.execute("SELECT place FROM snapshots WHERE fight = ?", (fight,))]
