import pytest

from rules.basics.phrase import term
from tests.rules.cthulhu.cellar import HIT, KNIFE, MISS, REVOLVER, brawl, gather, standoff
from tests.rules.table import refused

THOMPSON = "Thompson 40%"
SHOTGUN = "12-gauge Shotgun 50%"


def chance(gun, **options):
    table = standoff(gun)
    roll = 95 if "Thompson" in gun else 100
    table.attack("Ann", "Bob", dice=(roll,), **options)
    return table.fact("attack-roll", "chance")


@pytest.mark.parametrize(
    ("metres", "expected"), [(0, 90), (4, 90), (5, 45), (15, 45), (16, 22), (30, 22), (31, 11), (46, 5), (999, 1)]
)
def test_the_chance_doubles_at_point_blank_and_halves_with_each_range_past_the_first(metres, expected):
    assert chance(".32 Revolver 45%", distance=metres) == expected


def test_no_distance_is_base_range():
    assert chance(REVOLVER) == 50


@pytest.mark.parametrize(("metres", "dice"), [(1, 4), (10, 4), (11, 2), (20, 2), (21, 1), (50, 1)])
def test_distance_picks_a_shotguns_damage_and_leaves_its_chance(metres, dice):
    table = standoff(SHOTGUN)
    table.attack("Ann", "Bob", distance=metres, dice=(50, *(2,) * dice))
    assert (table.fact("attack-roll", "chance"), table["Bob"].hp) == (50, 99 - 2 * dice)


def test_nothing_is_hit_past_a_shotguns_last_band():
    with refused("out-of-reach", metres=50):
        standoff(SHOTGUN).attack("Ann", "Bob", distance=51)


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ({"burst": 3}, 55),
        ({"burst": 10}, 80),
        ({"burst": 10, "distance": 40}, 40),
        ({"burst": 3, "modifier": -10, "distance": 40}, 22),
        ({"burst": 10, "modifier": -20}, 70),
        ({"burst": 10, "modifier": 10}, 80),
    ],
)
def test_modifiers_come_first_then_the_burst_up_to_double_the_skill_then_distance(options, expected):
    assert chance(THOMPSON, **options) == expected


def test_of_a_bursts_bullets_only_the_first_impales_and_armour_stops_each():
    table = standoff(THOMPSON, "DEX 10, HP 99, Armor 3")
    table.attack("Ann", "Bob", burst=10, dice=(16, 3, 4, 5, 6, 1))
    assert [event.facts["lost"] for event in table.events if event.kind == "harmed"] == [10, 5, 0]
    assert table.ammo("Ann") == 10


def test_a_burst_is_the_rounds_only_attack():
    table = standoff(f"{THOMPSON}, shots 2")
    table.attack("Ann", "Bob", dice=(MISS,))
    with refused("burst-after-shot"):
        table.attack("Ann", "Bob", burst=3)
    table.new_round()
    table.attack("Ann", "Bob", burst=3, dice=(MISS,))
    assert table.awaited == "Bob"


def test_a_burst_needs_its_bullets_and_a_gun_that_can():
    table = standoff(THOMPSON)
    table.adjust("Ann", ammo="4")
    with refused("too-few-bullets", count=4):
        table.attack("Ann", "Bob", burst=5)
    with refused("not-with-weapon"):
        standoff().attack("Ann", "Bob", burst=2)


def test_a_revolver_that_malfunctions_loses_one_cartridge_and_fires_on():
    table = standoff(".32 Revolver 99%, malfunction 96")
    table.attack("Ann", "Bob", dice=(96,))
    assert (table.kinds[-1], table["Bob"].hp, table.ammo("Ann")) == ("misfired", 99, 5)
    table.attack("Ann", "Bob", dice=(95, 1))
    assert table["Bob"].hp == 98


def test_a_jam_takes_its_rounds_and_then_a_weapon_roll():
    table = standoff(THOMPSON)
    table.attack("Ann", "Bob", burst=10, dice=(96, 2))
    assert (table.fact("jammed", "count"), table.ammo("Ann")) == (2, 20)
    for dice in ((), (41,), (40,)):
        table.new_round()
        with refused("gun-jammed"):
            table.attack("Ann", "Bob", "Thompson")
        table.move("unjam", "Ann", dice=dice)
    table.new_round()
    table.attack("Ann", "Bob", dice=(HIT, 1))
    assert table["Bob"].hp == 96


def test_a_jam_is_not_offered_for_clearing_before_round_one():
    table = gather(THOMPSON)
    table.move("ready", "Ann")
    table.adjust("Ann", jammed=True)
    assert "unjam" not in table.verbs("Ann")


def test_hits_and_misses_spend_ammunition_and_an_empty_gun_has_no_more_shots():
    table = standoff()
    table.adjust("Ann", ammo="2")
    table.attack("Ann", "Bob", dice=(MISS,))
    table.attack("Ann", "Bob", dice=(HIT, 1))
    table.move("act", "Bob")
    assert (table.ammo("Ann"), table.awaited) == (0, None)
    table.new_round()
    with refused("gun-empty"):
        table.attack("Ann", "Bob")


@pytest.mark.parametrize(("gun", "left", "loaded"), [(REVOLVER, 0, 2), (REVOLVER, 5, 6), (".45 Automatic", 0, 7)])
def test_a_round_reloads_two_cartridges_or_one_magazine(gun, left, loaded):
    table = gather(gun)
    table.adjust("Ann", ammo=str(left), ready=False)
    table.new_round()
    table.move("reload", "Ann")
    assert (table.ammo("Ann"), table.awaited) == (loaded, "Bob")


@pytest.mark.parametrize(
    ("verb", "code"), [("ready", "already-ready"), ("reload", "gun-full"), ("unjam", "gun-not-jammed")]
)
def test_needless_work_on_a_gun_is_refused(verb, code):
    table = standoff()
    table.move("wait", "Ann")
    with refused(code):
        table.move(verb, "Ann")


def test_gun_work_needs_to_know_its_gun():
    table = brawl(f"{REVOLVER}; {SHOTGUN}; {KNIFE}")
    with refused("which-gun", names=(".32 Revolver", "12-gauge Shotgun")):
        table.move("ready", "Ann")
    with refused("no-gun-in-hand"):
        table.move("reload", "Ann")


def test_the_gm_breaks_and_mends_a_weapon():
    table = brawl()
    table.adjust("Ann", weapon="knife", broken=True)
    assert table.notes("Ann")["note-broken"] == {"weapon": "Fighting Knife"}
    table.adjust("Ann", weapon="knife", broken=False)
    assert "note-broken" not in table.notes("Ann")


def test_adjusting_refuses_a_weapon_that_has_no_part_in_it():
    with refused("option-does-not-apply", options=(term("weapon"),)):
        brawl().adjust("Ann", weapon="knife", hp="-1")
