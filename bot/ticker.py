"""What the bot does by the clock: deadlines, the outbox, backups and tidying up."""

import asyncio
import logging
import sqlite3
from collections.abc import Awaitable

from discord.ext import tasks

from bot.config import Config
from bot.delivery.courier import Courier
from bot.delivery.mishaps import storage_advice
from bot.store import files
from bot.table import deadlines, housekeeping
from bot.table.clock import BEAT
from bot.table.tables import Tables
from bot.trouble import HostError

_log = logging.getLogger(__name__)


class Ticker:
    def __init__(self, config: Config, tables: Tables, courier: Courier) -> None:
        self._config, self._tables, self._courier = config, tables, courier
        self.shards_down: set[int] = set()
        self._complaint = ""

    def start(self) -> None:
        self._every_second.start()
        self._every_few_minutes.start()

    def stop(self) -> None:
        self._every_second.cancel()
        self._every_few_minutes.cancel()

    async def tick(self) -> None:
        clock = self._tables.clock
        # While Discord is out of reach nobody can answer, and with no beat that counts as downtime.
        if not self.shards_down:
            if clock.wall() - clock.last_beat >= BEAT:
                await self._tables.database.write(clock.beat)
            await deadlines.run_due(self._tables)
        await self._courier.sweep()

    async def tidy_up(self) -> None:
        config, now = self._config, self._tables.clock.now()
        await housekeeping.tidy_up(self._tables)
        made = await asyncio.to_thread(
            files.back_up_daily, config.database_path, config.backup_path, config.daily_backups, now
        )
        if made:
            _log.info("Backed up to %s.", made)

    @tasks.loop(seconds=1)
    async def _every_second(self) -> None:
        await self._survive(self.tick())

    @tasks.loop(minutes=10)
    async def _every_few_minutes(self) -> None:
        await self._survive(self.tidy_up())

    async def _survive(self, work: Awaitable[None]) -> None:
        """An exception would end a loop for good. One that comes every second is logged once."""
        try:
            await work
        except Exception as error:
            if self._complaint != (complaint := repr(error)):
                advice = storage_advice(error)[1] if isinstance(error, sqlite3.Error) else ""
                _log.error(
                    "Background work failed: %s %s",
                    error,
                    advice,
                    exc_info=not (advice or isinstance(error, HostError)),
                )
            self._complaint = complaint
        else:
            self._complaint = ""
