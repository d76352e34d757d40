"""Earlier states of a fight. Undo restores one; nothing is replayed, since a rules fix would rewrite old fights."""

import sqlite3
from typing import Literal, NamedTuple, TypeAlias

DEPTH = 50

Kind: TypeAlias = Literal["harmless", "public", "secret", "backstage"]
"""A harmless step rolled and revealed nothing. A backstage one touched only hidden NPCs."""


class Snapshot(NamedTuple):
    place: int
    step: int
    actor: int
    kind: Kind
    state: bytes


def push(db: sqlite3.Connection, fight: int, snapshot: Snapshot) -> None:
    kept = (fight, snapshot.place - DEPTH + 1, snapshot.place - 1)
    db.execute("DELETE FROM snapshots WHERE fight = ? AND place NOT BETWEEN ? AND ?", kept)
    db.execute("INSERT INTO snapshots VALUES (?, ?, ?, ?, ?, ?)", (fight, *snapshot))


def at(db: sqlite3.Connection, fight: int, place: int) -> Snapshot | None:
    query = "SELECT place, step, actor, kind, state FROM snapshots WHERE fight = ? AND place = ?"
    row = db.execute(query, (fight, place)).fetchone()
    return Snapshot(*row) if row else None


def swap(db: sqlite3.Connection, fight: int, place: int, state: bytes) -> None:
    db.execute("UPDATE snapshots SET state = ? WHERE fight = ? AND place = ?", (state, fight, place))


def drop_above(db: sqlite3.Connection, fight: int, place: int) -> None:
    db.execute("DELETE FROM snapshots WHERE fight = ? AND place > ?", (fight, place))
