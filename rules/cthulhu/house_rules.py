"""Where tables read the rules of Cthulhu differently."""

from rules.model.fight import HouseRule

PARRY_FIRST_HIT = HouseRule("parry-first-hit")
DODGE_AFTER_ATTACK = HouseRule("dodge-after-attack")
DODGE_FIRST_BULLET = HouseRule("dodge-first-bullet")
RUN_UP = HouseRule("run-up", 1)
COVER_HALVES = HouseRule("cover-halves", 1)

HOUSE_RULES = (PARRY_FIRST_HIT, DODGE_AFTER_ATTACK, DODGE_FIRST_BULLET, RUN_UP, COVER_HALVES)
