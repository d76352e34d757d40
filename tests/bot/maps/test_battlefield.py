"""What the GM does with a map, and its picture."""

import subprocess
import sys

import pytest

from tests.bot.cast import DUEL, GUARD, SYSTEMS, as_of
from tests.bot.maps.seating import lurker, on_a_map, places


@pytest.mark.parametrize("system", SYSTEMS)
async def test_two_taps_give_a_fight_a_map_with_everyone_on_it(table, system):
    await table.seat(system, *SYSTEMS[system], begin=False)
    laid = await table.tap("GM", "Warehouse", await table.tap("GM", "^Map"))
    (post,) = laid.posts
    assert await post.picture() and post.raw.embeds[-1].image.url
    assert "Lucius: F6" in post.descriptions[0] and "Guard (Gu)" in post.text
    await table.type("GM", "npc add", name="Guard")
    assert await places(table, "Mira") == {"Lucius": "F6 e", "Mira": "F5 e", "Guard": "K6 w", "Guard 2": "K5 w"}


async def test_a_starting_distance_is_one_more_tap_and_an_old_panel_moves_nobody(table):
    await table.seat("invincibles", DUEL, {"Guard": GUARD}, begin=False)
    old, new = await table.tap("GM", "^Map"), await table.tap("GM", "^Map")
    await table.tap("GM", "Open ground", await table.tap("GM", "30 m", new))
    before = await places(table)
    assert (before["Lucius"], before["Guard"]) == ("D6 e", "S6 w")
    assert not (await table.tap("GM", "Forest", old)).posts and await places(table) == before


async def test_the_picture_comes_only_when_something_on_it_has_changed(table):
    assert await (await on_a_map(table)).picture()
    assert not await (await table.type("GM", "effect", who="Mira", name="Fog", rounds=1)).posts[0].picture()
    assert not await (await table.later(13))[0].picture()
    for who, command, options in (
        ("Lucius", "move", {"to": "A1"}),
        ("GM", "adjust", {"who": "Guard", "hp": "-1"}),
        ("GM", "undo", {}),
    ):
        assert await (await table.type(who, command, **options)).posts[-1].picture()
    assert await (await table.type("Mira", "status")).picture()


async def test_the_tables_picture_is_the_same_with_a_hidden_npc_and_the_gms_is_not(table):
    async def pictures():
        shown = [await table.type(who, command) for who in ("Mira", "GM") for command in ("status", "map show")]
        return [(await each.picture(), each.descriptions) for each in shown]

    await on_a_map(table)
    before = await pictures()
    await lurker(table, "P12")
    assert [one == other for one, other in zip(before, await pictures(), strict=True)] == [True, True, False, False]
    assert "Lurker" not in await places(table, "Mira")


async def test_a_player_walks_over_a_hidden_npc_who_then_appears_beside_them(table):
    await on_a_map(table, Lucius="A1")
    await lurker(table, "B1")
    await table.type("Lucius", "move", to="B1")
    await table.type("GM", "npc reveal", name="Lurker")
    assert [(await places(table))[name][:2] for name in ("Lucius", "Lurker")] == ["B1", "A1"]


async def test_the_gm_paints_and_places_by_command_or_by_tapping_and_undo_takes_it_back(table):
    await on_a_map(table)
    start = as_of(await table.state())
    await table.type("GM", "map paint", what="wall", where="d4-d9, F2")
    panel = await table.type("GM", "map show")
    await table.fill("GM", await table.tap("GM", "Add cover", panel), where="A1-B1")
    await table.fill("GM", await table.tap("GM", "^Mira", panel), to="behind guard", facing="west")
    state = await table.state()
    assert state["map"]["rows"][:4] == ["oo" + "." * 14, "....." + "#" + "." * 10, "." * 16, "...#" + "." * 12]
    assert (state["of"]["Mira"]["at"], state["of"]["Mira"]["facing"]) == ("L6", "w")
    await table.restart()
    for _ in range(3):
        await table.type("GM", "undo")
    assert as_of(await table.state()) == start


@pytest.mark.parametrize(
    ("who", "command", "options", "cause"),
    [
        ("Mira", "map start", {}, "Only"),
        ("Mira", "map paint", {"what": "wall", "where": "A1"}, "Only"),
        ("Mira", "map place", {"who": "Mira", "at": "A1"}, "Only"),
        ("Mira", "map remove", {}, "Only"),
        ("GM", "map start", {"size": "60x10"}, "3 to 50"),
        ("GM", "map start", {"scale": 11}, "1 to 10"),
        ("GM", "map start", {"scale": 0}, "1 to 10"),
        ("GM", "map start", {"layout": "swamp"}, "Warehouse"),
        ("GM", "map start", {"layout": "###/#.#/###"}, "too few open squares"),
        ("GM", "map start", {"layout": "..../..../....", "size": "9x9"}, "4 × 3"),
        ("GM", "map paint", {"what": "wall", "where": "A1-P12"}, "too few open squares"),
        ("GM", "map paint", {"what": "wall", "where": "A1, Q1"}, "A1 to P12"),
        ("GM", "map place", {"who": "Mira", "at": "F6"}, "Lucius stands on F6"),
    ],
)
async def test_bad_input_is_refused_in_private_and_changes_nothing(table, who, command, options, cause):
    await on_a_map(table)
    before, answer = await table.state(), await table.type(who, command, **options)
    assert answer.private and cause in answer.text and await table.state() == before


async def test_a_map_can_go_and_the_next_fight_has_none(table):
    await on_a_map(table)
    await table.type("Mira", "plan move", to="A1")
    removed = await table.type("GM", "map remove")
    assert "at" not in (await table.state())["of"]["Mira"] and "Move" not in removed.posts[0].buttons
    assert "Mira" in removed.posts[0].pings, "Her order has stopped."
    await table.type("GM", "undo")
    await table.type("GM", "fight end")
    await table.seat("invincibles", DUEL)
    assert "no map" in (await table.type("Lucius", "move", to="A1")).text


async def test_a_hundred_fit_on_a_map_and_into_its_messages(table):
    await table.seat("invincibles", DUEL, begin=False)
    await table.type("GM", "npc add", name="A guard with a very long name", sheet=GUARD, count=98)
    panel = await table.type("GM", "map start", size="50x50", layout="forest")
    assert len(set((await places(table)).values())) == 100 and len(panel.descriptions[0]) <= 1024
    await table.type("GM", "newround")
    assert (await table.tap("Lucius", "^Attack")).entries and (await table.tap("GM", "^Move")).buttons


def test_a_bot_without_maps_does_not_load_pillow():
    check = "import sys, bot.client; sys.exit('PIL' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check], check=False).returncode == 0
