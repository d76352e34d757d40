"""The time, and how much of it the bot has been down."""

import sqlite3
import time

from bot.store import meta

HOUR = 3600
DAY = 24 * HOUR
BEAT = 30
"""Seconds between notes that the bot is up."""


class Clock:
    def __init__(self) -> None:
        self.skipped = 0.0
        self._last_beat = 0.0
        self._downtime = 0.0

    def wall(self) -> float:
        """The system's time."""
        return time.time()

    def now(self) -> float:
        """The system's time, with what the demo has skipped."""
        return self.wall() + self.skipped

    def effort(self) -> float:
        """The processor time that this thread has used."""
        return time.thread_time()

    @property
    def downtime(self) -> float:
        """A system clock that jumps, forwards or back, counts too. So `now() - downtime` never jumps."""
        gap = self.wall() - self._last_beat
        return self._downtime + gap if self._last_beat and not 0 <= gap <= 3 * BEAT else self._downtime

    @property
    def needs_beat(self) -> bool:
        return not 0 <= self.wall() - self._last_beat < BEAT

    def skip(self, seconds: float) -> None:
        """For the demo and for simulations. The bot counts as having been up."""
        self.skipped += seconds

    def beat(self, db: sqlite3.Connection) -> None:
        """Note that the bot is up. All the time from the last run's last beat to this run's first was downtime."""
        wall = self.wall()
        if self._last_beat:
            downtime = self.downtime
        else:
            downtime = meta.get(db, "downtime", 0.0) + wall - meta.get(db, "last-beat", wall)
        meta.put(db, "downtime", downtime)
        meta.put(db, "last-beat", wall)
        self._downtime, self._last_beat = downtime, wall
