"""One person's request, for the length of one transaction."""

import sqlite3

from msgspec import Struct

from bot.store import fights, people
from bot.store.fights import FightRow
from bot.store.outbox import Post
from bot.store.people import Person
from bot.store.table import Table
from rules.basics.dice import Dice
from rules.basics.phrase import Phrase
from rules.basics.refusal import Refusal
from rules.views import View


class Caller(Struct, frozen=True):
    user: int = 0
    """0 is the bot itself, as when a deadline passes."""
    server: int = 0
    channel: int = 0
    language: str = "en"
    manages_server: bool = False
    interaction: int = 0


class TableView(Struct, frozen=True):
    """The state of a table, as far as a message may show it."""

    fight: int
    prompt_id: int
    view: View
    awaited: tuple[int, ...]
    deadline: int
    paused: str
    stalled: bool
    ended: bool


class Announcement(Struct, frozen=True):
    post: Post
    table: TableView | None


class Stale(Refusal):
    """A button whose moment has passed."""

    def __init__(self, code: str = "stale") -> None:
        super().__init__(code)


class Request:
    def __init__(self, db: sqlite3.Connection, caller: Caller, now: float, downtime: float, dice: Dice) -> None:
        self.db, self.caller, self.now, self.downtime, self.dice = db, caller, now, downtime, dice
        self.announcement: Announcement | None = None
        self.aside: tuple[Phrase, ...] = ()
        """What happened, as the caller alone may hear it."""
        self.footnotes: tuple[Phrase, ...] = ()
        """What the caller is told in private even after a public reply."""
        self.discreet = True
        """What the caller did is not for the table, even if something that followed from it is."""

    @property
    def uptime(self) -> float:
        """The clock on which deadlines run."""
        return self.now - self.downtime

    def stored(self, fight: int = 0, *, ended_too: bool = False) -> FightRow:
        """The channel's fight. A button names its fight, which must be that one."""
        stored = fights.latest_in(self.db, self.caller.channel)
        if fight and (not stored or stored.id != fight):
            raise Stale("earlier-fight")
        if not stored:
            raise Refusal("no-fight")
        if stored.ended and not ended_too:
            raise Refusal("fight-over")
        return stored

    def table(self, fight: int = 0, *, ended_too: bool = False) -> Table:
        return self.stored(fight, ended_too=ended_too).table()

    def has_fight(self) -> bool:
        return bool(fights.running_at(self.db, self.caller.channel))

    def table_if_any(self) -> Table | None:
        stored = fights.running_at(self.db, self.caller.channel)
        return stored.table() if stored else None

    def past_table(self, fight: int) -> Table:
        """Any fight of this channel, however old."""
        if not (stored := fights.by_id(self.db, fight)) or stored.channel != self.caller.channel:
            raise Stale
        return stored.table()

    def person(self, user: int = 0, server: int = 0) -> Person:
        return people.get(self.db, server or self.caller.server, user or self.caller.user)

    def is_gm(self, table: Table) -> bool:
        return self.caller.user in table.gms

    def require_gm(self, table: Table) -> None:
        if not self.is_gm(table):
            raise Refusal("gm-only")
