"""NPCs' tactics at the table and in the library. `tests/rules/by_itself` has whom they pick."""

from tests.bot.cast import BRUTE, DUEL, FAST, GUARD, attack_by_tap


async def tactics_of(table):
    return {each["name"]: each["tactic"] for each in (await table.state())["combatants"] if each["npc"]}


async def test_npcs_start_with_ask_and_one_blue_tap_has_them_all_fight(table):
    await table.seat("invincibles", DUEL, {"Ogre": BRUTE, "Sentry": GUARD}, begin=False)
    await table.type("GM", "npc add", name="Lurker", sheet=GUARD, hidden=True)
    assert set((await tactics_of(table)).values()) == {"ask"}
    await table.type("GM", "npc tactics", name="Sentry", tactic="hold")
    assert (await table.type("GM", "newround")).blue[0] == "GM: Let the NPCs fight"
    tapped = await table.tap("GM", "Let the NPCs")
    assert tapped.private and "Ogre attacks Lucius" in tapped.posts[0].text and "earest" not in tapped.posts[0].text
    assert await tactics_of(table) == {"Ogre": "nearest", "Sentry": "hold", "Lurker": "nearest"}


async def test_a_name_a_kind_a_list_and_a_side_are_all_understood(table):
    await table.seat("invincibles", DUEL, {"Ogre": GUARD})
    await table.type("GM", "npc add", name="Guard", sheet=GUARD, count=2)
    await table.type("GM", "npc add", name="Dog", sheet=GUARD, ally=True)
    for name, tactic, expected in (
        ("guard", "hold", {"Guard 1", "Guard 2"}),
        ("Guard 2, dog", "weakest", {"Guard 2", "Dog"}),
        ("foes", "nearest", {"Ogre", "Guard 1", "Guard 2"}),
    ):
        answer = await table.type("GM", "npc tactics", name=name, tactic=tactic)
        assert answer.private and not answer.posts
        assert {name for name, each in (await tactics_of(table)).items() if each == tactic} == expected
    assert "tactics are for NPCs" in (await table.type("GM", "npc tactics", name="Dog, Mira", tactic="ask")).text
    assert "Only this fight's GM" in (await table.type("Mira", "npc tactics", name="Dog", tactic="ask")).text
    assert (await tactics_of(table))["Dog"] == "weakest" and "tactic" not in await table.export("Mira", format="json")


async def test_the_library_remembers_what_holds_for_a_whole_kind(table):
    await table.seat("invincibles", DUEL)
    await table.type("GM", "npc add", name="Guard", sheet=GUARD, count=2)
    await table.type("GM", "npc add", name="Ogre", sheet=GUARD)
    await table.type("GM", "npc tactics", name="Guard", tactic="weakest", flees=True)
    await table.type("GM", "npc tactics", name="Guard 2", tactic="hold")
    await table.type("GM", "fight end")
    assert "Hold" in (await table.type("GM", "npc tactics", name="Ogre", tactic="hold")).text
    await table.type("GM", "npc edit", name="Guard", sheet=GUARD.replace("777", "20"))
    await table.seat("invincibles", DUEL)
    added = await table.type("GM", "npc add", name="Guard")
    assert "Weakest foe, and flees" in added.text and not added.blue
    await table.type("GM", "npc add", name="Ogre", sheet=GUARD)
    assert await tactics_of(table) == {"Guard": "weakest", "Ogre": "hold"}


async def test_a_hidden_npc_keeps_its_tactic_through_a_new_name_and_its_reveal(table):
    await table.seat("invincibles", DUEL)
    assert (await table.type("GM", "npc add", name="Sam", sheet=BRUTE, hidden=True)).blue == ["GM: Let the NPCs fight"]
    await table.type("GM", "npc tactics", name="Sam", tactic="nearest")
    await table.type("Sam", "character create", name="Sam", sheet=FAST)
    await table.type("Sam", "join")
    assert "Sam 2 attacks" in (await table.type("GM", "npc reveal", name="Sam 2")).text


async def test_an_order_comes_before_the_tactic_which_takes_over_when_that_stops(table):
    await table.seat("invincibles", DUEL, {"Guard": GUARD})
    await table.type("GM", "npc tactics", name="Guard", tactic="nearest")
    await attack_by_tap(table, "GM", "Mira")
    assert not (await table.type("Mira", "leave")).pings
    assert "Guard attacks Lucius" in (await table.type("Lucius", "wait", rest_of_round=True)).text


async def test_the_last_foe_flees_which_ends_the_fighting_and_can_be_undone(table):
    await table.seat("invincibles", DUEL, {"Guard": GUARD})
    await table.type("GM", "fight settings", auto_rounds=True)
    await table.tap("GM", "Flees", await table.tap("GM", "Orders"))
    await table.type("GM", "adjust", who="Guard", hp="259")
    await table.type("Mira", "plan wait", rest_of_round=True)
    fled = await table.type("Lucius", "wait", rest_of_round=True)
    assert "Guard flees" in fled.text and "down or have fled" in fled.text and "Round 2" not in fled.text
    assert fled.pings == {"GM"} and fled.red == ["End fight"] and not fled.blue
    await table.type("GM", "undo")
    assert (await table.state())["of"]["Guard"]["flees"]


async def test_the_wound_that_stops_an_npcs_attack_lets_it_flee(table):
    await table.seat("invincibles", {"Lucius": FAST}, {"Guard": GUARD})
    await table.type("GM", "npc tactics", name="Guard", tactic="ask", flees=True)
    await attack_by_tap(table, "GM", "Lucius")
    assert not (await table.type("GM", "adjust", who="Guard", hp="10")).posts[0].pings
    assert "Guard flees" in (await table.type("Lucius", "wait", rest_of_round=True)).text


async def test_an_order_with_words_yet_to_be_said_waits_for_the_gm_in_spite_of_a_tactic(table):
    await table.seat("invincibles", DUEL, {"Guard": GUARD})
    await table.type("GM", "npc tactics", name="Guard", tactic="nearest")
    await table.type("GM", "attack", target="Mira", keep=True, say="Remember me?", as_="Guard")
    assert (await table.type("Mira", "leave")).pings == {"GM"}
    assert "Remember me?" in (await table.type("GM", "plan show")).text


async def test_after_an_undo_the_blue_button_lets_the_npc_who_is_up_go_on(table):
    await table.seat("invincibles", DUEL, {"Ogre": BRUTE})
    await table.tap("GM", "Let the NPCs")
    await table.type("Lucius", "take")
    await table.type("GM", "undo")
    undone = await table.type("GM", "undo")
    assert "Ogre attacks" in (await table.tap("GM", undone.blue[0])).posts[0].text
