"""Reminders, deadlines and people's lives. The clock starts at noon, UTC."""

from datetime import UTC, datetime

import pytest

from bot.engine.clock import HOUR
from tests.bot.cast import BRUTE, DUEL, SYSTEMS
from tests.simulator import NOON


async def hourly(table, hours):
    """What is posted, by the hour."""
    return {hour: posts[-1] for hour in range(1, hours + 1) if (posts := await table.later(1))}


@pytest.mark.parametrize("system", SYSTEMS)
async def test_a_turn_gets_three_reminders_and_is_then_passed(table, system):
    opened = await table.seat(system, *SYSTEMS[system])
    assert f"<t:{NOON + 48 * HOUR}:f>" in opened.content
    posts = await hourly(table, 48)
    assert {hour: post.pings for hour, post in posts.items()} == {
        12: {"Lucius"},
        24: {"Lucius"},
        36: {"Lucius"},
        48: {"Mira"},
    }
    assert "Time is up for Lucius" in posts[48].text and "attacks" not in posts[48].text


async def test_a_defence_is_answered_as_best_would_after_a_day(table):
    await table.seat("invincibles", DUEL)
    await table.type("Lucius", "attack", target="Mira")
    table.dice.faces = [10] * 8
    posts = await hourly(table, 24)
    assert list(posts) == [12, 24] and "Mira parries (free)" in posts[24].text


async def test_a_deadline_fires_no_shot(table):
    await table.seat("cthulhu", *SYSTEMS["cthulhu"], begin=False)
    await table.type("Lucius", "ready", weapon="revolver")
    await table.type("GM", "newround")
    await table.later(48)
    state = await table.state()
    assert state["of"]["Lucius"]["ammo"] == 6 and state["waiting_for"] == ["Mira"]


async def test_the_gm_is_only_reminded(table):
    await table.seat("invincibles", DUEL, {"Ogre": BRUTE})
    assert [len(await table.later(12)) for _ in range(8)] == [1, 1, 1, 0, 0, 0, 0, 0]
    assert (await table.state())["waiting_for"] == ["Ogre"]


async def test_the_fight_pauses_itself_once_every_player_has_timed_out_and_any_move_resumes_it(table):
    await table.seat("invincibles", DUEL)
    await table.type("GM", "fight settings", auto_rounds=True, remind_after=0)
    await table.later(48)
    (paused,) = await table.later(48)
    assert "the fight pauses" in paused.text and paused.pings == {"GM"}
    assert not await table.later(1000)
    assert "Round 2" in (await table.tap("Mira", "Resume")).text
    assert not await table.later(47)


async def test_deadlines_can_be_switched_off(table):
    await table.seat("invincibles", DUEL)
    changed = await table.type("GM", "fight settings", remind_after=0, turn_deadline=0)
    assert "Until" not in changed.text and not await table.later(1000)


async def test_time_paused_or_down_does_not_count(table):
    await table.seat("invincibles", DUEL)
    await table.later(11)
    await table.type("GM", "fight pause")
    assert "paused" in (await table.type("Lucius", "wait")).text
    assert not await table.later(100)
    await table.type("GM", "fight resume")
    await table.restart(hours_down=500)
    assert not await table.later(0.9)
    assert "reminder" in (await table.later(0.1))[0].text


async def test_time_without_discord_does_not_count(table):
    await table.seat("invincibles", DUEL)
    await table.bot.on_shard_disconnect(0)
    table.clock.offline += 100 * HOUR
    assert not await table.later(0)
    await table.bot.on_shard_resumed(0)
    assert not await table.later(11.9)
    assert await table.later(0.1)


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
    assert (await table.type("GM", "newround", force=True)).pings == {"Lucius"}


async def test_a_stand_in_is_pinged_and_may_act_until_the_date(table):
    await table.seat("invincibles", DUEL)
    await table.type("GM", "fight settings", turn_deadline=0)
    await table.type("Lucius", "away", until="2.1.", stand_in=table.person("Sam"))
    assert (await table.later(12))[0].pings == {"Sam"}
    assert "A stand-in acts for Lucius" in (await table.type("Sam", "act", what="Looks")).text
    assert "whoever plays Lucius" in (await table.type("Sam", "leave", as_="Lucius")).text
    await table.later(25)
    assert (await table.type("Sam", "act", what="Looks")).private


async def test_co_gms_handing_over_and_taking_over(table):
    await table.seat("invincibles", DUEL)
    await table.type("GM", "fight gm", user=table.person("Co"))
    assert not (await table.type("Co", "fight pause")).private
    await table.type("Co", "fight gm", user=table.person("New"), change="hand-over")
    assert (await table.type("GM", "fight resume")).private
    assert "needs a GM" in (await table.type("New", "fight gm", user=table.person("New"), change="remove")).text
    assert "Manage Server" in (await table.type("Mira", "fight gm")).text
    table.person("Admin", admin=True)
    taken = await table.type("Admin", "fight gm")
    assert "has taken over" in taken.text and taken.pings == {"New"}


async def test_status_shows_what_i_missed_my_decision_and_where_else_i_am_awaited(table):
    await table.seat("invincibles", DUEL)
    await table.type("Lucius", "act", what="Long ago")
    await table.type("Lucius", "wait")
    await table.type("Mira", "act", what="Just now")
    status = await table.type("Lucius", "status")
    assert status.private and "Just now" in status.text and "Long ago" not in status.text
    assert "Attack (4 AP)" in status.buttons and "Attack (4 AP)" not in (await table.type("Mira", "status")).buttons
    first = table.move_to_new_channel()
    assert f"<#{first.id}>" in (await table.type("Lucius", "status")).content
    assert f"<#{first.id}>" not in (await table.type("Mira", "status")).content


async def test_whoever_takes_a_prompt_over_is_pinged_and_gets_the_full_time(table):
    await table.seat("invincibles", DUEL)
    await hourly(table, 47)
    home = table.move_to_new_channel()
    await table.type("Lucius", "away", until="1 day", stand_in=table.person("Sam"))
    table.channel = home
    assert (await table.later(0))[0].pings == {"Sam"}
    posts = await hourly(table, 72)
    expected = {12: {"Sam"}, 24: {"Lucius"}, 36: {"Lucius"}, 48: {"Lucius"}, 60: {"Lucius"}, 72: {"Mira"}}
    assert {hour: post.pings for hour, post in posts.items()} == expected


async def test_a_character_given_away_does_not_bring_the_gms_hours_of_waiting(table):
    await table.seat("invincibles", {"GM": DUEL["Lucius"], "Mira": DUEL["Mira"]})
    await hourly(table, 50)
    await table.type("GM", "character give", name="GM", player=table.person("Bob"))
    assert not await table.later(11)


async def test_the_clock_starts_when_the_prompt_is_shown(table):
    await table.seat("invincibles", DUEL)
    for path in ("/interactions/*", "/channels/*/messages"):
        table.fail(path, 503, times=None)
    await table.type("Lucius", "attack", target="Mira")
    assert not await hourly(table, 26)
    table.heal()
    (prompt,) = await table.later(1)
    assert prompt.pings == {"Mira"} and f"<t:{NOON + (27 + 24) * HOUR}:f>" in prompt.content
    assert {hour: "Time is up" in post.text for hour, post in (await hourly(table, 24)).items()} == {
        12: False,
        24: True,
    }


async def test_a_post_that_waited_out_a_removal_goes_out_on_return(table):
    await table.seat("invincibles", DUEL)
    table.fail("/channels/*/messages", 503)
    await table.type("GM", "adjust", who="Mira", hp="-1")
    await table.lose_server(table.guild)
    await table.later(100)
    await table.restart()
    await table.later(0)
    assert "499/500" in table.last.text
    assert list(await hourly(table, 47)) == [12, 24, 36]


@pytest.mark.parametrize("days", [-30, 30])
async def test_a_system_clock_that_was_wrong_shifts_no_deadline(table, days):
    await table.seat("invincibles", DUEL)
    await table.restart(hours_down=24 * days)
    await table.later(0)
    table.clock.offline = 0
    assert list(await hourly(table, 12)) == [12]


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
    assert (await table.seat("invincibles", DUEL)).pings == {"Sam"}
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
