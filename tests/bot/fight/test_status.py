"""Catching up."""

from tests.bot.cast import DUEL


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
