"""A bot's process, and a player at one of the stocked fights."""

import asyncio
import json
import re
from contextlib import asynccontextmanager
from pathlib import Path

from benchmarks.stock import GM
from tests.wire.hosted import hosted
from tests.wire.models import User

REST = 0.004
"""Seconds between timed actions, in which a bot finishes what follows its reply."""


class Player:
    def __init__(self, host, fight):
        self.discord, self.fight, self.up = host.discord, fight, fight.up
        self.channel = host.discord.channel(fight.channel)

    def user(self, name):
        return User(name, id=self.fight.owners.get(name, GM))

    async def type(self, who, command, /, **options):
        options = {name.rstrip("_"): value for name, value in options.items()}
        return self.follow(await self.discord.slash(self.user(who), self.channel, command, **options))

    def follow(self, reply):
        if reply.messages and not reply.private:
            self._read(reply.messages[0])
        return reply

    async def ready(self):
        while not self.up:
            await self.type("GM", "newround")
            await self.catch_up()
        await asyncio.sleep(REST)

    async def attack(self):
        reply = await self.type(self.up, "attack", target=self.fight.target_for(self.up))
        assert "attacks" in reply.text and "defend against" not in reply.text, reply.text
        return reply

    def _read(self, message):
        self.last = message
        self.up = next(iter(re.findall(r"\*\*(.+)\*\* is up", message.content)), None)

    async def catch_up(self):
        """Wait for the last of a post's messages or of a chain's parts, which has the buttons."""
        await asyncio.sleep(5 * REST)
        while len((newest := self.discord.public(self.channel)[-1]).buttons) < 2:
            await asyncio.sleep(REST)
        self._read(newest)


@asynccontextmanager
async def riposte(folder):
    """Ready to be timed: the daily backup is done."""
    async with hosted(folder, validate=False) as host:
        while "Backed up" not in host.log:
            await asyncio.sleep(0.05)
        yield host


@asynccontextmanager
async def empty_bot(folder, like):
    """Yields its host, and a function that times one answer."""
    (folder / "reply.json").write_text(json.dumps(like.messages[0].body))
    async with hosted(folder, "empty_bot", {"PYTHONPATH": str(Path(__file__).parent)}, validate=False) as host:
        channel, user = host.discord.channel(), User("anyone")

        async def answer():
            await asyncio.sleep(REST)
            return (await host.discord.slash(user, channel, "attack", target="Foe 1")).latency

        yield host, answer


def resident_mb(host):
    status = Path(f"/proc/{host.discord.process.pid}/status").read_text()
    return int(re.search(r"VmRSS:\s+(\d+)", status)[1]) / 1024
