"""An Invincibles fight in which initiative is one die, so that a test can name everyone's AP."""

from rules import NewRound
from tests.rules.table import Table

RATINGS = "OFF 2, DEF 1, RNG 1, Strength 4, Perception 4, Dodge 1, Initiative [1]+0"
FIGHTER = f"{RATINGS}; Sword: skill 2, damage 6/+1; Bow: skill 2, damage 5/+0, ranged"
"""4 dice to strike, 3 to shoot, 3 to parry and 2 to dodge."""
MISS = (1, 1, 1, 1)
ONE_SUCCESS = (8, 1, 1, 1)


class Arena(Table):
    def __init__(self, **house_rules):
        super().__init__("invincibles", **house_rules)

    def begin(self, sheets=None, **aps):
        for name in aps:
            self.join(name, (sheets or {}).get(name, FIGHTER))
        self.new_round(*aps.values())
        return self

    def new_round(self, *rolls, force=False):
        """The lots fall so that whoever joined first wins a tie."""
        self.do(NewRound(force), [die for place, roll in enumerate(rolls) for die in (roll, 1000 - place)])

    def ap(self, name):
        return self[name].state.ap

    def price_of(self, verb, attacker="Ann", defender="Bob"):
        """What the defender pays for stopping one blow."""
        self.adjust(attacker, ap="50")
        self.attack(attacker, defender, "Sword")
        before = self.ap(defender)
        self.move(verb, defender, dice=ONE_SUCCESS + (8,) * (3 if verb == "parry" else 2))
        return before - self.ap(defender)


def duel(ann=FIGHTER, bob=FIGHTER, **house_rules):
    """Ann has 10 AP and the turn, Bob has 5."""
    return Arena(**house_rules).begin({"Ann": ann, "Bob": bob}, Ann=10, Bob=5)
