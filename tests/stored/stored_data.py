"""A database's contents in one shape, read either without Riposte's code or through it."""

import sqlite3
import zlib
from contextlib import closing

from msgspec import msgpack

from tests.stored import formats, internals
from tests.stored.comparing import Fields, plain

_KEYS = {
    "characters": ("id",),
    "drafts": ("id",),
    "fights": ("id",),
    "interactions": ("id",),
    "members": ("user", "fight"),
    "meta": ("key",),
    "outbox": ("id",),
    "people": ("server", "user"),
    "servers": ("id",),
    "steps": ("id",),
}
"""Snapshots are not here. How they are kept is free, as long as undo and redo come to the same states."""


def rows(db, table):
    cursor = db.execute(f"SELECT * FROM {table}")
    return [Fields(zip((column[0] for column in cursor.description), row, strict=True)) for row in cursor]


def released_file(path):
    """Read-only, and with no files of SQLite's left beside it."""
    return closing(sqlite3.connect(f"{path.as_uri()}?immutable=1", uri=True))


def as_loaded(db, tables=_KEYS):
    data = _tables(db, tables)
    for row in data.get("fights", {}).values():
        row["table"] = plain(internals.load_fight(db, row["id"]))
    for row in data.get("steps", {}).values():
        row["events"] = plain(internals.load_events(db, row["id"]))
    for row in data.get("outbox", {}).values():
        row["post"] = plain(internals.load_post(db, row["id"]))
    for row in data.get("people", {}).values():
        row["person"] = plain(internals.load_person(db, row["server"], row["user"]))
    for row in data.get("characters", {}).values():
        character = internals.load_character(db, row["id"])
        row["sheet"], row["scars"] = plain(character.sheet), plain(character.losses)
    return data


class Format1:
    """Reads by the recorded description alone, which gives what was left out as a default its value of then."""

    def __init__(self):
        self._format = formats.recorded(1)
        self.in_use = set()
        """Each struct and field that has been read with a value other than its default."""

    def read(self, db):
        data = _tables(db, _KEYS)
        for row in data["fights"].values():
            row["table"] = self._unpack(f"{row['system']}-table", zlib.decompress(row.pop("state")))
        for row in data["steps"].values():
            row["events"] = self._unpack("events", row["events"])
        for row in data["outbox"].values():
            row["post"] = self._unpack("post", row["post"])
            # Loading takes the id from the row.
            row["post"]["id"] = row["id"]
        for row in data["people"].values():
            row["person"] = self._unpack("person", row["person"])
        for row in data["characters"].values():
            row["sheet"] = self._unpack(f"{row['system']}-sheet", row["sheet"])
            row["scars"] = self._unpack("scars", row["scars"])
        return data

    def _unpack(self, root, packed):
        return self._spell_out(msgpack.decode(packed), self._format["roots"][root])

    def _spell_out(self, value, kind):
        match kind, value:
            case ["struct", name], dict() | list():
                return self._struct(value, name)
            case ["list", item], list():
                return [self._spell_out(each, item) for each in value]
            case ["dict", _, item], dict():
                return {str(key): self._spell_out(each, item) for key, each in value.items()}
            case ["union", *members], dict() | list():
                wanted = ("struct",) if isinstance(value, dict) else ("list", "tuple")
                return self._spell_out(value, next(each for each in members if each[0] in wanted))
        return value

    def _struct(self, stored, name):
        layout = self._format["structs"][name]
        if isinstance(stored, list):
            stored = {field: stored[entry["place"]] for field, entry in layout.items()}
        assert stored.keys() <= layout.keys(), name
        whole = {}
        for field, entry in layout.items():
            value = stored[field] if field in stored else entry["default"]
            if value != entry["default"] if "default" in entry else value:
                self.in_use.add((name, field))
            whole[field] = self._spell_out(value, entry["type"])
        return whole


def _tables(db, tables):
    return {
        table: {"-".join(str(row[column]) for column in _KEYS[table]): row for row in rows(db, table)}
        for table in tables
    }
