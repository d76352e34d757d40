"""What the table has yet to be shown. A post is stored with the change that it tells of."""

import sqlite3

from msgspec import Struct, msgpack

from rules.phrase import Phrase


class Post(Struct, omit_defaults=True):
    channel: int
    language: str
    nonce: str
    lines: tuple[Phrase, ...]
    fight: int = 0
    """The fight whose order goes with it, if any."""
    prompt_id: int = 0
    pings: tuple[int, ...] = ()
    """Only while that prompt is still open."""
    calls: tuple[int, ...] = ()
    """People who are pinged in any case."""
    secret_step: int = 0
    """The step's number, if the GM has more to see of it."""
    sent: int = 0
    """How many of its messages are out."""
    tries: int = 0
    id: int = 0


_POST = msgpack.Decoder(Post)


def add(db: sqlite3.Connection, server: int, post: Post, due: float) -> None:
    values = (server, post.channel, due, msgpack.encode(post))
    post.id = db.execute("INSERT INTO outbox (server, channel, due, post) VALUES (?, ?, ?, ?)", values).lastrowid or 0


def due_channels(db: sqlite3.Connection, now: float) -> list[int]:
    """A channel's oldest post decides, so that its posts keep their order."""
    query = "SELECT channel FROM (SELECT channel, min(id), due FROM outbox GROUP BY channel) WHERE due <= ?"
    return [channel for (channel,) in db.execute(query, (now,))]


def oldest(db: sqlite3.Connection, channel: int) -> Post | None:
    query = "SELECT id, post FROM outbox WHERE channel = ? AND due IS NOT NULL ORDER BY id LIMIT 1"
    if not (row := db.execute(query, (channel,)).fetchone()):
        return None
    post = _POST.decode(row[1])
    post.id = row[0]
    return post


def remove(db: sqlite3.Connection, post: Post) -> None:
    db.execute("DELETE FROM outbox WHERE id = ? AND channel = ?", (post.id, post.channel))


def retry(db: sqlite3.Connection, post: Post, due: float) -> None:
    values = (due, msgpack.encode(post), post.id, post.channel)
    db.execute("UPDATE outbox SET due = ?, post = ? WHERE id = ? AND channel = ?", values)


def hasten(db: sqlite3.Connection) -> set[str]:
    """Returns the nonces of the posts that are now due."""
    rows = db.execute("UPDATE outbox SET due = 0 WHERE due IS NOT NULL RETURNING post")
    return {_POST.decode(post).nonce for (post,) in rows}


def park(db: sqlite3.Connection, channel: int) -> None:
    db.execute("UPDATE outbox SET due = NULL WHERE channel = ?", (channel,))


def parked(db: sqlite3.Connection) -> set[int]:
    return {channel for (channel,) in db.execute("SELECT channel FROM outbox WHERE due IS NULL")}


def resume(db: sqlite3.Connection, channel: int) -> None:
    db.execute("UPDATE outbox SET due = 0 WHERE channel = ? AND due IS NULL", (channel,))


def drop(db: sqlite3.Connection, channel: int) -> None:
    db.execute("DELETE FROM outbox WHERE channel = ?", (channel,))
