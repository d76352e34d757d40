"""A fight's settings."""

from tests.bot.cast import DUEL


async def test_a_setting_is_explained_as_it_is_set(table):
    await table.seat("invincibles", DUEL)
    assert "Open NPC dice: off\nOnly the GM sees" in (await table.type("GM", "fight settings")).text
    await table.type("GM", "fight settings", setting="open-dice", value="on")
    assert "Open NPC dice: on\nEveryone sees" in (await table.type("GM", "fight settings")).text
