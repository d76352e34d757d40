"""No damaged copy replaces, prunes or restores over a sound one."""

import os
import shutil
import sqlite3
import sys
import zlib
from contextlib import closing, suppress
from pathlib import Path
from random import Random

import pytest
from msgspec import msgpack

from bot import cli
from bot.host_error import HostError
from bot.store import meta
from bot.store.database import Database
from bot.store.files import backups
from bot.store.migrations import schema

DAY, PAGE = 86_400, 1024
FIXTURES = sorted((Path(__file__).parents[1] / "fixtures").glob("*.db"))
NOISE = Random(1).randbytes(3000).hex()
LONG = {
    "text": "text" * 1500,
    "packed": msgpack.encode({"say": "pack" * 1500}),
    "compressed": zlib.compress(msgpack.encode({"say": NOISE})),
}


@pytest.fixture
async def path(tmp_path):
    async with Database(tmp_path / "riposte.db", tmp_path / "backups") as database:
        for key, value in {"mark": "old", **LONG}.items():
            await database.write(lambda db, key=key, value=value: meta.put(db, key, value))
    return tmp_path / "riposte.db"


def run(path, statement, *values):
    with closing(sqlite3.connect(path, isolation_level=None)) as db:
        return db.execute(statement, values).fetchall()


def mark(path):
    return run(path, "SELECT value FROM meta WHERE key = 'mark'")[0][0]


def set_mark(path, value):
    run(path, "UPDATE meta SET value = ? WHERE key = 'mark'", value)


def names(folder):
    return sorted(each.name for each in folder.iterdir())


def zero_page(path, number):
    with path.open("r+b") as file:
        file.seek((number - 1) * PAGE)
        file.write(bytes(PAGE))


def spoil_a_row(path):
    run(path, "UPDATE meta SET value = ? WHERE key = 'compressed'", LONG["compressed"][:-9])


def break_a_table(path):
    zero_page(path, run(path, "SELECT max(rootpage) FROM sqlite_master")[0][0])


def last(path, kind):
    return run(path, "SELECT name FROM sqlite_master WHERE type = ? AND sql NOT NULL AND name != 'meta'", kind)[-1][0]


HARMS = {
    "a byte short": lambda path: os.truncate(path, path.stat().st_size - 1),
    "a page short": lambda path: os.truncate(path, path.stat().st_size - PAGE),
    "no table": lambda path: run(path, f"DROP TABLE {last(path, 'table')}"),
    "no index": lambda path: run(path, f"DROP INDEX {last(path, 'index')}"),
    "no column": lambda path: run(path, "ALTER TABLE meta DROP COLUMN value"),
    "a zeroed page": break_a_table,
    "an unreadable row": spoil_a_row,
}


@pytest.mark.parametrize("harm", HARMS)
def test_a_damaged_database_does_not_replace_a_sound_backup(path, harm):
    backups.back_up(path, backup := path.with_name("backup.db"))
    before = backup.read_bytes()
    HARMS[harm](path)
    with pytest.raises(HostError, match=r"riposte\.db is damaged .*riposte restore"):
        backups.back_up(path, backup)
    assert backup.read_bytes() == before
    assert not list(path.parent.glob("*.partial*"))


@pytest.mark.parametrize("harm", HARMS)
def test_a_damaged_backup_is_not_restored_and_can_be_replaced(path, harm):
    backups.back_up(path, backup := path.with_name("backup.db"))
    HARMS[harm](backup)
    set_mark(path, "new")
    with pytest.raises(HostError, match=r"backup\.db is damaged .*older backup"):
        backups.restore(path, backup)
    assert names(path.parent) in (["backup.db", "riposte.db"], ["backup.db", "riposte.db", "riposte.db.lock"])
    backups.back_up(path, backup)
    assert mark(backup) == "new"


def test_whichever_page_is_zeroed_a_backup_that_is_accepted_holds_everything(path):
    def contents(path):
        with closing(sqlite3.connect(path)) as db:
            return list(db.iterdump()), db.execute("SELECT * FROM meta").fetchall()

    whole, refused = contents(path), 0
    harmed, backup = path.with_name("harmed.db"), path.with_name("backup.db")
    for page in range(1, path.stat().st_size // PAGE + 1):
        shutil.copy(path, harmed)
        zero_page(harmed, page)
        try:
            backups.back_up(harmed, backup)
        except HostError:
            refused += 1
        else:
            assert contents(backup) == whole, page
    assert refused > 20


@pytest.mark.parametrize("fixture", FIXTURES, ids=lambda path: path.stem)
async def test_real_fights_count_as_sound_before_and_after_their_migration(fixture, tmp_path):
    database, backup = tmp_path / "riposte.db", tmp_path / "backup.db"
    assert backups.restore(database, Path(shutil.copy(fixture, tmp_path))) is None
    await (await Database(database, tmp_path / "backups")).close()
    backups.back_up(database, backup)
    assert run(backup, "PRAGMA user_version") == [(len(schema.MIGRATIONS),)]


def test_daily_backups_go_on_through_damage_and_prune_no_better_ones(path):
    folder = path.parent / "backups"
    for day in (0, 1):
        backups.back_up_daily(path, folder, 2, day * DAY)
    for harm, days in ((spoil_a_row, (2, 3, 4)), (break_a_table, (5, 6, 7))):
        harm(path)
        for day in days:
            with pytest.raises(HostError, match="is damaged"):
                backups.back_up_daily(path, folder, 2, day * DAY)
            assert backups.back_up_daily(path, folder, 2, day * DAY + 600) is None
    endings = ("1", "2", "4.damaged", "5.damaged", "7.broken", "8.broken")
    assert names(folder) == [f"riposte-daily-1970-01-0{each}.db" for each in endings]


@pytest.mark.parametrize("days", [(900, 901, 902, 5, 6), (900, 901, 902, 5, 903), (5, 6, 7, 5, 6)], ids=str)
def test_the_backups_that_were_made_last_are_kept_whatever_the_clock_said(path, days):
    folder = path.parent / "backups"
    for number, day in enumerate(days):
        set_mark(path, number)
        backups.back_up_daily(path, folder, 3, day * DAY)
        if number == 2:
            for each in folder.iterdir():
                os.utime(each, (each.stat().st_mtime + 900 * DAY,) * 2)
    assert sorted(map(mark, folder.iterdir())) == [2, 3, 4]


def test_links_stay_links_and_their_targets_change(path):
    link, backup_link, backup = (path.with_name(name) for name in ("link.db", "latest.db", "backup.db"))
    link.symlink_to(path)
    backup_link.symlink_to(backup)
    backups.back_up(link, backup_link)
    set_mark(path, "new")
    aside = backups.restore(link, backup_link)
    assert link.is_symlink() and backup_link.is_symlink()
    assert (mark(path), mark(backup), mark(aside)) == ("old", "old", "new")


def test_the_leftover_of_an_interrupted_restore_is_not_deleted_by_restoring_it(path):
    backups.back_up(path, leftover := path.with_name("riposte.db.restoring"))
    with pytest.raises(HostError, match="Rename it"):
        backups.restore(path, leftover)
    assert mark(leftover) == "old"


def test_a_copy_is_on_disk_before_it_replaces_the_old_one(path, monkeypatch):
    backups.back_up(path, backup := path.with_name("backup.db"))
    set_mark(path, "new")
    synced = []
    monkeypatch.setattr(os, "fsync", lambda descriptor: synced.append((os.fstat(descriptor).st_ino, mark(backup))))
    backups.back_up(path, backup)
    assert synced == [(backup.stat().st_ino, "old"), (backup.parent.stat().st_ino, "new")]


async def test_a_damaged_database_upgrades_and_no_backup_from_before_a_migration_is_replaced(path, monkeypatch, caplog):
    folder, number = path.parent / "backups", len(schema.MIGRATIONS) + 1
    old_format = path.read_bytes()
    monkeypatch.setattr(schema, "MIGRATIONS", [*schema.MIGRATIONS, lambda db: db.execute("CREATE TABLE more (x)")])
    for change in (lambda path: None, lambda path: set_mark(path, "older"), spoil_a_row):
        path.write_bytes(old_format)
        change(path)
        await (await Database(path, folder)).close()
        assert run(path, "PRAGMA user_version") == [(number,)]
    kept = {each.name.removeprefix(f"riposte-before-migration-{number}"): mark(each) for each in folder.iterdir()}
    assert kept == {".db": "old", "-2.db": "older", ".damaged.db": "old"}
    assert ["1 in meta" in each.message for each in caplog.records if each.levelname == "ERROR"] == [True]


def test_a_migration_that_fails_at_every_start_leaves_one_backup(path, monkeypatch):
    monkeypatch.setattr(schema, "MIGRATIONS", [*schema.MIGRATIONS, lambda db: db.execute("SELECT nonsense")])
    for _ in range(3):
        with suppress(HostError):
            Database(path, path.parent / "backups")
    assert len(names(path.parent / "backups")) == 1


def test_the_command_reports_damage_and_restores_unreadable_rows_only_when_told_to(path, monkeypatch):
    def riposte(*arguments):
        monkeypatch.setattr(sys, "argv", ["riposte", *arguments, "--config", "config.toml"])
        cli.main()

    monkeypatch.chdir(path.parent)
    monkeypatch.setenv("RIPOSTE_DATABASE", str(path))
    Path("config.toml").touch()
    spoil_a_row(path)
    with pytest.raises(SystemExit, match=r"1 in meta.*copy\.damaged\.db"):
        riposte("backup", "copy.db")
    break_a_table(path)
    with pytest.raises(SystemExit, match=r"copy\.broken\.db"):
        riposte("backup", "copy.db")
    with pytest.raises(SystemExit, match="Nothing was restored"):
        riposte("restore", "copy.broken.db", "--accept-damage")
    set_mark(path, "new")
    with pytest.raises(SystemExit, match="--accept-damage"):
        riposte("restore", "copy.damaged.db")
    riposte("restore", "copy.damaged.db", "--accept-damage")
    assert mark(path) == "old"
