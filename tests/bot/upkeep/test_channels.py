"""A channel or a server that is out of reach costs nobody their time."""

from bot.engine.clock import HOUR
from tests.bot.cast import DUEL, hourly
from tests.simulator import NOON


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
