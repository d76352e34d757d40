"""A command or a tap does what its sender meant, or nothing."""

import pytest

from tests.bot.cast import DUEL, FAST, GUARD, SLOW, SYSTEMS, as_of


async def test_a_gm_acts_for_a_player_only_when_asking_to(table):
    await table.seat("invincibles", DUEL, {"Guard": GUARD})
    before = as_of(await table.state())
    refused = await table.type("GM", "attack", target="Mira")
    assert refused.private and "waiting for Lucius" in refused.text and as_of(await table.state()) == before
    assert "The GM acts for Lucius" in (await table.tap("GM", "^Wait", refused)).posts[0].text


async def test_a_second_character_neither_joins_nor_leaves_unnamed(table):
    await table.seat("invincibles", DUEL, {"Guard": GUARD}, begin=False)
    lobby = table.last
    await table.type("Lucius", "character create", name="Twin", sheet=SLOW)
    await table.type("GM", "newround")
    for asked in (await table.tap("Lucius", "Join", lobby), await table.type("Lucius", "join")):
        assert asked.private and not asked.posts and "already, with Lucius" in asked.text
    assert "Twin joins" in (await table.tap("Lucius", "Twin", asked)).posts[0].text
    for who in ("Lucius", "GM"):
        assert "For whom?" in (await table.type(who, "leave")).text


async def test_an_old_end_button_does_not_end_a_later_victory(table):
    await table.seat("invincibles", DUEL, {"Guard": GUARD})
    (first,) = (await table.type("GM", "adjust", who="Guard", hp="0")).posts
    await table.type("GM", "npc add", name="Boss", sheet=GUARD)
    await table.type("Lucius", "wait")
    await table.type("GM", "adjust", who="Boss", hp="0")
    stale = await table.tap("GM", "End fight", first)
    assert "out of date" in stale.text
    assert "The fight is over" in (await table.tap("GM", "End fight", stale)).posts[0].text


async def test_an_old_button_says_that_its_fight_is_over(table):
    opened = await table.seat("invincibles", DUEL)
    await table.type("GM", "fight end")
    for label in ("Attack", "Plan", "Status"):
        assert "fight is over" in (await table.tap("Lucius", label, opened)).text
    await table.seat("invincibles", DUEL)
    assert "fight is over" in (await table.tap("Lucius", "Attack", opened)).text


async def test_a_price_that_has_changed_is_not_charged(table):
    await table.seat("invincibles", DUEL, {"Guard": GUARD})
    picker = await table.tap("Lucius", "Attack")
    await table.type("GM", "fight settings", setting="attack-cost", value="7")
    stale = await table.tap("Lucius", "Guard", picker)
    assert "out of date" in stale.text and not stale.posts and "Attack (7 AP)" in stale.buttons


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


async def test_names_with_one_checksum_are_told_apart(table):
    await table.seat("invincibles", {"Lucius": FAST}, {"plumless": GUARD, "buckeroo": GUARD})
    (post,) = (await table.tap("Lucius", "buckeroo", await table.tap("Lucius", "Attack"))).posts
    assert "Lucius attacks buckeroo" in post.text


async def test_a_bare_parry_is_the_free_one_and_the_blue_button_the_best(table):
    karate = f"{SLOW.replace('Dodge 2', 'Dodge 9')}; Karate: skill 5, damage 3/+0, unarmed parry"
    await table.seat("invincibles", {"Lucius": FAST, "Mira": karate})
    prompt = await table.type("Lucius", "attack", target="Mira")
    assert prompt.blue == ["Dodge (1 AP)"]
    table.dice.faces = [10] * 8
    assert "Mira parries (free), 7 dice" in (await table.type("Mira", "parry")).text


async def test_a_mention_stands_for_that_persons_character(table):
    await table.seat("invincibles", DUEL)
    mira, stranger = table.person("Mira").mention, table.person("Stranger").mention
    assert "plays nobody" in (await table.type("Lucius", "attack", target=stranger)).text
    assert "Attack Lucius" in (await table.type("Mira", "plan attack", target=table.person("Lucius").mention)).text
    attacked = await table.type("Lucius", "attack", target=mira, say=f"Yield, {mira}!")
    assert "Lucius attacks Mira" in attacked.text and "Yield, Mira!" in attacked.text
    assert "HP 500 → 499" in (await table.type("GM", "adjust", who=mira, hp="-1")).text
    assert "📜 Mira" in (await table.type("GM", "character show", name=mira)).text


@pytest.mark.parametrize("language", ["en-US", "de"])
@pytest.mark.parametrize("system", SYSTEMS)
async def test_a_suggestions_label_is_taken_for_its_value(table, system, language):
    table.locales["GM"] = language
    await table.seat(system, *SYSTEMS[system])
    await table.type("GM", "npc add", name="Guard", count=2)
    _, *settings = await table.suggest("GM", "fight settings", "setting")
    for label in settings:
        assert f"⚙️ {label}:" in (await table.type("GM", "fight settings", setting=label, value="1")).text
    for label in await table.suggest("GM", "adjust", "who"):
        assert (await table.type("GM", "adjust", who=label, hp="-1")).posts, label
    for label in await table.suggest("GM", "defence", "as"):
        assert (await table.type("GM", "defence", mode="take", as_=label)).buttons, label


@pytest.mark.parametrize("how", ["locked", "paused"])
@pytest.mark.parametrize("first", ["Lucius", "Mira"])
async def test_both_parties_to_an_attack_can_leave_a_channel_that_is_out_of_reach(table, how, first):
    await table.seat("invincibles", DUEL)
    await table.type("Lucius", "attack", target="Mira")
    if how == "paused":
        await table.type("GM", "fight pause")
    lost = table.move_to_new_channel()
    table.fail(f"/channels/{lost.id}/messages", 403, 160005, times=None)
    await table.type("GM", "fight start", system="invincibles")
    table.dice.faces = [10] * 8 + [1] * 7
    for who in sorted(DUEL, key=first.__ne__):
        assert f"{who} leaves" in (await table.type(who, "leave", as_=who)).text
        assert f"{who} joins" in (await table.type(who, "join")).text
    assert ((await table.state())["of"]["Mira"]["hp"] < 500) == (first == "Mira"), "leaving escapes no blow"


@pytest.mark.logs_error
async def test_a_character_can_leave_a_damaged_fight(table):
    await table.seat("invincibles", DUEL)
    await table.bot.database.write(lambda db: db.execute("UPDATE fights SET state = x'00'"))
    assert "is damaged" in (await table.type("Mira", "wait")).text
    assert "Mira leaves" in (await table.type("Mira", "leave", as_="Mira")).text
    assert "in a fight" not in (await table.type("Mira", "character list")).text


async def test_a_gm_replaces_a_players_sheet_only_by_name(table):
    await table.seat("invincibles", {"Lucius": FAST})
    assert "Add `name:`" in (await table.type("GM", "character edit", sheet=SLOW)).text
    assert "Bow" in (await table.type("Lucius", "character show")).text
