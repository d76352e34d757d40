"""A fight before and after each of its last steps. Nothing is replayed, since a rules fix would rewrite old fights."""

import sqlite3
from typing import NamedTuple

DEPTH = 50
"""Secret steps and rolls on the side are counted apart, so that they never push another step out."""


class Snapshot(NamedTuple):
    step: int
    place: int
    """The highest is undone or redone first."""
    undone: bool
    secret: bool
    harmless: bool
    """A player made it, and the table saw no die."""
    actor: int
    on_the_side: bool
    """It changed nothing, as with a roll on the side, and has no states."""


_COLUMNS = ", ".join(Snapshot._fields)


def add(db: sqlite3.Connection, fight_id: int, snapshot: Snapshot, before: bytes, after: bytes) -> None:
    """Keep a new step's snapshot. It pushes out the oldest of its kind, and what could have been redone."""
    # Neither what the table does not know of nor a mere roll keeps a step from being redone.
    if not (snapshot.secret or snapshot.on_the_side):
        db.execute("DELETE FROM snapshots WHERE fight = ? AND undone = 1", (fight_id,))
    alike = "SELECT step FROM snapshots WHERE fight = ? AND undone = 0 AND secret = ? AND on_the_side = ?"
    oldest = f"{alike} ORDER BY place DESC LIMIT -1 OFFSET {DEPTH - 1}"
    db.execute(f"DELETE FROM snapshots WHERE step IN ({oldest})", (fight_id, snapshot.secret, snapshot.on_the_side))
    put(db, fight_id, snapshot, before, after)


def put(db: sqlite3.Connection, fight_id: int, snapshot: Snapshot, before: bytes, after: bytes) -> None:
    """Store a snapshot in place of its step's earlier one."""
    states = (None, None) if snapshot.on_the_side else (before, after)
    statement = f"REPLACE INTO snapshots ({_COLUMNS}, fight, before, after) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)"
    db.execute(statement, (*snapshot, fight_id, *states))


def of_fight(db: sqlite3.Connection, fight_id: int) -> list[Snapshot]:
    """The fight's snapshots without their states, the highest place first."""
    query = f"SELECT {_COLUMNS} FROM snapshots WHERE fight = ? ORDER BY place DESC"
    return [Snapshot(*row) for row in db.execute(query, (fight_id,))]


def states(db: sqlite3.Connection, step: int) -> tuple[bytes, ...]:
    """The packed tables before and after a step. A roll on the side has none."""
    query = "SELECT CAST(before AS BLOB), CAST(after AS BLOB) FROM snapshots WHERE step = ? AND NOT on_the_side"
    return tuple(db.execute(query, (step,)).fetchone() or ())


def rewrite(db: sqlite3.Connection, step: int, before: bytes, after: bytes) -> None:
    """Replace a snapshot's two states."""
    db.execute("UPDATE snapshots SET before = ?, after = ? WHERE step = ?", (before, after, step))


def forget_actor(db: sqlite3.Connection, fight_id: int, user: int) -> None:
    """Nobody has made this person's steps any more."""
    db.execute("UPDATE snapshots SET actor = 0 WHERE fight = ? AND actor = ?", (fight_id, user))


def delete(db: sqlite3.Connection, step: int) -> None:
    """Delete one step's snapshot."""
    db.execute("DELETE FROM snapshots WHERE step = ?", (step,))


def drop(db: sqlite3.Connection, fight_id: int) -> None:
    """Delete all the fight's snapshots."""
    db.execute("DELETE FROM snapshots WHERE fight = ?", (fight_id,))
    db.execute("DELETE FROM endings WHERE fight = ?", (fight_id,))


def note_ending(db: sqlite3.Connection, fight_id: int, at: float | None) -> None:
    """Note when the fight ended. None takes an ending back."""
    db.execute("DELETE FROM endings WHERE fight = ?", (fight_id,))
    if at is not None:
        db.execute("INSERT INTO endings VALUES (?, ?)", (fight_id, at))


def drop_of_one_ended(db: sqlite3.Connection, now: float, before: float) -> bool:
    """Delete the snapshots of one fight that ended before that time. False once there is none."""
    # The time runs from the upgrade for fights that ended in format 1.
    db.execute(
        "UPDATE endings SET at = ? WHERE fight IN (SELECT fight FROM endings WHERE at IS NULL LIMIT 500)", (now,)
    )
    if row := db.execute("SELECT fight FROM endings WHERE at < ?", (before,)).fetchone():
        drop(db, row[0])
    return bool(row)
