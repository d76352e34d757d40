"""The database's format, and the migrations that raise it."""

import sqlite3
from collections.abc import Callable
from pathlib import Path

from bot.host_error import HostError
from bot.store.migrations import format_1, format_2

APPLICATION_ID = int.from_bytes(b"Rpst")
MIGRATIONS: tuple[Callable[[sqlite3.Connection], None], ...] = (format_1.migrate, format_2.migrate)
"""The first makes format 1 of an empty file, and so on."""


def version(db: sqlite3.Connection, path: Path) -> int:
    """0 for an empty file. Only reads, so that what is refused stays untouched."""
    (application,) = db.execute("PRAGMA application_id").fetchone()
    found: int = db.execute("PRAGMA user_version").fetchone()[0]
    if application != APPLICATION_ID and (found or db.execute("SELECT 1 FROM sqlite_master").fetchone()):
        raise HostError(f"{path} is not a Riposte database.")
    if found > len(MIGRATIONS):
        raise HostError(f"{path} comes from a newer Riposte. Upgrade Riposte, or restore an older backup.")
    return found


def migrate(db: sqlite3.Connection, start: int, end: int | None = None) -> None:
    """From one format to another, by default the present one. Each migration happens whole or not at all."""
    for number, migration in enumerate(MIGRATIONS[start:end], start + 1):
        with db:
            db.execute("BEGIN IMMEDIATE")
            migration(db)
            db.execute(f"PRAGMA application_id = {APPLICATION_ID}")
            db.execute(f"PRAGMA user_version = {number}")
