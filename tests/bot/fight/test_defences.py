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
    await table.tap("Mira", "Up to 1 AP", await table.tap("Mira", "Best", await table.tap("Mira", "Orders")))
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


async def test_in_cthulhu_a_poor_dodger_dodges_only_when_that_costs_no_attack(table):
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


async def test_decide_for_me_answers_now_and_stays_with_the_character_into_the_next_fight(table):
    await table.seat("invincibles", DUEL)
    prompt = await table.type("Lucius", "attack", target="Mira")
    assert prompt.blue == ["Decide for me from now on"]
    decided = await table.tap("Mira", "Decide")
    assert decided.private and "Lucius is up" in decided.posts[0].text
    await table.type("GM", "fight end")
    await table.type("Mira", "character edit", name="Mira", sheet=DUEL["Mira"].replace("DEF 4", "DEF 5"))
    await table.restart()
    await table.seat("invincibles", {"Lucius": FAST}, begin=False)
    await table.type("Mira", "join")
    await table.type("GM", "newround")
    assert "defend against" not in (await table.type("Lucius", "attack", target="Mira")).text


async def test_what_the_gm_sets_for_a_player_holds_for_that_fight_only(table):
    await table.seat("invincibles", DUEL)
    await table.type("GM", "defence", mode="take", as_="Mira")
    await table.type("GM", "fight end")
    await table.seat("invincibles", DUEL)
    assert (await table.type("Lucius", "attack", target="Mira")).pings == {"Mira"}


async def test_the_picker_offers_to_decide_defences_until_that_is_settled(table):
    await table.seat("invincibles", DUEL)
    picker = await table.tap("Lucius", "^Bow", await table.tap("Lucius", "Attack"))
    picker = await table.tap("Lucius", picker.blue[0], picker)
    assert "Lucius: Bow" in picker.text and picker.red and not picker.blue
    await table.type("Mira", "defence", mode="ask")
    assert not (await table.tap("Mira", "Attack")).blue
    assert [each["defence"]["mode"] for each in (await table.state())["combatants"]] == ["best", "ask"]


async def test_another_mode_keeps_the_cap_typed_or_tapped(table):
    await table.seat("invincibles", DUEL)
    panel = await table.type("Mira", "defence", mode="best", max_cost=1)
    assert "Dodge, up to 1 AP" in (await table.tap("Mira", "Dodge", panel)).text
    panel = await table.type("Mira", "defence", mode="parry")
    assert "Parry, up to 1 AP" in panel.text and "up to" not in (await table.tap("Mira", "No cap", panel)).text


async def test_best_does_not_spend_all_its_ap_on_defences(table):
    await table.seat("invincibles", DUEL)
    await table.type("Mira", "defence", mode="best")
    for _ in range(8):
        await table.type("Lucius", "attack", target="Mira")
    events = [event for step in (await table.state())["log"] for event in step["events"]]
    assert [each["facts"]["cost"] for each in events if each["kind"].startswith("defence-")] == [0, 1, 2]
