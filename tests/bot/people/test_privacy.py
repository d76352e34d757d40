"""Deleting a person's data, and a server's."""

import sqlite3
import zlib
from contextlib import closing

from msgspec import msgpack

from tests.bot.cast import DUEL, GUARD, SLOW


def stored(table):
    """Every value in the database, unpacked and as text."""

    def opened(value):
        if not isinstance(value, bytes):
            return value
        return msgpack.decode(zlib.decompress(value) if value.startswith(b"\x48\x0d") else value)

    with closing(sqlite3.connect(table.folder / "riposte.db")) as db:
        names = [name for (name,) in db.execute("SELECT name FROM sqlite_master WHERE type = 'table'")]
        return repr([list(map(opened, row)) for name in names for row in db.execute(f"SELECT * FROM {name}")])


async def forget(table, who):
    return await table.tap(who, "Delete my data", await table.type(who, "forget"))


async def test_a_forgotten_player_leaves_no_trace_and_the_fight_goes_on(table):
    await table.seat("invincibles", DUEL, {"Guard": GUARD})
    await table.type("GM", "fight end")
    await table.seat("invincibles", DUEL, {"Guard": GUARD})
    await table.type("Lucius", "hours", zone="Lisbon")
    await table.type("Lucius", "character create", name="Draft", sheet="OFF 3, DEF 2, Confession 2")
    await table.type("Mira", "away", until="3 days", stand_in=table.person("Lucius"))
    await table.type("Lucius", "act", what="Whispers a poem")
    await table.type("Lucius", "undo")
    await table.type("Lucius", "attack", target="Mira", say="Sings a song")
    traces = (str(table.person("Lucius").id), "Lisbon", "Confession", "poem", "song", "Bow")
    assert all(trace in stored(table) for trace in traces)

    assert "is deleted" in (await forget(table, "Lucius")).text
    await table.later(0.01)
    assert [trace for trace in traces if trace in stored(table)] == []
    await table.type("Mira", "away", until="back")
    await table.type("GM", "newround", force=True)
    assert not (await table.type("Mira", "attack", target="Guard")).private


async def test_the_last_buttons_of_an_ended_fight_outlast_a_forgotten_player(table):
    await table.seat("invincibles", DUEL, {"Guard": GUARD})
    end = await table.type("GM", "fight end")
    await forget(table, "Lucius")
    assert await table.later(0.01) == []
    reopened = await table.tap("GM", "Undo", end)
    assert not reopened.private
    assert "Lucius" not in reopened.text


async def test_a_forgotten_gms_fight_waits_to_be_taken_over(table):
    await table.seat("invincibles", DUEL, {"Guard": GUARD})
    await forget(table, "GM")
    assert "The GM has left" in (await table.later(0.01))[0].text
    assert str(table.person("GM").id) not in stored(table)
    table.person("Admin", admin=True)
    await table.type("Admin", "fight gm")
    assert (await table.type("Admin", "fight resume")).pings == {"Lucius"}


async def test_a_servers_data_goes_thirty_days_after_removal_and_no_others(table):
    await table.seat("invincibles", {"Doomed": SLOW}, {"Guard": GUARD})
    await table.type("Doomed", "hours", zone="Lisbon")
    doomed = table.guild
    table.move_to_new_server()
    await table.seat("invincibles", DUEL)
    await table.lose_server(doomed)
    await table.later(29 * 24)
    await table.bot.ticker.tidy_up()
    assert "Doomed" in stored(table)
    await table.later(2 * 24)
    await table.bot.ticker.tidy_up()
    assert not any(trace in stored(table) for trace in ("Doomed", "Guard", "Lisbon", str(doomed.id)))
    assert "Lucius" in (await table.state())["of"]


async def test_neither_an_outage_nor_a_brief_removal_costs_any_data(table):
    await table.seat("invincibles", DUEL)
    await table.lose_server(table.guild)
    await table.restart()
    await table.lose_server(table.guild, outage=True)
    await table.bot.on_ready()
    await table.later(90 * 24)
    await table.bot.ticker.tidy_up()
    assert "Lucius" in stored(table)


async def test_what_he_wrote_for_others_goes_too_and_what_others_wrote_stays(table):
    await table.seat("invincibles", DUEL, {"Guard": GUARD})
    await table.type("Lucius", "act", what="Own words")
    await table.type("Lucius", "away", until="tomorrow", stand_in=table.person("Sam"))
    await table.type("Sam", "plan act", what="Borrowed words")
    await table.type("Mira", "away", until="tomorrow", stand_in=table.person("Sam"))
    await table.type("Sam", "plan act", what="Planned words", as_="Mira")
    await forget(table, "Sam")
    assert [words in stored(table) for words in ("Own words", "Borrowed words", "Planned words")] == [
        True,
        False,
        False,
    ]


async def test_a_forgotten_onlooker_costs_the_table_nothing(table):
    await table.seat("invincibles", DUEL)
    await table.type("Onlooker", "roll", dice="1d6")
    await table.type("GM", "fight end")
    await forget(table, "Onlooker")
    assert str(table.person("Onlooker").id) not in stored(table)
    assert (await table.type("GM", "undo")).pings == {"Lucius"}


async def test_a_fight_that_was_his_alone_goes_with_him(table):
    await table.seat("invincibles", {}, {"Guard": GUARD})
    await forget(table, "GM")
    assert "Guard" not in stored(table)


async def test_time_in_an_outage_or_out_of_the_server_times_nobody_out(table):
    await table.seat("invincibles", DUEL)
    await table.lose_server(table.guild)
    await table.later(100)
    await table.restart()
    await table.lose_server(table.guild, outage=True)
    assert not await table.later(100)
    await table.restart()
    assert not await table.later(11)
    assert "reminder" in (await table.later(1))[0].text


async def test_a_character_that_he_gave_away_outlasts_him_also_through_undo(table):
    await table.seat("invincibles", {"GM": DUEL["Lucius"], "Mira": SLOW})
    await table.type("GM", "fight gm", user=table.person("Co"))
    await table.type("GM", "act", what="Stretches")
    await table.type("GM", "character give", name="GM", player=table.person("Bob"))
    await forget(table, "GM")
    assert (await table.type("Co", "undo")).pings == {"Bob"}


async def test_forgotten_words_are_in_none_of_the_databases_files(table):
    await table.seat("invincibles", {name: sheet.replace("+60", "+9000") for name, sheet in DUEL.items()})
    for number in range(40):
        await table.type("Lucius", "act", what=f"Confession {number} " * (number % 30 + 1))
        await table.type("Mira", "roll", dice="3d6")
    table.fail("/channels/*/messages", 503)
    table.fail("/interactions/*", 503)
    await table.type("Lucius", "act", what="Confession, not yet posted")
    await forget(table, "Lucius")
    assert not [file.name for file in table.folder.glob("riposte.db*") if b"Confession" in file.read_bytes()]


async def test_a_damaged_snapshot_does_not_keep_anyone_from_being_forgotten(table):
    await table.seat("invincibles", DUEL)
    await table.type("Lucius", "act", what="Whispers a poem")
    with closing(sqlite3.connect(table.folder / "riposte.db")) as db, db:
        *_, column = (name for _, name, *_ in db.execute("PRAGMA table_info(snapshots)"))
        db.execute(f"UPDATE snapshots SET {column} = x'c1' WHERE step = 1")
    assert "is deleted" in (await forget(table, "Lucius")).text and "poem" not in stored(table)


async def test_an_ended_fights_snapshots_go_with_the_next_fight_or_after_two_weeks(table):
    async def kept():
        return [row[0] for row in await table.bot.database.execute_fetchall("SELECT DISTINCT fight FROM snapshots")]

    for _ in range(2):
        await table.seat("invincibles", DUEL)
        await table.type("GM", "fight end")
    for days, expected in ((13, [2]), (2, [])):
        await table.later(24 * days)
        await table.bot.ticker.tidy_up()
        assert await kept() == expected
    assert "Lucius joins" in await table.export()


async def test_a_forgotten_stand_in_takes_only_their_own_part_of_a_plan(table):
    await table.seat("invincibles", DUEL)
    await table.type("Mira", "plan act", what="Her own")
    await table.type("Mira", "away", until="2w", stand_in=table.person("Sam"))
    await table.type("Sam", "plan act", what="Borrowed")
    await forget(table, "Sam")
    assert [move["say"] for move in (await table.state())["of"]["Mira"]["plan"]] == ["Her own"]


async def test_a_player_forgotten_before_round_one_leaves_no_standing_defence_behind(table):
    await table.seat("invincibles", DUEL, {"Guard": GUARD}, begin=False)
    await table.type("Lucius", "defence", mode="dodge")
    assert "'mode': 'dodge'" in stored(table)
    await forget(table, "Lucius")
    assert "'mode': 'dodge'" not in stored(table)
