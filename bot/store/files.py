"""The database as a file: its lock, its backups, and restoring one."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import UTC, datetime
from pathlib import Path

from filelock import FileLock, Timeout

from bot.store import schema
from bot.trouble import HostError

OWNER_ONLY = 0o600


@contextmanager
def explained(path: Path, *kinds: type[Exception]) -> Iterator[None]:
    try:
        yield
    except kinds or (sqlite3.Error, OSError) as error:  # noqa: B030
        raise HostError(f"Cannot use {path}: {error}.") from error


def lock(database: Path) -> FileLock:
    """Held for as long as the result lives. The system frees it when the process dies."""
    with explained(database):
        database.parent.mkdir(parents=True, exist_ok=True)
        held = FileLock(f"{database.resolve()}.lock", thread_local=False)
        try:
            held.acquire(blocking=False)
        except Timeout:
            raise HostError(f"A Riposte is running on {database}. Stop it first.") from None
    return held


def back_up(database: Path, target: Path) -> None:
    """A consistent copy, also while the bot runs. The target appears whole or not at all."""
    if target.exists():
        if target.resolve() == database.resolve():
            raise HostError(f"{target} is the database itself. Name another file.")
        # An older backup may be replaced, but no other file.
        _open(target).close()
    partial = target.with_name(f"{target.name}.partial")
    with closing(_open(database)) as source, explained(target):
        target.parent.mkdir(parents=True, exist_ok=True)
        partial.unlink(missing_ok=True)
        partial.touch(OWNER_ONLY)
        try:
            with closing(sqlite3.connect(partial)) as copy:
                source.backup(copy)
                copy.execute("PRAGMA journal_mode = DELETE")
            partial.replace(target)
        finally:
            partial.unlink(missing_ok=True)


def back_up_daily(database: Path, folder: Path, keep: int, now: float) -> Path | None:
    """Make today's backup unless it is there, and drop the oldest beyond `keep`."""
    target = folder / f"{database.stem}-daily-{datetime.fromtimestamp(now, UTC):%Y-%m-%d}.db"
    if not keep or target.exists():
        return None
    back_up(database, target)
    dailies = [each for each in folder.glob("*.db") if each.name.startswith(f"{database.stem}-daily-")]
    for old in sorted(dailies)[:-keep]:
        old.unlink()
    return target


def restore(database: Path, source: Path) -> Path | None:
    """Returns where the replaced database went. It is moved, not copied, since it may be too damaged to read."""
    with closing(_open(source)) as db, explained(source):
        if db.execute("PRAGMA integrity_check").fetchone() != ("ok",):
            raise HostError(f"{source} is damaged. Try an older backup.")
    held = lock(database)
    try:
        with explained(database):
            incoming = database.with_name(f"{database.name}.restoring")
            back_up(source, incoming)
            with closing(sqlite3.connect(incoming)) as db, db:
                # Discord may by now have other commands than this backup last registered.
                db.execute("DELETE FROM meta WHERE key LIKE 'commands-%'")
            aside = database.with_name(f"{database.stem}-replaced-{datetime.now(UTC):%Y%m%d-%H%M%S-%f}.db")
            for suffix in ("", "-wal", "-shm"):
                if (part := Path(f"{database}{suffix}")).exists():
                    part.replace(f"{aside}{suffix}")
            incoming.replace(database)
    finally:
        held.release()
    return aside if aside.exists() else None


def _open(path: Path) -> sqlite3.Connection:
    if not path.is_file():
        raise HostError(f"There is no database at {path}.")
    with explained(path):
        db = sqlite3.connect(path)
        try:
            if not schema.version(db, path):
                raise HostError(f"{path} is not a Riposte database.")
        except BaseException:
            db.close()
            raise
    return db
