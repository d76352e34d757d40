"""A fight's log."""

import sqlite3
from typing import NamedTuple

from msgspec import msgpack

from rules.events import Event

_EVENTS = msgpack.Decoder(tuple[Event, ...])
_SELECT = "SELECT id, number, at, events FROM steps"


class Logged(NamedTuple):
    id: int
    number: int
    at: int
    packed: bytes

    @property
    def events(self) -> tuple[Event, ...]:
        return _EVENTS.decode(self.packed)


def add(db: sqlite3.Connection, fight: int, number: int, at: float, events: tuple[Event, ...]) -> int:
    values = (fight, number, int(at), msgpack.encode(events))
    return db.execute("INSERT INTO steps (fight, number, at, events) VALUES (?, ?, ?, ?)", values).lastrowid or 0


def by_id(db: sqlite3.Connection, step: int) -> Logged:
    return Logged(*db.execute(f"{_SELECT} WHERE id = ?", (step,)).fetchone())


def between(db: sqlite3.Connection, fight: int, first: int, last: int) -> list[Logged]:
    query = f"{_SELECT} WHERE fight = ? AND number BETWEEN ? AND ? ORDER BY number, id"
    return [Logged(*row) for row in db.execute(query, (fight, first, last))]


def rewrite(db: sqlite3.Connection, step: int, events: tuple[Event, ...]) -> None:
    db.execute("UPDATE steps SET events = ? WHERE id = ?", (msgpack.encode(events), step))
