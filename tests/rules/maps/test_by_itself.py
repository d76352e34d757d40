"""Orders and tactics on a map."""

from random import Random

import pytest

import rules
from rules import AddNpcs, Join, Move, RandomDice, orders, tactics
from rules.ground.layouts import LAYOUTS, built_in, laid_out
from rules.model.actions import SetMap
from rules.model.fight import Tactic
from rules.orders import Order
from tests.rules.invincibles.arena import FIGHTER, RATINGS, Arena
from tests.rules.maps.grounds import OPEN, on_map, paint, where
from tests.rules.random_play import SHEETS
from tests.rules.table import sheet_of

SWORDSMAN, BOWMAN = f"{RATINGS}; Sword: skill 2, damage 6/+1", f"{RATINGS}; Bow: skill 2, damage 5/+0, ranged"
MAZE = "........ ######.# ........ .####### ........ #######. ........"


def scene(guard, ally=False, **places):
    """The guard has 10 AP and the turn."""
    table = Arena()
    table.npc("Guard", guard)
    table.join("Ann", FIGHTER)
    if "Bob" in places:
        table.npc("Bob", FIGHTER, side="foes" if ally else "players")
    on_map(table, **places)
    table.new_round(10, 1, *[1] * ("Bob" in places))
    return table


def decided(table, name="nearest", flees=False):
    return tactics.decide(table.fight, "Guard", Tactic(name, flees))


def test_nearest_goes_for_the_closest_and_round_the_flank_of_one_who_is_engaged():
    table = scene(SWORDSMAN, Guard="H5", Ann="A1", Bob="L9")
    assert decided(table).target == "Bob"
    table = scene(SWORDSMAN, ally=True, Guard="G4", Ann="E5 n", Bob="E4 s")
    table.do(decided(table))
    assert where(table, "Guard") == "E6 n" and decided(table).verb == "attack"


def test_hold_never_moves_and_strikes_back_with_what_reaches():
    for sheet, verb in ((SWORDSMAN, "wait"), (FIGHTER, "attack")):
        table = scene(sheet, Guard="A1", Ann="E1")
        table.adjust("Ann", ap="11")
        table.attack("Ann", "Guard", "Bow", (1, 1, 1))
        assert decided(table, "hold").verb == verb


def test_a_shooter_looks_for_a_line_and_does_not_close_in():
    table = scene(BOWMAN, Guard="A5", Ann="G5")
    paint(table, "wall", "B5")
    table.do(decided(table))
    assert where(table, "Guard") in ("A4 e", "A6 e") and decided(table).verb == "attack"


def test_a_shooter_steps_back_once_between_two_shots():
    table = scene(BOWMAN, Guard="F5", Ann="G5")
    table.adjust("Ann", ap="6")
    assert decided(table).verb == "attack", "She would be back before the shot."
    table.adjust("Ann", ap="5")
    table.do(decided(table))
    assert table.fight.map.metres(table["Guard"].at, table["Ann"].at) >= 10
    table.do(rules.model.actions.Place(("Ann",), "Guard"))
    assert decided(table).verb == "attack"


def test_whoever_flees_runs_for_the_edge_and_fights_on_if_there_is_no_way_out():
    table = scene(SWORDSMAN, rows="#### #..# #..# ####", Guard="B2", Ann="C2")
    table.adjust("Guard", hp="3")
    assert decided(table, flees=True).verb == "attack"
    paint(table, "open", "A2")
    table.do(decided(table, flees=True))
    assert rules.view(table.fight).beaten == "foes"


def test_a_foe_in_the_doorway_is_fought_in_place_of_the_one_behind():
    table = scene(SWORDSMAN, rows="..#.. ..... ..#..", Guard="B2", Bob="C2", Ann="E2")
    table.adjust("Ann", hp="1")
    assert decided(table, "weakest").target == "Bob"
    attack = Move("attack", "Guard", "Ann", "Sword")
    assert orders.follow(table.fight, Order(lasting=attack, then_next=True))[0].target == "Bob"
    with pytest.raises(rules.Refusal, match="way-blocked"):
        orders.follow(table.fight, Order(lasting=attack))


def test_a_planned_move_goes_on_until_it_arrives_and_tells_its_words_once():
    table = scene(SWORDSMAN, Guard="A1", Ann="A9")
    order, said = Order(moves=(rules.referee.validate(table.fight, Move("move", "Guard", to="K1", say="Hey")),)), []
    while order.runs:
        move, order = orders.follow(table.fight, order)
        table.do(move)
        said.append(move.say)
    assert (where(table, "Guard"), said) == ("K1 e", ["Hey", "", ""])


@pytest.mark.parametrize("system", SHEETS)
@pytest.mark.parametrize("layout", [*LAYOUTS, "maze"])
def test_nobody_gets_stuck_for_ever(system, layout):
    for seed in range(4):
        random = Random(f"{layout} {seed}")
        dice, fight = RandomDice(random), rules.new_fight(system)
        armed = [sheet_of(system, text) for text in SHEETS[system][:3]]
        rows = tuple(MAZE.split()) if layout == "maze" else built_in(layout, random.choice((8, 16, 30)), 12)
        actions = [Join(f"Hero {number}", random.choice(armed), 1) for number in range(random.choice((1, 5)))]
        tactic = Tactic("hold" if seed % 2 else "weakest")
        actions += [AddNpcs("Foe", random.choice(armed), random.choice((1, 7)), tactic=tactic)]
        for action in (*actions, SetMap(laid_out(rows, random.choice((1, 2, 10)), 50))):
            fight, _ = rules.apply(fight, action, dice)
        fight, _ = rules.play_to_end(fight, dice, 200)
        assert rules.view(fight).beaten, seed


@pytest.mark.parametrize(
    ("sheet", "rows", "scale", "places"),
    [
        (SWORDSMAN, "." * 16 + " " + "#" * 15 + ". " + "." * 16 + " ." + "#" * 15 + " " + "." * 16, 2, "G3 E1 L5"),
        (BOWMAN.replace("Perception 4", "Perception 2"), OPEN, 10, "E4 E5 L9"),
        (BOWMAN.replace("Perception 4", "Perception 1"), OPEN, 5, "A1 H5 L9"),
        (SWORDSMAN, " ".join(["..o........."] * 9), 2, "D5 B5 L5"),
    ],
    ids=["between two ways", "large squares", "poor eyes", "beyond a fence"],
)
def test_a_tactic_comes_to_blows_with_foes_who_stay_put(sheet, rows, scale, places):
    table = scene(sheet, rows=rows, scale=scale, **dict(zip(("Guard", "Ann", "Bob"), places.split(), strict=True)))
    table.adjust("Guard", ap="200")
    for _ in range(20):
        if (move := decided(table)).verb != "move":
            break
        table.do(move)
    assert move.verb == "attack"
