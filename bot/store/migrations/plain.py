"""What all migrations need."""

import sqlite3


def run_script(db: sqlite3.Connection, script: str) -> None:
    """Unlike `executescript`, this stays within the transaction. Each statement ends its line with a semicolon."""
    for statement in script.split(";\n"):
        db.execute(statement)
