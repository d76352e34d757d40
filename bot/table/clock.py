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
        self.downtime = 0.0
        self.skipped = 0.0
        self.last_beat = 0.0

    def wall(self) -> float:
        return time.time()

    def now(self) -> float:
        return self.wall() + self.skipped

    def skip(self, seconds: float) -> None:
        """For the demo and for simulations. The bot counts as having been up."""
        self.skipped += seconds

    def beat(self, db: sqlite3.Connection) -> None:
        """Note that the bot is up. A gap before the first beat, or a long one since the last, was downtime."""
        wall = self.wall()
        gap = wall - meta.get(db, "last-beat", wall)
        was_down = not self.last_beat or gap > 3 * BEAT
        downtime = meta.get(db, "downtime", 0.0) + (max(0.0, gap) if was_down else 0)
        meta.put(db, "downtime", downtime)
        meta.put(db, "last-beat", wall)
        self.downtime, self.last_beat = downtime, wall
