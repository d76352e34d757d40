"""When Discord, the disk or a fight's own data let the bot down."""

import sqlite3

import discord
import pytest

from bot.store import fights
from tests.bot.cast import DUEL, GUARD

REPLIES, POSTS = "/interactions/*", "/channels/*/messages"


def attempts(table):
    return len(table.requests("POST", r"/channels/\d+/messages"))


@pytest.mark.parametrize(("status", "code"), [(404, 10062), (503, 0)])
async def test_a_public_result_whose_reply_fails_goes_to_the_channel_at_once(table, status, code):
    await table.seat("invincibles", DUEL)
    table.fail(REPLIES, status, code)
    (post,) = (await table.type("Lucius", "attack", target="Mira")).posts
    assert "Lucius attacks Mira" in post.text and post.pings == {"Mira"}
    assert not await table.later(0.1)


async def test_a_private_reply_never_goes_to_the_channel(table):
    await table.seat("invincibles", DUEL)
    table.fail(REPLIES, 404, 10062, times=2)
    (post,) = (await table.type("GM", "npc add", name="Guard", sheet=GUARD)).posts
    assert "Guard joins" in post.text and "777" not in post.text
    assert not (await table.type("GM", "status")).posts


@pytest.mark.parametrize("status", [429, 500, 503])
async def test_a_failed_post_is_retried_with_back_off_and_no_die_is_rolled_twice(table, status):
    await table.seat("invincibles", DUEL)
    await table.type("Lucius", "attack", target="Mira")
    table.fail(POSTS, status, times=4)
    await table.type("Mira", "defence", mode="take")
    rolls, tries = table.dice.rolls, []
    for _ in range(16):
        await table.later(1 / 3600)
        tries.append(attempts(table))
    assert tries == [2, 2, 3, 3, 3, 3, 4, 4, 4, 4, 4, 4, 4, 4, 5, 5]
    assert "8 dice against 8" in table.last.text and table.dice.rolls == rolls
    assert len({each.json["nonce"] for each in table.requests("POST", "/channels/")}) == 1


@pytest.mark.parametrize(("status", "code"), [(403, 50013), (404, 0), (400, 50083), (403, 160005)])
async def test_a_closed_channel_is_parked_times_nobody_out_and_resumes_with_the_next_command(table, status, code):
    await table.seat("invincibles", DUEL)
    table.fail(POSTS, status, code, times=None)
    for _ in range(10):
        await table.later(12)
    await table.restart()
    assert attempts(table) == 1
    table.heal()
    (late,) = (await table.type("Mira", "status")).posts
    assert "reminder" in late.text and late.pings == {"Lucius"}
    assert "The fight goes on" in (await table.type("Lucius", "wait")).text


async def test_a_post_that_the_servers_filter_blocks_is_replaced_by_a_short_one(table):
    await table.seat("invincibles", DUEL)
    table.fail(REPLIES, 400, 200000)
    table.fail(POSTS, 400, 200000)
    (post,) = (await table.type("Lucius", "attack", target="Mira", say="Rude words")).posts
    assert "Discord refused" in post.text and post.pings == {"Mira"} and "Status" in post.buttons


async def test_a_deleted_channel_lets_its_characters_go(table):
    await table.seat("invincibles", DUEL)
    table.fail(POSTS, 404, 10003)
    await table.later(12)
    table.move_to_new_channel()
    await table.type("GM", "fight start", system="invincibles")
    assert "Mira joins" in (await table.type("Mira", "join")).text
    await table.bot.on_guild_channel_delete(table.channel)
    assert "in a fight" not in (await table.type("Mira", "character list")).text


async def test_a_fight_goes_on_when_its_messages_are_deleted_and_a_player_has_left_the_server(table):
    await table.seat("invincibles", DUEL)
    table.guild.remove_member(table.person("Lucius"))
    table.delete_posts()
    assert "Time is up for Lucius" in (await table.later(48))[0].text
    assert "Lucius leaves" in (await table.type("GM", "npc remove", name="Lucius")).text


@pytest.mark.logs_error
async def test_an_unreadable_fight_stops_no_other_and_can_be_ended(table):
    await table.seat("invincibles", {"Ann": DUEL["Mira"]})
    await table.bot.database.write(lambda db: db.execute("UPDATE fights SET state = x'00'"))
    damaged = table.move_to_new_channel()
    await table.seat("invincibles", DUEL)
    assert (await table.later(12))[0].pings == {"Lucius"}
    table.channel = damaged
    assert await table.suggest("Ann", "attack", "target") == []
    assert "is damaged" in (await table.type("Ann", "wait")).text
    table.person("Admin", admin=True)
    await table.type("Admin", "fight end")
    await table.type("GM", "fight start", system="invincibles")
    assert "Ann joins" in (await table.type("Ann", "join")).text


async def test_each_thread_has_its_own_fight(table):
    await table.seat("invincibles", DUEL)
    await table.move_to_new_thread()
    assert "No fight is running" in (await table.type("Lucius", "wait")).text
    await table.seat("invincibles", {"Ann": DUEL["Mira"]})
    assert (await table.later(12))[0].pings == {"Ann"}


@pytest.mark.parametrize(
    ("in_thread", "missing"), [(False, "Send Messages, Attach Files"), (True, "Send Messages in Threads, Attach Files")]
)
async def test_starting_names_the_permissions_that_are_missing_in_that_place(table, in_thread, missing):
    if in_thread:
        await table.move_to_new_thread()
    granted = discord.Permissions(view_channel=True, embed_links=True)
    table.tamper = lambda payload: [payload | {"app_permissions": str(granted.value)}]
    assert (await table.type("GM", "fight start", system="cthulhu")).text.endswith(f"channel: {missing}")


async def test_an_interaction_delivered_twice_counts_once(table):
    await table.seat("invincibles", DUEL)
    before = (await table.state())["of"]["Lucius"]["ap"]
    table.tamper = lambda payload: [payload, payload]
    assert len((await table.type("Lucius", "act", what="Once")).posts) == 1
    table.tamper = lambda payload: [payload]
    assert (await table.state())["of"]["Lucius"]["ap"] == before - 4


@pytest.mark.logs_error
@pytest.mark.parametrize("trouble", ["full", "locked", "read-only"])
async def test_storage_trouble_gives_a_clear_error_and_no_half_made_change(table, trouble, caplog):
    await table.seat("invincibles", DUEL)
    before, database = await table.state(), table.bot.database
    other = sqlite3.connect(table.folder / "riposte.db", isolation_level=None)
    if trouble == "locked":
        other.execute("BEGIN IMMEDIATE")
    else:
        await database.execute("PRAGMA max_page_count = 1" if trouble == "full" else "PRAGMA query_only = ON")
    sheets = "\n\n".join(f"Guard {letter}\n{GUARD}" for letter in "ABCDEFGHIJKLMNOPQRSTUVWXYZ")
    failed = await table.type("GM", "npc add", sheet=sheets, count=3)
    assert failed.private and not failed.posts and "Nothing has changed" in failed.text
    assert trouble in caplog.text
    assert await table.state() == before
    assert "no NPCs yet" in (await table.type("GM", "npc list")).text
    other.close()
    await database.executescript("PRAGMA query_only = OFF; PRAGMA max_page_count = 100000")
    assert not (await table.type("Lucius", "wait")).private


@pytest.mark.logs_error
@pytest.mark.parametrize("by", ["command", "tap"])
async def test_an_unexpected_error_is_answered_and_changes_nothing(table, monkeypatch, by):
    await table.seat("invincibles", DUEL)
    before = await table.state()
    monkeypatch.setattr(fights, "save", lambda *_: 1 / 0)
    failed = await (table.type("Lucius", "wait") if by == "command" else table.tap("Lucius", "Wait"))
    assert failed.private and "Something went wrong" in failed.text
    assert await table.state() == before


async def test_a_refused_reply_still_answers_the_interaction(table):
    await table.seat("invincibles", DUEL)
    for who, command in (("Lucius", "wait"), ("Mira", "status")):
        table.fail(REPLIES, 400, 50035)
        assert "Discord refused my reply" in (await table.type(who, command)).text


async def test_where_the_bot_can_reply_but_not_post_it_says_so(table):
    await table.seat("invincibles", DUEL)
    table.fail(POSTS, 403, 50013, times=None)
    granted = discord.Permissions(view_channel=True, embed_links=True, attach_files=True)
    table.tamper = lambda payload: [payload | {"app_permissions": str(granted.value)}]
    (warning,) = (await table.type("GM", "adjust", who="Mira", hp="-1")).result.followups
    assert warning.ephemeral and warning.content.endswith("I need: Send Messages")


@pytest.mark.logs_error
async def test_a_post_whose_delivery_cannot_be_stored_is_not_sent_again(table):
    await table.seat("invincibles", DUEL)
    table.fail(POSTS, 503)
    await table.type("GM", "adjust", who="Mira", hp="-1")
    await table.bot.database.execute("PRAGMA query_only = ON")
    for _ in range(3):
        await table.later(1)
    await table.bot.database.execute("PRAGMA query_only = OFF")
    await table.later(1)
    assert attempts(table) == 2 and "499/500" in table.last.text


async def test_a_server_that_has_the_commands_without_the_bot_gets_the_invite_and_keeps_its_data(table):
    await table.seat("invincibles", DUEL)
    await table.lose_server(table.guild)
    for _ in range(2):
        refused = await table.type("Lucius", "wait")
        assert refused.private and "scope=bot" in refused.content
        await table.later(20 * 24)
        await table.bot.ticker.tidy_up()
    await table.restart()
    assert (await table.state())["waiting_for"] == ["Lucius"]


@pytest.mark.parametrize("damage", ["x'c1'", "'text'", "x'80'"])
async def test_a_damaged_post_stops_nothing_and_its_prompt_is_shown(table, damage):
    await table.seat("invincibles", DUEL)
    for path in (REPLIES, POSTS):
        table.fail(path, 503)
    await table.type("Lucius", "attack", target="Mira")
    await table.bot.database.write(lambda db: db.execute(f"UPDATE outbox SET post = {damage}"))
    await table.restart()
    await table.later(0)
    assert "was damaged" in table.last.text and table.last.pings == {"Mira"} and "Take it" in table.last.buttons


async def test_a_damaged_sheet_setting_step_or_snapshot_stops_nothing_else(table):
    await table.type("Ann", "character create", name="Lost", sheet=GUARD)
    await table.seat("invincibles", DUEL)
    await table.type("Lucius", "hours", zone="Berlin")
    for change in ("characters SET sheet = x'c1' WHERE name = 'Lost'", "people SET person = x'c1'"):
        await table.bot.database.execute(f"UPDATE {change}")
    await table.bot.database.execute("UPDATE steps SET events = x'c1' WHERE number = 1")
    assert "is damaged" in (await table.type("Ann", "character show")).text
    assert "Saved" in (await table.type("Ann", "character create", name="Lost", sheet=GUARD)).text
    assert (await table.type("Lucius", "wait")).pings == {"Mira"}
    assert "cannot be read" in await table.export() and "Mira joins" in await table.export("Mira")


async def test_a_post_that_is_too_large_is_not_tried_for_ever(table):
    await table.seat("invincibles", DUEL)
    table.fail(POSTS, 413, 40005)
    (post,) = (await table.type("GM", "adjust", who="Mira", hp="-1")).posts
    assert "Discord refused" in post.text


async def test_after_a_refused_post_status_has_the_story_also_for_whoever_acted(table):
    await table.seat("invincibles", DUEL)
    for path in (REPLIES, POSTS):
        table.fail(path, 400, 200000)
    await table.type("Lucius", "act", what="Rude words")
    assert "Rude words" in (await table.type("Lucius", "status")).text


@pytest.mark.parametrize("added", [False, True])
async def test_a_fight_in_a_private_thread_starts_once_the_bot_is_in_it(table, added):
    gm = table.person("GM")
    await table.move_to_new_thread(discord.ChannelType.private_thread)
    with table.env.time_context():
        await table.bot.get_channel(table.channel.id).add_user(discord.Object(gm.id))
    granted = discord.Permissions.all_channel()
    granted.manage_threads = False
    table.tamper = lambda payload: [payload | {"app_permissions": str(granted.value)}]
    if not added:
        table.env.inject_error("GET", "/channels/*/thread-members/*", status=403, code=50001)
    started = await table.type("GM", "fight start", system="cthulhu")
    assert (started.private, f"Mention <@{table.bot.user.id}>" in started.content) == (not added, not added)
