"""Quiet hours, absences and stand-ins. The clock starts at noon, UTC."""

from datetime import UTC, datetime

import pytest

from bot.engine.clock import HOUR
from tests.bot.cast import BRUTE, DUEL, hourly
from tests.simulator import NOON


async def test_nobody_is_reminded_or_timed_out_in_his_quiet_hours(table):
    await table.seat("invincibles", DUEL)
    assert "need your time zone" in (await table.type("Mira", "hours", quiet="23-7")).text
    form = await table.tap("Mira", "Zone", await table.tap("Mira", "My hours", await table.type("Mira", "status")))
    assert "Australia/Sydney" in (await table.fill("Mira", form, zone="sydney", quiet="10pm – 7am")).text
    await table.type("Lucius", "attack", target="Mira")
    # It is 23:00 in Sydney, so the deadline falls into her next night.
    posts = await hourly(table, 40)
    assert {hour: "Time is up" in post.text for hour, post in posts.items()} == {12: False, 32: False, 33: True}


async def test_someone_away_is_skipped_at_once(table):
    await table.seat("invincibles", DUEL, {"Ogre": BRUTE.replace("+90", "+0")})
    gone = await table.type("Lucius", "away", until="3 days")
    assert "Lucius is away" in gone.posts[0].text and gone.posts[0].pings == {"Mira"}
    await table.tap("Lucius", "I am back", gone)
    assert "Lucius is up" in (await table.type("GM", "newround", force=True)).text


async def test_a_stand_in_is_pinged_and_may_act_until_the_date(table):
    await table.seat("invincibles", DUEL)
    await table.type("GM", "fight settings", turn_deadline=0)
    await table.type("Lucius", "away", until="2.1.", stand_in=table.person("Sam"))
    assert (await table.later(12))[0].pings == {"Sam"}
    assert "A stand-in acts for Lucius" in (await table.type("Sam", "act", what="Looks")).text
    assert "whoever plays Lucius" in (await table.type("Sam", "leave", as_="Lucius")).text
    await table.later(25)
    assert (await table.type("Sam", "act", what="Looks")).private


async def test_dropping_quiet_hours_does_not_bring_a_deadline_forward(table):
    await table.seat("invincibles", DUEL)
    await table.type("Mira", "hours", zone="UTC", quiet="10-20")
    assert f"<t:{NOON + 33 * HOUR}:f>" in (await table.type("Lucius", "attack", target="Mira")).content
    await table.later(26)
    await table.type("Mira", "hours", quiet="off")
    assert [hour for hour, post in (await hourly(table, 8)).items() if "Time is up" in post.text] == [7]


async def test_quiet_hours_last_through_the_hour_that_comes_twice(table):
    await table.type("Lucius", "hours", zone="Berlin", quiet="22-2:30")
    table.clock.skip(datetime(2030, 10, 26, 10, tzinfo=UTC).timestamp() - NOON)
    await table.seat("invincibles", DUEL)
    # Summer time ends at 01:00 UTC, so that 02:30 is 00:30 UTC and then 01:30 UTC.
    assert not await table.later(14.6) and not await table.later(0.6)
    assert await table.later(0.3)


async def test_a_longer_absence_keeps_its_stand_in_until_nobody_is_picked(table):
    await table.seat("invincibles", DUEL)
    await table.type("Lucius", "away", until="1 day", stand_in=table.person("Sam"))
    longer = await table.type("Lucius", "away", until="2w")
    assert (await table.state())["waiting_for"] == ["Lucius"] and "stands in for you" in longer.text
    assert "Lucius is away" in (await table.tap("Lucius", "Nobody", longer)).posts[0].text


async def test_a_stand_in_who_is_away_holds_nothing_up(table):
    await table.type("Lucius", "away", until="2w", stand_in=table.person("Sam"))
    assert (await table.seat("invincibles", DUEL)).pings == {"Sam", "Mira"}
    await table.type("Sam", "away", until="2w")
    assert (await table.later(0))[0].pings == {"Mira"}


async def test_a_stand_ins_own_orders_are_not_the_absent_players(table):
    await table.seat("invincibles", DUEL)
    await table.type("Lucius", "defence", mode="dodge")
    await table.type("Lucius", "away", until="2w", stand_in=table.person("Mira"))
    await table.type("Mira", "defence", mode="take")
    assert [each["defence"]["mode"] for each in (await table.state())["combatants"]] == ["dodge", "take"]
    assert "Mira, Dodge" in (await table.type("Mira", "check", what="Dodge")).text


async def test_a_gm_who_is_away_is_told_that_the_fight_waits(table):
    await table.seat("invincibles", DUEL)
    away = (await table.type("GM", "away", until="2w")).text
    assert "wait for you" in away and "pass your turns" not in away


@pytest.mark.parametrize("interruption", ["pause", "downtime"])
async def test_time_that_quiet_hours_have_added_outlasts_an_interruption(table, interruption):
    await table.seat("invincibles", DUEL)
    await table.type("Mira", "hours", zone="UTC", quiet="10-20")
    await table.type("Lucius", "attack", target="Mira")
    await table.later(26)
    if interruption == "pause":
        await table.type("GM", "fight pause")
        await table.later(10)
        await table.type("GM", "fight resume")
    else:
        await table.restart(hours_down=10)
    await table.type("Lucius", "defence", mode="best")
    assert [hour for hour, post in (await hourly(table, 8)).items() if "Time is up" in post.text] == [7]


async def test_nobody_is_announced_as_a_stand_in_who_will_not_be_asked(table):
    await table.seat("invincibles", DUEL)
    await table.type("Sam", "away", until="2w")
    (post,) = (await table.type("Mira", "away", until="3 days", stand_in=table.person("Sam"))).posts
    assert "stands in" not in post.text and not post.pings


async def test_the_gm_marks_a_player_away_in_this_fight_until_they_do_anything(table):
    await table.seat("invincibles", DUEL)
    lucius = table.person("Lucius")
    assert "Only this fight's GM" in (await table.type("Mira", "away", player=lucius)).text
    assert "plays nobody" in (await table.type("GM", "away", player=table.person("Sam"))).text
    marked = await table.type("GM", "away", player=lucius)
    assert "Lucius is away" in marked.text and marked.pings == {"Lucius", "Mira"}
    assert "Away until" not in (await table.type("Lucius", "away")).text
    assert "Lucius is up" in (await table.type("GM", "newround", force=True)).text


async def test_the_gms_mark_can_be_tapped_lifted_or_run_out(table):
    await table.seat("invincibles", DUEL)
    tapped = await table.tap("GM", "plays Lucius", await table.type("GM", "away"))
    assert "Lucius is away" in tapped.posts[0].text
    await table.type("GM", "away", player=table.person("Lucius"), until="back")
    assert "Lucius is up" in (await table.type("GM", "newround", force=True)).text
    marked = await table.type("GM", "away", player=table.person("Lucius"), until="1d", stand_in=table.person("Sam"))
    assert "Sam" in marked.pings and "stand-in acts" in (await table.type("Sam", "act", what="Runs")).text
    assert (await table.later(24))[-1].pings == {"Lucius"}


async def test_undoing_the_step_of_the_gms_mark_lifts_it(table):
    await table.seat("invincibles", DUEL)
    await table.type("GM", "away", player=table.person("Lucius"))
    await table.type("GM", "undo")
    assert (await table.later(13))[0].pings == {"Lucius"}
    await table.type("GM", "redo")
    assert "Lucius is away" in (await table.type("GM", "newround", force=True)).text
