"""Standing defences."""

from tests.bot.cast import ADA, CULTIST, DUEL, FAST, HITS


async def test_a_standing_defence_is_private_and_resolves_the_attack_in_its_message(table):
    await table.seat("invincibles", DUEL)
    order = await table.type("Mira", "defence", mode="dodge")
    assert order.private and not order.posts
    table.dice.faces = list(HITS)
    attack = await table.type("Lucius", "attack", target="Mira")
    assert "Mira dodges (1 AP)" in attack.text and len(attack.posts) == 1 and not attack.pings


async def test_above_the_cap_the_player_is_asked(table):
    await table.seat("invincibles", DUEL)
    await table.tap("Mira", "≤ 1 AP", await table.tap("Mira", "Best", await table.tap("Mira", "Auto-defence")))
    asked = [(await table.type("Lucius", "attack", target="Mira")).pings for _ in range(3)]
    assert asked == [set(), set(), {"Mira"}]


async def test_an_impossible_order_asks(table):
    await table.seat("invincibles", {"Lucius": FAST, "Mira": "DEF 4, Initiative [1]+0"})
    await table.type("Mira", "defence", mode="parry")
    assert (await table.type("Lucius", "attack", target="Mira")).pings == {"Mira"}


async def test_an_order_given_while_attacked_answers_at_once_and_in_public(table):
    await table.seat("invincibles", DUEL)
    await table.type("Lucius", "attack", target="Mira")
    order = await table.type("Mira", "defence", mode="take")
    assert order.private and order.posts[0].pings == {"Lucius"}


async def test_in_cthulhu_an_npc_dodges_only_when_that_costs_no_attack(table):
    await table.seat(
        "cthulhu",
        {"Ada": ADA.replace("DEX 16", "DEX 9")},
        {"Early": CULTIST.replace("DEX 8", "DEX 15"), "Late": CULTIST},
    )
    await table.type("GM", "wait")
    table.dice.faces = [30, 99, 1]
    assert "dodges" not in (await table.type("Ada", "attack", target="Late", weapon="knife")).text
    await table.type("GM", "newround", force=True)
    await table.type("GM", "wait")
    table.dice.faces = [30, 99, 1]
    assert "Early dodges: success" in (await table.type("Ada", "attack", target="Early")).text
    assert "leave it out: Cap on AP" in (await table.type("Ada", "defence", mode="best", max_cost=1)).text
