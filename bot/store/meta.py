"""Single values that belong to the bot as a whole."""

import sqlite3
from typing import TypeVar

T = TypeVar("T", str, float)


def get(db: sqlite3.Connection, key: str, default: T) -> T:
    row = db.execute("SELECT value FROM meta WHERE key = ?", (key,)).fetchone()
    return row[0] if row else default


def put(db: sqlite3.Connection, key: str, value: str | float) -> None:
    db.execute("REPLACE INTO meta VALUES (?, ?)", (key, value))
