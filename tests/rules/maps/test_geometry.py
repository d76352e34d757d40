"""Squares, sight and ways, held against slow and obvious ways of working them out."""

import heapq
from fractions import Fraction
from itertools import pairwise, product
from math import dist
from random import Random

import pytest

from rules.ground.map import Map
from rules.ground.sight import has_cover, in_sight, is_next_to
from rules.ground.squares import STEPS, arc, areas_named, square_name, square_named
from rules.ground.walks import Walks, as_set
from tests.rules.maps.grounds import ground
from tests.rules.table import refused

at = square_named


def random_map(seed):
    random = Random(seed)
    width, height = random.choice([(7, 6), (9, 9), (50, 3), (3, 50)])
    rows = tuple("".join(random.choices(".#o", (8, 2, 1), k=width)) for _ in range(height))
    return Map(rows, ((0, 0), (0, 0))), random


def test_squares_are_named_by_column_and_row():
    assert [square_name(each) for each in ((0, 0), (25, 9), (26, 0), (49, 49))] == ["A1", "Z10", "AA1", "AX50"]
    assert [at(each) for each in ("e5", " E 5", "ax50", "5E", "Eve")] == [(4, 4), (4, 4), (49, 49), None, None]


@pytest.mark.parametrize("typed", ["D4-D9, F2", "d4 – d9;f2", "D4:D9 F2", "D4 bis D9,F2,", "d4 to d9\nf2"])
def test_areas_are_read_as_people_type_them(typed):
    assert areas_named(typed) == [(at("D4"), at("D9")), (at("F2"), at("F2"))]


@pytest.mark.parametrize("typed", ["", "D4-", "D4-9", "the door"])
def test_other_text_is_no_area(typed):
    with refused("bad-squares"):
        areas_named(typed)


def test_distance_is_the_straight_line_to_the_nearest_metre():
    assert [ground().metres(at("A1"), at(each)) for each in ("D5", "B2", "C3", "A1")] == [10, 3, 6, 0]


def test_an_arc_is_twice_the_angle():
    assert [arc(at("E5"), 0, at(each)) for each in ("E4", "F4", "F5", "F6", "E6", "D6")] == [0, 90, 180, 270, 360, 270]


def test_a_line_may_graze_one_wall_but_not_pass_between_two_and_a_blow_may_do_neither():
    one, two = ground(".#. ... ..."), ground(".#. #.. ...")
    assert [(in_sight(each, at("A1"), at("B2")), is_next_to(each, at("A1"), at("B2"))) for each in (one, two)] == [
        (True, False),
        (False, False),
    ]


def test_cover_counts_only_on_the_line_and_next_to_the_target():
    crate = ground("..... ..o.. .....")
    assert [has_cover(crate, at(target), at("A2")) for target in ("D2", "E2", "B2", "C1")] == [
        True,
        False,
        False,
        False,
    ]


def crosses(one, other, square):
    """Whether the line has a point inside the square, by clipping it to the square in exact numbers."""
    low, high = Fraction(0), Fraction(1)
    for start, end, middle in zip(one, other, square, strict=True):
        if start == end:
            if start != middle:
                return False
        else:
            first, last = sorted(Fraction(2 * (middle - start) + side, 2 * (end - start)) for side in (-1, 1))
            low, high = max(low, first), min(high, last)
    return low < high


@pytest.mark.parametrize("seed", range(12))
def test_sight_is_mutual_and_no_line_crosses_a_wall(seed):
    floor, random = random_map(seed)
    squares, walls, blocked = list(floor.squares(".")), list(floor.squares("#")), 0
    for one, other in (random.sample(squares, 2) for _ in range(60)):
        assert in_sight(floor, one, other) == in_sight(floor, other, one)
        if any(crosses(one, other, wall) for wall in walls):
            blocked += 1
            assert not in_sight(floor, one, other)
        elif not in_sight(floor, one, other):
            touching = [(a, b) for a, b in product(walls, walls) if abs(a[0] - b[0]) == abs(a[1] - b[1]) == 1]
            corners = [((a[0] + b[0]) / 2, (a[1] + b[1]) / 2) for a, b in touching]
            assert any(dist(one, each) + dist(each, other) == pytest.approx(dist(one, other)) for each in corners)
    assert blocked


def may_step(floor, one, other):
    corners = ((one[0], other[1]), (other[0], one[1]))
    return floor.is_open(other) and dist(one, other) < 1.5 and all(floor.terrain(each) != "#" for each in corners)


def shortest(floor, start, blocked):
    lengths, queue = {}, [(0, start)]
    while queue:
        length, square = heapq.heappop(queue)
        if lengths.setdefault(square, length) == length:
            for each in ((square[0] + across, square[1] + down) for across, down in STEPS):
                if each not in lengths and each not in blocked and may_step(floor, square, each):
                    heapq.heappush(queue, (length + dist(square, each), each))
    return lengths


@pytest.mark.parametrize("seed", range(20))
def test_every_way_is_found_and_is_the_shortest_and_none_crosses_a_wall(seed):
    floor, random = random_map(seed)
    start, *blocked = random.sample(list(floor.squares(".")), 4)
    walks, lengths = Walks(floor, start, as_set(blocked)), shortest(floor, start, blocked)
    for goal in floor.squares("."):
        path = walks.to_nearest(as_set([goal]))
        assert bool(path) == (goal in lengths)
        if path:
            assert (path[0], path[-1]) == (start, goal) and set(path).isdisjoint(blocked)
            assert all(may_step(floor, *step) for step in pairwise(path))
            assert sum(dist(*step) for step in pairwise(path)) == pytest.approx(lengths[goal], rel=0.011)
