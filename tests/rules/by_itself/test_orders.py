"""An order that passes its review can be carried out, in whatever state random play has left."""

from random import Random

import pytest

import rules
from rules import RandomDice, orders, referee
from rules.basics.structs import replace
from rules.orders import Order
from tests.rules.random_play import SHEETS, random_play


@pytest.mark.parametrize("system", SHEETS)
def test_an_order_that_still_runs_is_never_refused(system):
    verbs, stopped = set(), 0
    for seed in range(8):
        random, given = Random(seed), {}
        for _, _, fight, _ in random_play(system, seed):
            given = {name: order for name, order in given.items() if name in fight.combatants}
            for name in fight.combatants.keys() - given.keys() if fight.round else ():
                if choices := referee.choices_ahead(fight, name):
                    choice = Random(f"{name} {seed} {len(verbs)} {stopped}").choice(choices)
                    move = replace(choice.move, target=min(choice.targets, default=""))
                    given[name] = orders.confirmed(fight, name, Order(moves=(move,), regardless=True))
            prompt = rules.prompt(fight)
            if prompt and prompt.kind == "turn" and (order := given.pop(prompt.who, None)):
                if (order := orders.reviewed(fight, prompt.who, order)).halted:
                    stopped += 1
                    continue
                try:
                    move, _ = orders.follow(fight, order)
                except rules.Refusal as refusal:
                    # Whether there is a way is looked at only when the turn comes.
                    assert refusal.code in ("no-way", "way-blocked")
                    continue
                rules.apply(fight, move, RandomDice(random))
                verbs.add(move.verb)
    assert stopped and verbs >= {"attack", "act", "wait"}
