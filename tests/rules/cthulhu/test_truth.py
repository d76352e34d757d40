"""What is told and shown of a body, a hold and a gun is so."""

import pytest

from tests.rules.cthulhu.cellar import brawl, person
from tests.rules.table import refused


@pytest.mark.parametrize("name", ["Shotgun 40%", "Sawn-off 40%", "12-gauge Shotgun 40%", "Remington 40%, pellets"])
def test_a_shotgun_with_one_band_has_no_point_blank_and_no_reach_beyond_it(name):
    table = brawl(person(15, f"{name}, damage 4D6, range 5, shots 2"))
    table.adjust("Ann", ready=True)
    with refused("out-of-reach", metres=5):
        table.attack("Ann", "Bob", distance=6)
    table.attack("Ann", "Bob", distance=1, dice=(41,))
    assert (table.fact("attack-roll", "chance"), table.fact("attack-roll", "outcome")) == (40, "miss")


def test_shaking_off_one_of_two_holders_is_not_breaking_free():
    table = brawl(cy="")
    for holder in ("Ann", "Bob"):
        table.attack(holder, "Cy", "Grapple", dice=(20,))
        if table.defending:
            table.move("take", "Cy")
    table.move("escape", "Cy", dice=(1,))
    assert table.kinds == ["shook-off"] and table.fact("shook-off", "other") == "Bob"


def test_the_held_are_not_shown_as_parrying():
    table = brawl(parries=True)
    table.attack("Ann", "Bob", "Grapple", dice=(20, 99))
    table.move("take", "Bob")
    table.new_round(force=True)
    assert list(table.notes("Bob")) == ["condition-held"]


def test_first_aid_tells_what_it_has_restored():
    table = brawl()
    table.adjust("Ann", hp="-1")
    table.move("aid", "Ann", dice=(1, 3))
    assert table.fact("healed", "healed") == 1


@pytest.mark.parametrize(("gun", "ammo"), [(".30-06 Rifle", "5"), (".45 Automatic", "1")])
def test_a_gun_that_rests_or_is_empty_is_not_ready(gun, ammo):
    table = brawl(person(15, f"{gun} 50%"))
    table.adjust("Ann", ready=True, ammo=ammo)
    assert table.notes("Ann")["note-gun"]["aimed"]
    table.attack("Ann", "Bob", dice=(90,))
    table.new_round(force=True)
    assert not table.notes("Ann")["note-gun"]["aimed"]


def test_a_condition_that_cannot_be_lifted_is_not_said_to_be():
    table = brawl()
    table.adjust("Bob", hp="0")
    with refused("too-hurt-to-wake"):
        table.adjust("Bob", unconscious=False)
    with refused("not-dead"):
        table.adjust("Bob", dead=False)
