"""What each person last typed into a form that was refused, so that it opens with that again."""

import sqlite3
from contextlib import suppress

from msgspec import msgpack

from bot.store.damage import UNREADABLE


def keep(db: sqlite3.Connection, server: int, user: int, at: float, form: str, fields: dict[str, str]) -> None:
    """Keep the fields in place of the person's last form."""
    db.execute("REPLACE INTO forms VALUES (?, ?, ?, ?, ?)", (user, server, int(at), form, msgpack.encode(fields)))


def get(db: sqlite3.Connection, server: int, user: int, form: str) -> dict[str, str]:
    """The fields, if this is the form that was kept."""
    query = "SELECT CAST(fields AS BLOB) FROM forms WHERE user = ? AND server = ? AND form = ?"
    if row := db.execute(query, (user, server, form)).fetchone():
        with suppress(*UNREADABLE):
            return msgpack.decode(row[0], type=dict[str, str])
    return {}


def drop(db: sqlite3.Connection, server: int, user: int) -> None:
    db.execute("DELETE FROM forms WHERE user = ? AND server = ?", (user, server))


def expire(db: sqlite3.Connection, before: float) -> None:
    db.execute("DELETE FROM forms WHERE at < ?", (before,))
