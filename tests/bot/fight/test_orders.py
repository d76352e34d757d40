"""Plans, and the bounds on what runs by itself."""

import pytest

from bot.engine.autopilot import LONGEST_CHAIN
from tests.bot.cast import BRUTE, DUEL, GUARD, SLOW, SYSTEMS


@pytest.mark.parametrize("system", SYSTEMS)
async def test_a_plan_outlives_a_restart_and_runs_with_its_narration_when_the_turn_comes(table, system):
    await table.seat(system, *SYSTEMS[system])
    planned = await table.type("Mira", "plan attack", target="guard", say="Take that!")
    assert planned.private and not planned.posts and "1. Attack Guard" in planned.text
    await table.restart()
    assert "Take that" not in await table.export("Lucius", format="json")
    chain = await table.type("Lucius", "wait", rest_of_round=True)
    assert chain.text.index("Lucius") < chain.text.index("Mira attacks Guard") < chain.text.index("“Take that!”")
    assert len(chain.posts) == 1


async def test_a_wound_stops_a_plan_until_its_owner_says_go_on(table):
    await table.seat("invincibles", DUEL)
    await table.type("Mira", "plan attack", target="Lucius")
    await table.type("GM", "adjust", who="Mira", hp="-1")
    turn = await table.type("Lucius", "wait", rest_of_round=True)
    assert turn.pings == {"Mira"} and "plan" not in turn.text
    picker = await table.tap("Mira", "Attack")
    assert "A wound has come" in picker.text
    assert "Mira attacks Lucius" in (await table.tap("Mira", "Go on", picker)).posts[0].text


async def test_a_plan_can_go_on_regardless_of_wounds(table):
    await table.seat("invincibles", DUEL)
    await table.type("Mira", "plan attack", target="Lucius", regardless=True)
    await table.type("GM", "adjust", who="Mira", hp="-1")
    assert "Mira attacks" in (await table.type("Lucius", "wait", rest_of_round=True)).text


async def test_a_plan_stops_when_its_target_is_down_and_picks_no_other(table):
    await table.seat("invincibles", DUEL, {"A": GUARD, "B": GUARD})
    await table.type("Mira", "plan attack", target="A")
    await table.type("GM", "adjust", who="A", hp="0")
    assert (await table.type("Lucius", "wait", rest_of_round=True)).pings == {"Mira"}
    status = await table.type("Mira", "status")
    assert "A is out of the fight" in status.text and "Go on with the plan" in status.buttons


async def test_a_plan_stops_when_it_is_no_longer_legal(table):
    await table.seat("cthulhu", *SYSTEMS["cthulhu"])
    await table.type("Mira", "plan attack", target="Guard", weapon="Thompson")
    assert (await table.type("Lucius", "wait")).pings == {"Mira"}
    assert "Thompson is not drawn" in (await table.type("Mira", "plan show")).text


async def test_a_planned_draw_is_followed_by_a_shot_with_that_gun(table):
    await table.seat("cthulhu", *SYSTEMS["cthulhu"])
    await table.type("Mira", "plan ready", weapon="Thompson")
    await table.type("Mira", "plan attack", target="Guard")
    await table.type("Lucius", "wait")
    assert "Mira attacks Guard with Thompson" in (await table.type("GM", "newround", force=True)).text


async def test_the_gm_plans_for_all_npcs_in_two_taps(table):
    await table.seat("invincibles", DUEL, dict.fromkeys("ABCD", GUARD))
    panel = await table.tap("GM", "All attack", await table.tap("GM", "Plan"))
    assert panel.text.count("Attack Lucius") == panel.text.count("Attack Mira") == 2
    panel = await table.tap("GM", "Mira", await table.tap("GM", "^C$", panel))
    assert "2. Attack Mira" in panel.text and "\nA\n" not in panel.text
    assert "no plan" in (await table.tap("GM", "Clear", panel)).text
    assert "whoever plays A" in (await table.type("Mira", "plan show", as_="A")).text


async def test_a_plan_has_a_stated_length(table):
    await table.seat("invincibles", DUEL)
    answers = [await table.type("Mira", "plan wait") for _ in range(6)]
    assert "5. Wait" in answers[4].text and "holds 5 actions" in answers[5].text


async def test_a_long_chain_stops_at_its_bound_with_one_ping_and_a_continue_button(table):
    await table.seat(
        "invincibles", {"Mira": SLOW.replace("500", "9000")}, {f"Ogre {n}": BRUTE for n in range(4)}, begin=False
    )
    await table.type("Mira", "defence", mode="take")
    for _ in range(5):
        await table.type("GM", "plan attack", target="Mira", as_="*", say="Raaah! " * 60)
    await table.type("GM", "fight gm", user=table.person("Co"))
    table.dice.faces = [5] * 10
    chain = await table.type("GM", "newround")
    assert sum(post.text.count("attacks Mira") for post in chain.posts) == LONGEST_CHAIN // 2
    assert len(chain.posts) > 1
    assert [post.pings for post in chain.posts] == [*(set() for _ in chain.posts[1:]), {"Co"}]
    assert "Only this fight's GM" in (await table.tap("Mira", "Continue")).text
    rest = await table.tap("Co", "Continue")
    assert sum(post.text.count("attacks Mira") for post in rest.posts) == 20 - LONGEST_CHAIN // 2


async def test_an_automatic_round_in_which_nobody_can_act_waits_for_the_gm(table):
    await table.seat("invincibles", DUEL)
    await table.type("GM", "fight settings", auto_rounds=True)
    await table.type("Lucius", "wait", rest_of_round=True)
    assert "Round 2" in (await table.type("Mira", "wait", rest_of_round=True)).text
    await table.type("Lucius", "act", what="Naps", cost=999)
    stalled = await table.type("Mira", "act", what="Naps", cost=999)
    assert "Round 3" in stalled.text and "Round 4" not in stalled.text and stalled.pings == {"GM"}
    assert "Round 4" in (await table.tap("GM", "Continue")).text
