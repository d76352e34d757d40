"""Undo and redo."""

import pytest

from tests.bot.cast import ADA, DUEL, GUARD, SYSTEMS, as_of


@pytest.mark.parametrize("system", SYSTEMS)
async def test_undo_and_redo_go_many_steps_and_the_dice_stay_in_the_log(table, system):
    await table.seat(system, *SYSTEMS[system])
    states = [as_of(await table.state())]
    for who, command, options in (
        ("Lucius", "attack", {"target": "Guard"}),
        ("GM", "effect", {"who": "Mira", "name": "Blessed", "rounds": 2, "armor": 1}),
        ("GM", "adjust", {"who": "Mira", "hp": "-3"}),
        ("GM", "newround", {"force": True}),
        ("GM", "npc remove", {"name": "Guard"}),
        ("GM", "fight end", {}),
    ):
        await table.type(who, command, **options)
        states.append(as_of(await table.state()))
    for expected in reversed(states[:-1]):
        assert "Undone by the GM" in (await table.type("GM", "undo")).text
        assert as_of(await table.state()) == expected
    assert "~~⚔️ **Lucius** attacks **Guard**" in await table.export("Mira")
    for expected in states[1:]:
        await table.type("GM", "redo")
        assert as_of(await table.state()) == expected
    assert "~~" not in await table.export("Mira")
    assert "nothing to redo" in (await table.type("GM", "redo")).text


async def test_after_undo_old_buttons_are_stale_the_deadline_is_fresh_and_a_new_order_is_kept_but_waits(table):
    await table.seat("invincibles", DUEL)
    prompt = await table.type("Lucius", "attack", target="Mira")
    await table.later(11)
    await table.type("Mira", "defence", mode="take")
    rolls = table.dice.rolls
    assert (await table.type("GM", "undo")).pings == {"Mira"}
    await table.type("GM", "adjust", who="Lucius", hp="-1")
    assert not await table.later(11) and table.dice.rolls == rolls
    assert "out of date" in (await table.tap("Mira", "Dodge", prompt)).text
    assert (await table.state())["of"]["Mira"]["defence"] == {"mode": "take"}


async def test_a_restored_plan_waits_for_its_owner_and_a_newer_one_is_kept(table):
    await table.seat("invincibles", DUEL, {"Guard": GUARD})
    await table.type("Mira", "plan attack", target="Guard")
    await table.type("Lucius", "wait", rest_of_round=True)
    await table.type("Lucius", "plan act", what="Newer")
    await table.type("GM", "undo")
    assert "Newer" in (await table.type("Lucius", "plan show")).text
    await table.type("Lucius", "plan clear")
    assert "attacks" not in (await table.type("Lucius", "wait", rest_of_round=True)).text
    panel = await table.type("Mira", "plan show")
    assert "A step was undone" in panel.text
    assert "Mira attacks Guard" in (await table.tap("Mira", "Go on", panel)).posts[0].text


async def test_a_player_takes_back_only_his_own_last_step_and_only_if_it_rolled_nothing(table):
    await table.seat("invincibles", DUEL, {"Guard": GUARD})
    await table.type("Lucius", "attack", target="Mira")
    assert (await table.type("Mira", "undo")).private
    assert "Taken back: ⚔️ Lucius attacks Mira" in (await table.type("Lucius", "undo")).text
    await table.type("Lucius", "attack", target="Guard")
    assert "only if it rolled and revealed nothing" in (await table.type("Lucius", "undo")).text


async def test_a_hidden_npc_neither_blocks_a_players_undo_nor_is_lost_by_it(table):
    await table.seat("invincibles", DUEL)
    await table.type("Lucius", "act", what="Oops")
    await table.type("GM", "npc add", name="Lurker", sheet=GUARD, hidden=True)
    assert not (await table.type("Lucius", "undo")).private
    assert "Lurker" in (await table.state())["of"]


async def test_undoing_a_secret_step_tells_the_table_nothing(table):
    await table.seat("invincibles", DUEL)
    prompt = table.last
    await table.type("GM", "npc add", name="Lurker", sheet=GUARD, hidden=True)
    undone = await table.type("GM", "undo")
    assert undone.private and not undone.posts and "Lurker" not in (await table.state())["of"]
    assert not (await table.tap("Lucius", "Wait", prompt)).private


async def test_an_ending_is_not_undone_once_a_character_fights_elsewhere(table):
    await table.seat("invincibles", DUEL)
    ended = await table.type("GM", "fight end")
    first = table.move_to_new_channel()
    await table.type("GM", "fight start", system="invincibles")
    await table.type("Mira", "join")
    table.channel = first
    assert "Mira is in another fight" in (await table.tap("GM", "Undo", ended)).text


async def test_hidden_npcs_outlast_any_number_of_undone_public_steps(table):
    await table.seat("invincibles", DUEL)
    for _ in range(2):
        await table.type("Lucius", "act", what="Oops")
    await table.type("GM", "npc add", name="Lurker", sheet=GUARD, hidden=True)
    for _ in range(2):
        assert not (await table.type("Lucius", "undo")).private
    assert "Only this fight's GM" in (await table.type("Lucius", "redo")).text
    before = (await table.state())["of"]
    await table.type("GM", "undo")
    assert "Lurker" in before and (await table.state())["of"] == {name: before[name] for name in DUEL}


async def test_undoing_an_ambush_hides_the_npc_again(table):
    await table.seat("invincibles", DUEL)
    await table.type("GM", "npc add", name="Lurker", sheet=GUARD, hidden=True)
    await table.type("GM", "attack", target="Mira", as_="Lurker")
    await table.type("GM", "undo")
    assert (await table.state())["of"]["Lurker"]["hidden"] and "Lurker" not in (await table.state("Mira"))["of"]


async def test_a_character_made_over_since_is_not_mixed_up_with_the_one_that_undo_brings_back(table):
    await table.seat("invincibles", DUEL)
    await table.type("Mira", "leave")
    await table.tap("Mira", "Replace", await table.type("Mira", "character create", name="Mira", sheet=ADA))
    await table.type("GM", "undo")
    await table.type("GM", "character edit", name="Mira", sheet=GUARD)
    assert "The fight is over" in (await table.type("GM", "fight end")).text
    assert "Revolver" in (await table.type("Mira", "character show")).text


async def test_nobody_inherits_the_plan_or_order_of_an_earlier_namesake(table):
    await table.seat("invincibles", DUEL)
    for who in ("Bob", "Eve"):
        await table.type(who, "character create", name="Kai", sheet=GUARD)
        await table.type(who, "join")
        kai = (await table.state())["of"]["Kai"]
        assert (kai["plan"], kai["defence"]) == ([], {"mode": "ask"})
        await table.type(who, "plan act", what=f"{who}'s secret")
        await table.type(who, "defence", mode="take")
        await table.type("GM", "undo")


async def test_a_hidden_npc_gives_way_to_a_namesake_that_undo_brings_back(table):
    await table.seat("invincibles", DUEL, begin=False)
    await table.type("Mira", "leave")
    await table.type("GM", "npc add", name="Mira", sheet=GUARD, hidden=True)
    assert "Mira 2" not in (await table.type("Mira", "undo")).text
    assert list((await table.state())["of"]) == ["Lucius", "Mira", "Mira 2"]


async def test_an_old_end_button_does_not_end_a_fight_that_has_gone_on(table):
    await table.seat("invincibles", DUEL, {"Guard": GUARD})
    (beaten,) = (await table.type("GM", "adjust", who="Guard", hp="0")).posts
    await table.type("GM", "npc add", name="Boss", sheet=GUARD)
    assert "out of date" in (await table.tap("GM", "End fight", beaten)).text


async def test_rolls_on_the_side_push_no_step_out_of_reach(table):
    await table.seat("invincibles", DUEL)
    await table.type("Lucius", "act", what="Oops")
    for _ in range(55):
        await table.type("Onlooker", "roll", dice="1d6")
    assert "Taken back: 🏃 Lucius" in (await table.type("Lucius", "undo")).text


async def test_a_fight_that_had_paused_itself_is_paused_again_after_undo_and_redo(table):
    await table.seat("invincibles", DUEL)
    await table.type("GM", "fight settings", remind_after=0)
    for _ in range(2):
        await table.later(48)
    assert "Paused" not in (await table.type("GM", "undo")).content
    assert "Paused" in (await table.type("GM", "redo")).content


@pytest.mark.parametrize(
    ("command", "options"), [("check", {"what": "Dodge", "as": "Mira"}), ("roll", {"dice": "1d6"})]
)
async def test_undo_after_a_roll_takes_back_that_roll(table, command, options):
    await table.seat("invincibles", DUEL, {"Guard": GUARD})
    board = await table.type("Lucius", "attack", target="Guard")
    before = as_of(await table.state())
    await table.type("GM", command, **options)
    await table.type("GM", "undo")
    assert as_of(await table.state()) == before and "~~🎲" in await table.export("Mira")
    assert not (await table.tap("Lucius", "^Wait", board)).private


async def test_a_players_own_check_stands_in_the_way_of_their_undo_and_another_players_does_not(table):
    await table.seat("invincibles", DUEL)
    await table.type("Lucius", "act", what="Oops")
    await table.type("Mira", "check", what="Dodge")
    assert "Taken back: 🏃 Lucius" in (await table.type("Lucius", "undo")).text
    await table.type("Lucius", "act", what="Meant")
    await table.type("Lucius", "check", what="Sword")
    assert (await table.type("Lucius", "undo")).private
