import pytest

import rules
from rules import Reveal
from rules.model.actions import Place, SetMap
from tests.rules.invincibles.arena import FIGHTER, Arena
from tests.rules.maps.grounds import go, ground, on_map, paint, where
from tests.rules.table import refused, sheet_of


def party(**places):
    table = Arena()
    table.join("Ann", FIGHTER)
    table.npc("Guard", FIGHTER)
    table.npc("Lurker", FIGHTER, hidden=True)
    return on_map(table, **places)


def test_the_sides_face_each_other_abreast_and_later_arrivals_join_their_own():
    table = party()
    table.join("Bob", FIGHTER)
    table.npc("Guard", FIGHTER)
    assert [where(table, name) for name in ("Ann", "Bob", "Guard", "Guard 2")] == ["D5 e", "D4 e", "I5 w", "I4 w"]
    assert where(table, "Lurker") == "I4 w", "It has not changed where a newcomer stands."


def test_whoever_appears_or_wakes_on_a_taken_square_gets_the_nearest_free_one_on_that_side_of_a_wall():
    table = party(rows=".#... .#... .#... .....", Ann="A3", Guard="A2", Lurker="A1")
    table.new_round(10, 1)
    table.adjust("Guard", hp="0")
    go(table, "Ann", "A2")
    table.adjust("Guard", hp="1")
    assert (where(table, "Ann"), where(table, "Guard")) == ("A2 n", "A1 n")
    table.do(Reveal("Lurker"), (1, 1))
    assert (where(table, "Guard"), where(table, "Lurker")) == ("A1 n", "A3 n")


def test_whoever_is_painted_over_steps_aside():
    table = party(Ann="A1", Guard="E5", Lurker="A9")
    paint(table, "wall", "A1", "B1", "A9", "B9")
    assert (where(table, "Ann"), where(table, "Lurker")) == ("A2 n", "A8 n")


def test_the_gm_places_several_around_a_square_and_one_behind_somebody():
    table = party(Ann="E5 e")
    with refused("square-taken"):
        table.do(Place(("Guard",), "E5"))
    table.do(Place(("Lurker",), "behind ann"))
    assert (where(table, "Lurker"), table.heard) == ("D5 e", {})
    table.do(Place(("Lurker", "Guard"), "A1", 4))
    assert (where(table, "Guard"), where(table, "Lurker")) == ("A1 s", "B1 s")


def test_a_map_must_have_room_for_those_in_plain_view_and_for_them_alone():
    table = party(rows="### ..# ###")
    with refused("map-full"):
        table.join("Bob", FIGHTER)
    with refused("map-full"):
        paint(table, "wall", "A2")


def test_a_hidden_npc_is_on_the_gms_map_alone_and_takes_no_label_from_anyone():
    table = party()
    table.join("Lucius", FIGHTER)
    table.npc("Ghoul", FIGHTER, count=2)
    table.npc("Guard", FIGHTER)
    public, secret = (rules.view(table.fight, secrets=each).map.tokens for each in (False, True))
    assert [token.label for token in secret] == ["An", "Gu", "Lu", "1g", "2g", "2gu", "Lr"] and public == secret[:-1]


def test_removing_the_map_leaves_nothing_of_it():
    table, plain = party(), Arena()
    table.do(SetMap(None))
    assert table.fight.map is plain.fight.map and rules.view(table.fight).map is None
    with refused("no-map"):
        go(table, "Ann", "A1")
    table.do(SetMap(ground()))
    assert where(table, "Ann") == "D5 e"


@pytest.mark.parametrize(
    ("system", "text", "reaches"),
    [
        (
            "invincibles",
            "Initiative [1]+0, Move 10 m, Reach 3; Pike: damage 6/+1, reach 4m; Club: damage 2/+0",
            (3, 4, 0),
        ),
        (
            "invincibles",
            "Initiative [1]+0, Bewegung 6; Pike: Schaden 6/+1, Nahreichweite 4; Keule: Schaden 2/+0",
            (0, 4, 0),
        ),
        ("cthulhu", "DEX 9, HP 20\nTentacle 50%, damage 1D6, reach 6 yards\nBite 30%, damage 1D4\nReach 3", (3, 6, 0)),
    ],
)
def test_a_sheet_has_the_reach_of_a_creature_or_a_weapon_and_reads_back(system, text, reaches):
    sheet = sheet_of(system, text)
    assert (sheet.reach, *(weapon.reach for weapon in sheet.weapons)) == reaches
    assert sheet_of(system, rules.systems.SYSTEMS[system].write_sheet(sheet)) == sheet
