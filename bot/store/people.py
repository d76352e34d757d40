"""What a person has told the bot in one server."""

import sqlite3
from contextlib import suppress

from msgspec import Struct, msgpack

from bot.store import servers
from bot.store.damage import UNREADABLE
from rules.orders import Lasts


class Person(Struct, omit_defaults=True):
    zone: str = ""
    """A key of the zone database, or an offset such as `UTC+5:30`."""
    quiet: tuple[int, int] | None = None
    """From and until, in minutes after local midnight."""
    away_until: float = 0
    stand_in: int = 0
    pace: dict[str, int] = {}
    """With the two below: the settings of the last fight that they ran."""
    language: str = ""
    house_rules: dict[str, dict[str, int]] = {}
    lasts: Lasts = "keep"
    """As they last set it in the picker."""


_PERSON = msgpack.Decoder(Person)


def get(db: sqlite3.Connection, server: int, user: int) -> Person:
    """The defaults, if nothing is stored or it is damaged."""
    query = "SELECT CAST(person AS BLOB) FROM people WHERE user = ? AND server = ?"
    if row := db.execute(query, (user, server)).fetchone():
        with suppress(*UNREADABLE):
            return _PERSON.decode(row[0])
    return Person()


def save(db: sqlite3.Connection, server: int, user: int, person: Person) -> None:
    servers.note(db, server)
    db.execute("REPLACE INTO people VALUES (?, ?, ?, ?)", (user, server, person.stand_in, msgpack.encode(person)))


def relying_on(db: sqlite3.Connection, stand_in: int) -> list[tuple[int, int]]:
    """The server and user of everyone who has named this stand-in."""
    return db.execute("SELECT server, user FROM people WHERE stand_in = ?", (stand_in,)).fetchall()


def forget(db: sqlite3.Connection, user: int) -> None:
    """Delete the person's settings, sheets, maps, drafts and forms in every server."""
    columns = {"people": "user", "characters": "owner", "maps": "owner", "drafts": "user", "forms": "user"}
    for table, column in columns.items():
        db.execute(f"DELETE FROM {table} WHERE {column} = ?", (user,))
