"""Exact distributions, by playing every possible throw, against icepool as an independent oracle."""

from collections import Counter
from fractions import Fraction
from itertools import product
from random import Random

import pytest
from icepool import d

import rules
from rules import Check, Move, RandomDice
from rules.free_roll import free_roll
from tests.rules.cthulhu.cellar import brawl, standoff
from tests.rules.invincibles.arena import duel


class NeedsDie(Exception):
    pass


class Prefix:
    def __init__(self, faces):
        self.faces = list(faces)

    def roll(self, count, sides):
        if count > len(self.faces):
            raise NeedsDie(count, sides)
        return tuple(self.faces.pop(0) for _ in range(count))


def every_throw(play):
    """The chance of each result of `play(dice)`, whichever dice it comes to ask for."""
    chances, open_ends = Counter(), [((), 1)]
    while open_ends:
        faces, ways = open_ends.pop()
        try:
            chances[play(Prefix(faces))] += Fraction(1, ways)
        except NeedsDie as need:
            count, sides = need.args
            open_ends += [(faces + more, ways * sides**count) for more in product(range(1, sides + 1), repeat=count)]
    return dict(chances)


def exact(die):
    return {outcome: Fraction(ways, die.denominator()) for outcome, ways in die.items() if ways}


def rolled(text, fact):
    return every_throw(lambda dice: free_roll(text, dice)[0].facts[fact])


def damage(table, *moves):
    def play(dice):
        fight = table.fight
        for move in moves:
            if rules.prompt(fight).who == move.who and (move.verb == "attack" or rules.prompt(fight).kind == "defence"):
                fight, _ = rules.apply(fight, move, dice)
        return table["Bob"].hp - fight.combatants["Bob"].hp

    return every_throw(play)


def ten_roll(dice):
    return d(10).pool(dice).expand().map(lambda faces: max(faces) + max(0, faces.count(10) - 1), star=False)


@pytest.mark.parametrize("dice", [1, 2, 3])
def test_ten_rolls(dice):
    assert rolled(f"[{dice}]+2", "total") == exact(ten_roll(dice) + 2)


@pytest.mark.parametrize("difficulty", [2, 6, 8, 10])
def test_pools(difficulty):
    assert rolled(f"3d10>={difficulty}", "successes") == exact(3 @ (d(10) >= difficulty) + 0)


def test_pools_above_ten():
    assert rolled("3d10>=11", "successes") == exact((3 @ (d(10) == 10) - 1).clip(0))


def test_sums():
    assert rolled("2d6-1d4+1", "total") == exact(2 @ d(6) - d(4) + 1)


def test_a_parried_blow_in_the_invincibles():
    table = duel("OFF 1, Initiative [1]+0; Club: damage 1/+1", "DEF 1, Armor 3, Initiative [1]+0; Club: damage 1/+0")
    gets_through = (d(10) >= 8) > (d(10) >= 8)
    expected = gets_through.if_else((ten_roll(2) + 1 - 3).clip(0), 0)
    assert damage(table, Move("attack", "Ann", "Bob"), Move("parry", "Bob")) == exact(expected)


def test_a_stab_with_impale_bonus_and_armour():
    table = brawl("STR 16, SIZ 16; Fighting Knife 54%", "DEX 10, HP 99, Armor 5")
    knife = d(4) + 2
    dealt = d(100).map(lambda roll: 2 @ knife + d(4) if roll <= 10 else knife + d(4) if roll <= 54 else 0)
    assert damage(table, Move("attack", "Ann", "Bob"), Move("take", "Bob")) == exact((dealt - 5).clip(0))


def test_a_burst():
    table = standoff("Thompson 40%, damage 1D2", "DEX 10, HP 99")
    dealt = d(100).map(lambda roll: (d(3) + (roll <= 11)) @ d(2) if roll <= 55 else 0)
    assert damage(table, Move("attack", "Ann", "Bob", options={"burst": 3})) == exact(dealt)


def test_sanity_loss():
    table, check = brawl("POW 12"), Check("Ann", "SAN", loss="1/1D4")
    lost = every_throw(lambda dice: rules.apply(table.fight, check, dice)[1][0].facts["lost"])
    assert lost == exact((d(100) <= 60).if_else(1, d(4)))


def test_each_number_from_the_generator_is_a_different_throw_so_fair_numbers_are_fair_dice():
    class Counting(Random):
        drawn = -1

        def randrange(self, stop):
            assert stop == 6**3
            self.drawn += 1
            return self.drawn

    dice = RandomDice(Counting())
    assert sorted(dice.roll(3, 6) for _ in range(6**3)) == list(product(range(1, 7), repeat=3))
