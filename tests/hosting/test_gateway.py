"""Logins and reconnects."""

import asyncio
import signal
from types import SimpleNamespace

import pytest

from bot import logins
from tests.wire.hosted import hosted, until

DAY = 86_400


async def test_with_its_logins_used_up_the_bot_waits_until_it_is_stopped_or_has_new_ones(tmp_path):
    async with hosted(tmp_path, validate=False) as host:
        discord = host.discord
        discord.logins |= {"remaining": 20, "reset_after": DAY * 1000}
        await host.relaunch()
        await until(lambda: "Only 20 of Discord's 1000 logins" in host.log or discord.identified > 1)
        discord.process.send_signal(signal.SIGTERM)
        assert (await discord.process.wait(), discord.identified) == (0, 1)

        discord.logins |= {"remaining": 0, "reset_after": 0}
        await host.relaunch()
        await until(lambda: host.log.count("Only 0 of") > 1)
        assert discord.identified == 1
        discord.logins["remaining"] = 1000
        await until(lambda: discord.identified == 2)


@pytest.mark.parametrize("shards", [1, 4, 16])
async def test_a_crash_loop_of_a_whole_day_stays_within_the_limit(monkeypatch, shards):
    now, remaining, waited = 0, 1000, []

    async def sleep(seconds):
        nonlocal now
        now += seconds
        waited.append(remaining)

    async def fetch():
        return SimpleNamespace(total=1000, remaining=remaining if now < DAY else 1000, reset_after=(DAY - now) * 1000)

    monkeypatch.setattr(asyncio, "sleep", sleep)
    bot = SimpleNamespace(shard_ids=None, shard_count=shards, fetch_session_start_limits=fetch)
    while now < DAY:
        await logins.wait_for_turn(bot)
        now, remaining = now + 1, remaining - shards
    assert remaining > 0 and max(waited) < 200


async def test_the_bot_starts_when_discord_does_not_tell_its_limit(tmp_path):
    async with hosted(tmp_path, validate=False) as host:
        host.discord.fail("GET gateway/bot", 404)
        await host.restart()
        assert host.discord.identified == 2 and "Connecting anyway" in host.log


async def test_a_lost_connection_is_a_warning_of_one_line(tmp_path):
    async with hosted(tmp_path, validate=False) as host:
        host.discord.gateway_refusals = 1
        await host.discord.drop_gateway()
        await until(lambda: "Attempting a reconnect" in host.log)
        host.discord.gateway_refusals = 1
        await host.relaunch()
        await until(lambda: "Failed to connect" in host.log)
        assert host.log.count("WARNING discord.shard") == 2 and "ERROR" not in host.log
