"""Maps that a GM keeps, and uploaded backgrounds."""

import sqlite3
from contextlib import closing

import pytest
from PIL import Image

from bot.jobs.maps import library
from bot.jobs.upkeep import housekeeping
from bot.pictures.limits import UPLOAD_BYTES
from bot.store.files.soundness import Grade, examine
from bot.store.migrations.schema import MIGRATIONS
from tests.bot.cast import DUEL
from tests.bot.maps.seating import on_a_map, places
from tests.bot.people.test_privacy import forget
from tests.pictures.scenes import saved


def upload(name="old_mill.png", colour="purple"):
    exif = Image.Exif()
    exif[315] = "Secret Photographer"
    return name, saved(Image.new("RGB", (400, 200), colour), exif=exif)


def stored(table, what):
    with closing(sqlite3.connect(table.folder / "riposte.db")) as db:
        return db.execute(f"SELECT * FROM {what}").fetchall()


async def test_an_upload_becomes_the_background_and_is_kept_for_the_next_fight(table):
    plain = await (await on_a_map(table)).picture()
    laid = await table.type("GM", "map start", image=upload())
    assert "16 × 8" in laid.text and "old mill" in laid.text and "old mill" not in laid.posts[0].text
    assert b"Photographer" not in stored(table, "backgrounds")[0][-1]
    first = await (await table.type("Mira", "map show")).picture()
    await table.type("GM", "fight end")
    await table.restart()
    await on_a_map(table, layout="old mill")
    assert await (await table.type("Mira", "map show")).picture() == first != plain


async def test_a_pasted_layout_is_kept_once_and_says_where_the_sides_come_in(table):
    await table.seat("invincibles", DUEL, begin=False)
    for _ in range(2):
        panel = await table.tap("GM", "^Map")
        panel = await table.tap("GM", "Another", panel) if "Another map" in panel.buttons else panel
        await table.fill("GM", await table.tap("GM", "Paste", panel), layout="Cellar\n#####\n#..P#\n#F..#\n#####")
    assert (await places(table))["Lucius"] == "D2 w"
    assert await table.suggest("GM", "map delete", "name") == ["Cellar"]
    assert await table.suggest("Mira", "map start", "layout", "cel") == []


async def test_a_painted_map_is_kept_on_request_and_in_place_of_its_namesake(table):
    await on_a_map(table)
    await table.type("GM", "map save", name="Yard")
    panel = await table.type("GM", "map paint", what="wall", where="A1")
    assert "in place of" in (await table.fill("GM", await table.tap("GM", "Keep", panel), name="yard")).text
    await table.type("GM", "map remove")
    await table.tap("GM", "^yard", await table.type("GM", "map show"))
    assert (await table.state())["map"]["rows"][0][0] == "#" and len(stored(table, "maps")) == 1


@pytest.mark.parametrize(
    ("data", "cause"),
    [(b"GIF89a" + bytes(99), "PNG"), (upload()[1][:-300], "damaged"), (bytes(UPLOAD_BYTES + 1), "8 MB")],
    ids=["format", "cut", "large"],
)
async def test_a_bad_file_is_refused_and_nothing_is_stored(table, data, cause):
    await on_a_map(table)
    answer = await table.type("GM", "map start", image=("map.png", data))
    assert cause in answer.text and not answer.posts and stored(table, "backgrounds") == stored(table, "maps") == []


async def test_the_quota_counts_a_deleted_maps_picture_for_as_long_as_a_fight_shows_it(table, monkeypatch):
    monkeypatch.setattr(library, "MOST_MAPS", 1)
    await on_a_map(table)
    await table.type("GM", "map start", image=upload())
    shown = await (await table.type("GM", "map show")).picture()
    assert "not kept" in (await table.type("GM", "map start", layout="..../..../....")).text
    await table.tap("GM", "Delete", await table.type("GM", "map delete", name="old"))
    await table.type("GM", "undo")
    assert await (await table.type("GM", "map show")).picture() == shown
    assert "holds 1 maps" in (await table.type("GM", "map start", image=upload())).text
    await table.type("GM", "fight end")
    await housekeeping.tidy_up(table.bot.runner)
    assert stored(table, "backgrounds"), "The end can still be undone."
    table.clock.skip(15 * 86400)
    await housekeeping.tidy_up(table.bot.runner)
    assert stored(table, "backgrounds") == []


async def test_forget_takes_maps_and_pictures_and_the_fight_goes_on_without(table):
    await on_a_map(table)
    await table.type("GM", "fight gm", user=table.person("Co"))
    await table.type("GM", "map start", image=upload())
    with_art = await (await table.type("Mira", "map show")).picture()
    await forget(table, "GM")
    assert stored(table, "backgrounds") == stored(table, "maps") == []
    assert await (await table.type("Mira", "map show")).picture() not in (None, with_art)


async def test_a_removed_servers_maps_go_with_it(table):
    await on_a_map(table)
    await table.type("GM", "map start", image=upload())
    await table.lose_server(table.guild)
    table.clock.skip(31 * 86400)
    await housekeeping.tidy_up(table.bot.runner)
    assert stored(table, "backgrounds") == stored(table, "maps") == stored(table, "servers") == []


async def test_a_backup_with_pictures_is_sound(table):
    await on_a_map(table)
    await table.type("GM", "map start", image=upload())
    assert examine(table.folder / "riposte.db", len(MIGRATIONS)).grade is Grade.SOUND
