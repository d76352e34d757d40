"""What the GM changes by hand."""

from tests.bot.cast import DUEL


async def test_an_effect_changes_the_roll_and_runs_out(table):
    await table.seat("invincibles", DUEL)
    await table.type("Mira", "defence", mode="take")
    began = await table.type("GM", "effect", who="Lucius", name="Dazzled", rounds=1, dice=-2, difficulty=1)
    assert "Dazzled for 1 round (dice -2, difficulty +1)" in began.posts[0].text
    assert "6 dice against 9" in (await table.type("Lucius", "attack", target="Mira")).text
    assert "Dazzled ends" in (await table.type("GM", "newround", force=True)).text
