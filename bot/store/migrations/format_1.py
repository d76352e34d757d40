"""The tables of version 0.1."""

import sqlite3

from bot.store.migrations.plain import run_script

_TABLES = """
CREATE TABLE meta (key TEXT PRIMARY KEY, value) WITHOUT ROWID;

CREATE TABLE servers (id INTEGER PRIMARY KEY, removed_at REAL);

-- AUTOINCREMENT, because old buttons carry a fight's id and must never reach another fight.
CREATE TABLE fights (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    server INTEGER NOT NULL REFERENCES servers,
    channel INTEGER NOT NULL,
    system TEXT NOT NULL,
    ended INTEGER NOT NULL DEFAULT 0,
    -- The next reminder or deadline, on a clock that stands still while the bot is down.
    due REAL,
    state BLOB NOT NULL
);
CREATE INDEX fights_by_channel ON fights (channel);
CREATE INDEX fights_by_server ON fights (server);
CREATE INDEX fights_by_due ON fights (due) WHERE due IS NOT NULL;

-- Everyone who ever took part, so that a person's data can be found.
CREATE TABLE members (
    user INTEGER NOT NULL,
    fight INTEGER NOT NULL REFERENCES fights ON DELETE CASCADE,
    PRIMARY KEY (user, fight)
) WITHOUT ROWID;
CREATE INDEX members_by_fight ON members (fight);

-- A secret step shares the number of the public step before it, so that no gap betrays it.
CREATE TABLE steps (
    id INTEGER PRIMARY KEY,
    fight INTEGER NOT NULL REFERENCES fights ON DELETE CASCADE,
    number INTEGER NOT NULL,
    at INTEGER NOT NULL,
    events BLOB NOT NULL
);
CREATE INDEX steps_by_fight ON steps (fight, number);

-- Places up to the table's `undo_place` can be undone, those above it redone.
CREATE TABLE snapshots (
    fight INTEGER NOT NULL REFERENCES fights ON DELETE CASCADE,
    place INTEGER NOT NULL,
    step INTEGER NOT NULL,
    actor INTEGER NOT NULL,
    kind TEXT NOT NULL,
    state BLOB NOT NULL,
    UNIQUE (fight, place)
);

CREATE TABLE interactions (id INTEGER PRIMARY KEY, at INTEGER NOT NULL);

-- What is stored and not yet shown. A post with no `due` is parked.
CREATE TABLE outbox (
    id INTEGER PRIMARY KEY,
    server INTEGER NOT NULL,
    channel INTEGER NOT NULL,
    due REAL,
    post BLOB NOT NULL
);

CREATE TABLE characters (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    server INTEGER NOT NULL REFERENCES servers,
    owner INTEGER NOT NULL,
    npc INTEGER NOT NULL,
    name TEXT NOT NULL,
    system TEXT NOT NULL,
    fight INTEGER REFERENCES fights ON DELETE SET NULL,
    scars BLOB NOT NULL,
    sheet BLOB NOT NULL
);
CREATE INDEX characters_by_owner ON characters (owner, server, npc);
CREATE INDEX characters_by_server ON characters (server);
CREATE INDEX characters_by_fight ON characters (fight) WHERE fight IS NOT NULL;

CREATE TABLE people (
    user INTEGER NOT NULL,
    server INTEGER NOT NULL REFERENCES servers,
    stand_in INTEGER,
    person BLOB NOT NULL,
    PRIMARY KEY (user, server)
) WITHOUT ROWID;
CREATE INDEX people_by_server ON people (server);

-- A refused sheet, kept so that nobody has to type it again.
CREATE TABLE drafts (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    server INTEGER NOT NULL,
    user INTEGER NOT NULL,
    at INTEGER NOT NULL,
    name TEXT NOT NULL,
    text TEXT NOT NULL
);
CREATE INDEX drafts_by_user ON drafts (user);
"""


def migrate(db: sqlite3.Connection) -> None:
    run_script(db, _TABLES)
