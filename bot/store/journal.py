"""SQLite's write-ahead log."""

import sqlite3


def empty(db: sqlite3.Connection) -> None:
    """What is deleted is overwritten in the database, but stays readable in its journal until that is emptied.

    While a backup is being read this does nothing, since waiting for it would hold up every channel.
    """
    (patience,) = db.execute("PRAGMA busy_timeout").fetchone()
    db.execute("PRAGMA busy_timeout = 0")
    try:
        db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
    finally:
        db.execute(f"PRAGMA busy_timeout = {patience}")
