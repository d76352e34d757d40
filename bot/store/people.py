"""What a person has told the bot in one server."""

import sqlite3

from msgspec import Struct, msgpack

from bot.store import servers


class Person(Struct, omit_defaults=True):
    zone: str = ""
    quiet: tuple[int, int] | None = None
    """From and until, in minutes after local midnight."""
    away_until: float = 0
    stand_in: int = 0
    pace: dict[str, int] = {}
    """With the two below: the settings of the last fight that he ran."""
    language: str = ""
    house_rules: dict[str, dict[str, int]] = {}


_PERSON = msgpack.Decoder(Person)


def get(db: sqlite3.Connection, server: int, user: int) -> Person:
    row = db.execute("SELECT person FROM people WHERE user = ? AND server = ?", (user, server)).fetchone()
    return _PERSON.decode(row[0]) if row else Person()


def save(db: sqlite3.Connection, server: int, user: int, person: Person) -> None:
    servers.note(db, server)
    db.execute("REPLACE INTO people VALUES (?, ?, ?, ?)", (user, server, person.stand_in, msgpack.encode(person)))


def relying_on(db: sqlite3.Connection, stand_in: int) -> list[tuple[int, int]]:
    """Server and user."""
    return db.execute("SELECT server, user FROM people WHERE stand_in = ?", (stand_in,)).fetchall()


def forget(db: sqlite3.Connection, user: int) -> None:
    for table, column in (("people", "user"), ("characters", "owner"), ("drafts", "user")):
        db.execute(f"DELETE FROM {table} WHERE {column} = ?", (user,))
