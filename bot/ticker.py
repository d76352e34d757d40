"""What the bot does by the clock: deadlines, the outbox, backups and tidying up."""

import asyncio
import logging
import sqlite3
from collections.abc import Awaitable, Callable

import discord
from discord.ext import tasks

from bot.config import Config
from bot.delivery.errors import storage_advice
from bot.delivery.sender import Sender
from bot.engine.caller import THE_BOT
from bot.engine.runner import Runner
from bot.host_error import HostError
from bot.jobs.upkeep import channels, deadlines, housekeeping
from bot.store.files import backups

_log = logging.getLogger(__name__)


class Ticker:
    def __init__(self, client: discord.Client, config: Config, runner: Runner, sender: Sender) -> None:
        self._client, self._config, self._runner, self._sender = client, config, runner, sender
        self.shards_down: set[int] = set()
        self.servers_changed = True
        self._complaints: dict[object, str] = {}

    def start(self) -> None:
        for loop in (self._every_second, self._every_few_minutes):
            if not loop.is_running():
                loop.start()

    def stop(self) -> None:
        self._every_second.cancel()
        self._every_few_minutes.cancel()

    async def tick(self) -> None:
        """One second's work: deadlines, then the outbox."""
        await self._survive(self._run_deadlines)
        await self._survive(self._sender.sweep)

    async def tidy_up(self) -> None:
        """The work of every few minutes: deleting old data, and the daily backup."""
        await self._survive(self._purge)
        await self._survive(self._back_up)

    @tasks.loop(seconds=1)
    async def _every_second(self) -> None:
        await self.tick()

    @tasks.loop(minutes=10)
    async def _every_few_minutes(self) -> None:
        await self.tidy_up()

    async def _run_deadlines(self) -> None:
        # While Discord is out of reach nobody can answer, and with no beat that counts as downtime.
        if self.shards_down:
            return
        clock = self._runner.clock
        if clock.needs_beat:
            await self._runner.database.write(clock.beat)
        if self.servers_changed:
            await self._sync_servers()
        await deadlines.run_due(self._runner, self._has_outage)

    def _has_outage(self, server: int) -> bool:
        guild = self._client.get_guild(server)
        return bool(guild and guild.unavailable)

    async def _sync_servers(self) -> None:
        """From the whole list, so that a missed event does no lasting harm. An outage leaves a server in that list."""
        self.servers_changed = False
        try:
            lost = await self._runner.write(THE_BOT, channels.sync_servers, {each.id for each in self._client.guilds})
        except BaseException:
            self.servers_changed = True
            raise
        for server in lost:
            _log.warning("The bot is no longer in server %d. Its data goes in 30 days unless the bot returns.", server)
        await self._sender.note_parked()

    async def _purge(self) -> None:
        if not self.shards_down:
            await self._sync_servers()
            await housekeeping.tidy_up(self._runner)

    async def _back_up(self) -> None:
        config, now = self._config, self._runner.clock.now()
        where = (config.database_path, config.backup_path)
        if made := await asyncio.to_thread(backups.back_up_daily, *where, config.daily_backups, now):
            _log.info("Backed up to %s.", made)

    async def _survive(self, work: Callable[[], Awaitable[None]]) -> None:
        """An exception would end a loop for good. One that comes every second is logged once."""
        try:
            await work()
        except Exception as error:
            if self._complaints.get(work) != repr(error):
                advice = storage_advice(error)[1] if isinstance(error, sqlite3.Error) else ""
                explained = advice or isinstance(error, HostError)
                _log.error("Background work failed: %s %s", error, advice, exc_info=not explained)
            self._complaints[work] = repr(error)
        else:
            self._complaints.pop(work, None)
