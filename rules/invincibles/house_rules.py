"""Where tables read the rules of The Invincibles differently."""

from rules.model.fight import HouseRule

ATTACK_COST = HouseRule("attack-cost", 4, tuple(range(1, 11)))
CAP_DIFFICULTY = HouseRule("cap-difficulty")
EXHAUSTED_DEFEND = HouseRule("exhausted-defend")
ANY_FIRST_DEFENCE_FREE = HouseRule("any-first-defence-free")
PAY_WHEN_ROLLED = HouseRule("pay-when-rolled")
MOVE_COST = HouseRule("move-cost", 4, tuple(range(1, 11)))
COVER_PENALTY = HouseRule("cover-penalty", 2, tuple(range(5)))

HOUSE_RULES = (
    ATTACK_COST,
    CAP_DIFFICULTY,
    EXHAUSTED_DEFEND,
    ANY_FIRST_DEFENCE_FREE,
    PAY_WHEN_ROLLED,
    MOVE_COST,
    COVER_PENALTY,
)
