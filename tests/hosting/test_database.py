import asyncio
import sqlite3
import threading
from contextlib import closing
from functools import partial

import pytest

from bot.engine.clock import DAY
from bot.host_error import HostError
from bot.store import database as database_module
from bot.store import meta
from bot.store.database import Database
from bot.store.files import backups
from bot.store.migrations import schema
from bot.store.migrations.plain import run_script


@pytest.fixture
async def path(tmp_path):
    async with Database(tmp_path / "riposte.db", tmp_path / "backups") as database:
        await database.write(lambda db: meta.put(db, "mark", "old"))
    return tmp_path / "riposte.db"


def mark(path):
    with closing(sqlite3.connect(path)) as db:
        return meta.get(db, "mark", "")


async def test_of_writes_that_share_a_commit_only_the_one_that_fails_is_dropped(path):
    def job(number):
        def write(db):
            meta.put(db, f"key{number}", "set")
            return 1 // (number % 3)

        return write

    async with Database(path, path.parent) as database:
        outcomes = await asyncio.gather(*(database.write(job(number)) for number in range(60)), return_exceptions=True)
        kept = await database.read(lambda db: [meta.get(db, f"key{number}", "") for number in range(60)])
        assert await database.execute_fetchall("PRAGMA synchronous") == [(2,)]
    assert [isinstance(each, ZeroDivisionError) for each in outcomes] == [True, False, False] * 20
    assert kept == ["", "set", "set"] * 20


class Abort(BaseException):
    pass


def misbehave(statements, error, db):
    meta.put(db, "culprit", "set")
    for statement in statements:
        db.execute(statement)
    if error:
        raise error


async def in_one_batch(database, culprit, monkeypatch):
    """The outcomes of a write, the culprit and another write."""
    monkeypatch.setattr(database_module, "_BATCH_SECONDS", 60)
    queued = threading.Event()
    jobs = (lambda db: meta.put(db, "before", "set"), culprit, lambda db: meta.put(db, "after", "set"))
    calls = [database.read(lambda db: queued.wait()), *map(database.write, jobs)]
    outcomes = asyncio.gather(*calls, return_exceptions=True)
    await asyncio.sleep(0)
    queued.set()
    return (await asyncio.wait_for(outcomes, 10))[1:]


def stored(db):
    return [bool(meta.get(db, key, "")) for key in ("before", "culprit", "after")]


@pytest.mark.parametrize("error", [None, ValueError, MemoryError, StopIteration, Abort])
@pytest.mark.parametrize("statements", [(), ("ROLLBACK",), ("ROLLBACK", "BEGIN")], ids=" ".join)
async def test_a_write_is_reported_as_saved_exactly_if_it_is(path, monkeypatch, statements, error):
    async with Database(path, path.parent) as database:
        outcomes = await in_one_batch(database, partial(misbehave, statements, error), monkeypatch)
        assert [each is None for each in outcomes] == await database.read(stored)
        await database.write(lambda db: meta.put(db, "mark", "new"))
    assert isinstance(outcomes[0], sqlite3.OperationalError) if statements else outcomes[0] is None
    assert mark(path) == "new"


async def test_what_a_failed_rollback_leaves_is_never_read_or_committed(path, monkeypatch):
    refused = [sqlite3.SQLITE_TRANSACTION]

    def jam(db):
        db.set_authorizer(lambda action, *_: sqlite3.SQLITE_DENY if action in refused else sqlite3.SQLITE_OK)

    async with Database(path, path.parent) as database:
        outcomes = await in_one_batch(database, jam, monkeypatch)
        assert all(isinstance(each, sqlite3.Error) for each in outcomes)
        with pytest.raises(sqlite3.Error):
            await database.read(stored)
        refused.clear()
        await database.write(lambda db: meta.put(db, "mark", "new"))
        assert await database.read(stored) == [False] * 3


async def test_a_read_that_raises_stop_iteration_wakes_its_caller(path):
    async with Database(path, path.parent) as database:
        with pytest.raises(RuntimeError, match="StopIteration"):
            await asyncio.wait_for(database.read(lambda db: next(iter(()))), 10)


async def test_a_backup_comes_before_a_migration_and_a_failed_one_changes_nothing(path, monkeypatch):
    known, change = schema.MIGRATIONS, "UPDATE meta SET value = 'new'"
    monkeypatch.setattr(schema, "MIGRATIONS", [*known, lambda db: run_script(db, f"{change};\nSELECT nonsense")])
    with pytest.raises(HostError, match="nonsense"):
        await Database(path, path.parent / "backups")
    assert mark(path) == "old"
    monkeypatch.setattr(schema, "MIGRATIONS", [*known, lambda db: run_script(db, change)])
    await (await Database(path, path.parent / "backups")).close()
    assert (mark(path), mark(path.parent / f"backups/riposte-before-migration-{len(known) + 1}.db")) == ("new", "old")


async def test_another_programs_file_is_neither_used_nor_overwritten(path):
    foreign, text = path.with_name("foreign.db"), path.with_name("notes.txt")
    text.write_text("Dear diary" * 100)
    with closing(sqlite3.connect(foreign)) as db:
        db.execute("CREATE TABLE theirs (x)")
    for other in (foreign, text):
        before = other.read_bytes()
        with pytest.raises(HostError):
            await Database(other, path.parent)
        for attempt in (lambda: backups.back_up(path, other), lambda: backups.restore(path, other)):  # noqa: B023
            with pytest.raises(HostError):
                attempt()
        assert other.read_bytes() == before and mark(path) == "old"
    with pytest.raises(HostError, match="itself"):
        backups.back_up(path, path)


def test_daily_backups_rotate_and_leave_other_files_alone(path):
    folder = path.parent / "backups"
    backups.back_up(path, folder / "mine.db")
    made = [backups.back_up_daily(path, folder, 3, day * DAY / 2) for day in range(10)]
    assert [bool(each) for each in made] == [True, False] * 5
    assert sorted(each.name for each in folder.iterdir()) == [
        "mine.db",
        *(f"riposte-daily-1970-01-0{day}.db" for day in "345"),
    ]


def test_restoring_over_a_damaged_database_keeps_it_aside(path):
    backups.back_up(path, backup := path.with_name("backup.db"))
    path.write_bytes(b"rubble" * 1000)
    assert backups.restore(path, backup).read_bytes() == b"rubble" * 1000
    assert mark(path) == "old"
