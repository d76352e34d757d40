"""Where tables read the rules of Cthulhu differently."""

from rules.model.fight import HouseRule

PARRY_FIRST_HIT = HouseRule("parry-first-hit")
DODGE_AFTER_ATTACK = HouseRule("dodge-after-attack")
DODGE_FIRST_BULLET = HouseRule("dodge-first-bullet")

HOUSE_RULES = (PARRY_FIRST_HIT, DODGE_AFTER_ATTACK, DODGE_FIRST_BULLET)
