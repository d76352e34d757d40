import pytest

from rules.model.actions import Place
from tests.rules.cthulhu.cellar import HIT, KNIFE, MISS, Cellar, person
from tests.rules.maps.grounds import go, on_map, paint, where
from tests.rules.table import refused

HALL = ("." * 30,) * 3
GUNMAN = person(14, ".38 Revolver 50%")


def fight(ann, bob="DEX 10, HP 99", ready=False, rules=None, **places):
    table = Cellar(**(rules or {}))
    table.join("Ann", ann)
    table.npc("Bob", bob)
    table.no_parries()
    on_map(table, HALL, **places)
    if ready:
        table.move("ready", "Ann")
    table.new_round()
    return table


@pytest.mark.parametrize(("square", "metres", "chance"), [("C1", 4, 100), ("H1", 14, 50), ("I1", 16, 25)])
def test_the_investigator_of_the_worked_example(square, metres, chance):
    table = fight(GUNMAN, ready=True, Ann="A1", Bob=square)
    table.attack("Ann", "Bob", dice=(100,))
    assert (table.fact("attacked", "metres"), table.fact("attack-roll", "chance")) == (metres, chance)


@pytest.mark.parametrize(("halves", "steps"), [(1, [25, 12]), (0, [25])])
def test_cover_halves_the_chance_after_distance_and_each_step_is_told(halves, steps):
    table = fight(GUNMAN, ready=True, rules={"cover_halves": halves}, Ann="A1", Bob="I1")
    paint(table, "cover", "H1")
    table.attack("Ann", "Bob", dice=(MISS,))
    assert [each.facts["chance"] for each in table.fact("chance", "steps")] == steps
    assert table.fact("attack-roll", "chance") == steps[-1]


def test_a_shotgun_takes_its_band_from_the_map_and_hits_nothing_beyond_the_last():
    table = fight(person(14, "12-gauge Shotgun 50%"), ready=True, Ann="A1", Bob="I1")
    table.attack("Ann", "Bob", dice=(HIT, 1, 1))
    assert table.fact("damage-roll", "notation") == "2D6"
    table = fight(person(14, "12-gauge Shotgun 50%"), ready=True, Ann="A1", Bob="AD1")
    assert table.phase == 2, "Nobody is asked for an aimed shot that they cannot make."
    with refused("out-of-reach"):
        table.attack("Ann", "Bob")


@pytest.mark.parametrize(("move", "ends"), [("", "M1 e"), ("Move 4", "G1 e")])
def test_a_move_is_the_rounds_action_and_goes_three_times_move(move, ends):
    table = fight(person(14, move), Ann="A1", Bob="A3")
    go(table, "Ann", "Z1")
    assert (where(table, "Ann"), table.awaited) == (ends, "Bob")


def test_a_blow_may_begin_with_move_metres():
    table = fight(person(14, KNIFE), Ann="A1", Bob="F1")
    table.attack("Ann", "Bob", dice=(MISS,))
    assert where(table, "Ann") == "E1 e"
    for too_far in (
        fight(person(14, KNIFE), Ann="A1", Bob="G1"),
        fight(person(14), rules={"run_up": 0}, Ann="A1", Bob="C1"),
    ):
        with refused("too-far"):
            too_far.attack("Ann", "Bob")


def test_a_creatures_reach_is_for_blows_and_not_for_holds():
    table = fight(person(14, "Reach 6, Move 0", KNIFE), Ann="A1", Bob="D1")
    with refused("too-far"):
        table.attack("Ann", "Bob", "Grapple")
    table.attack("Ann", "Bob", dice=(MISS,))
    assert where(table, "Ann") == "A1 e"


def test_the_held_cannot_move_and_a_hold_ends_when_the_two_are_parted():
    table = fight(person(14, "Grapple 50%"), Ann="A1", Bob="B1")
    table.hit("Ann", "Bob", "Grapple")
    for verb in ("Z1", None):
        with refused("is-held"):
            go(table, "Bob", verb) if verb else table.move("flee", "Bob")
    table.do(Place(("Bob",), "F1"))
    go(table, "Bob", "G1")


def test_first_aid_needs_the_next_square():
    table = fight(person(14), Ann="A1", Bob="C1")
    table.adjust("Bob", hp="-1")
    with refused("too-far"):
        table.move("aid", "Ann", "Bob")


def test_nobody_gets_behind_anyone_or_turns_by_themselves():
    table = fight(person(14), Ann="A1", Bob="E1 e")
    with refused("facing-does-not-count"):
        go(table, "Ann", "behind Bob")
    go(table, "Ann", "Bob")
    assert where(table, "Bob") == "E1 e"
