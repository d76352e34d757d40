"""Rolls on the side."""

import pytest

from tests.bot.cast import DUEL


@pytest.mark.parametrize(
    ("dice", "faces", "shown"),
    [
        ("2d6+1", [3, 4], "2D6+1: [3] + [4] + 1 = 8"),
        ("1W100", [42], "[42] = 42"),
        ("3d10>=8", [2, 8, 10], "2 [8] [10] → 2 successes"),
        ("[3]+2", [10, 10, 4], "11 + 2 = 13"),
        ("55%", [56], "56 against 55% → failure"),
        ("101d6", [], "At most 100 dice"),
        ("1d6+" * 1000, [], "limit is 100"),
    ],
    ids=range(7),
)
async def test_rolls_outside_a_fight(table, dice, faces, shown):
    table.dice.faces = list(faces)
    rolled = await table.type("Ann", "roll", dice=dice)
    assert shown in rolled.text and rolled.private == (not faces)


async def test_rolls_in_a_fight_are_logged_and_secret_ones_reach_only_the_gm(table):
    await table.seat("invincibles", DUEL)
    assert (
        "Lucius, OFF + Sword, 8 dice against 6"
        in (await table.type("Lucius", "check", what="off+sword", difficulty=6)).text
    )
    secret = await table.type("Mira", "roll", dice="7d7", secret=True)
    assert secret.private and not secret.posts and "7D7" in secret.text
    assert "7D7" in await table.export("GM") and "7D7" not in await table.export("Lucius")
