"""The database's version, and the numbered migrations that raise it."""

import sqlite3
from importlib.resources import files
from pathlib import Path

from bot.trouble import HostError

APPLICATION_ID = int.from_bytes(b"Rpst")


def migrations() -> list[str]:
    scripts = (each for each in files(__package__).joinpath("migrations").iterdir() if each.name.endswith(".sql"))
    return [script.read_text("utf-8") for script in sorted(scripts, key=lambda script: script.name)]


def version(db: sqlite3.Connection, path: Path) -> int:
    """0 for an empty file. Only reads, so that what is refused stays untouched."""
    (application,) = db.execute("PRAGMA application_id").fetchone()
    found: int = db.execute("PRAGMA user_version").fetchone()[0]
    if application != APPLICATION_ID and (found or db.execute("SELECT 1 FROM sqlite_master").fetchone()):
        raise HostError(f"{path} is not a Riposte database.")
    if found > len(migrations()):
        raise HostError(f"{path} comes from a newer Riposte. Upgrade Riposte, or restore an older backup.")
    return found


def migrate(db: sqlite3.Connection, start: int) -> None:
    for number, script in enumerate(migrations()[start:], start + 1):
        stamp = f"PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {number};"
        db.executescript(f"BEGIN IMMEDIATE; {script}; {stamp} COMMIT;")
