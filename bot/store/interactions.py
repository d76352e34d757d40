"""The interactions that have changed something, so that one delivered twice counts once."""

import sqlite3


def claim(db: sqlite3.Connection, interaction: int, at: float) -> bool:
    """Note the interaction. False if it was noted before."""
    return bool(db.execute("INSERT OR IGNORE INTO interactions VALUES (?, ?)", (interaction, int(at))).rowcount)


def expire(db: sqlite3.Connection, before: float) -> None:
    db.execute("DELETE FROM interactions WHERE at < ?", (before,))
