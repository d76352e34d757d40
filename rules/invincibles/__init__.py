"""The Invincibles: d10 pools and action points. This package is a `rules.model.system.System`."""

from rules.invincibles.attack import settle
from rules.invincibles.checks import CHECK_OPTIONS, check, check_names, free_roll
from rules.invincibles.display import heading, rows
from rules.invincibles.house_rules import HOUSE_RULES
from rules.invincibles.orders import best_move, can_flee, check_order, dying, toward
from rules.invincibles.overrides import CONDITIONS, HEALING, MODIFIERS, STATS, adjust, losses_of, with_losses
from rules.invincibles.sheet import GRAMMAR, build_sheet, describe, weapon_names, write_sheet
from rules.invincibles.state import Sheet, State, Turn, is_down
from rules.invincibles.turn_order import enter, has_turn_to_come, open_round, prompt
from rules.invincibles.verbs import DEFENCE_CAPS, DEFENDS_OFTEN, VERBS, choices, choices_ahead, public_choices, validate

__all__ = [
    "CHECK_OPTIONS",
    "CONDITIONS",
    "DEFENCE_CAPS",
    "DEFENDS_OFTEN",
    "GRAMMAR",
    "HEALING",
    "HOUSE_RULES",
    "MODIFIERS",
    "STATS",
    "VERBS",
    "Sheet",
    "State",
    "Turn",
    "adjust",
    "best_move",
    "build_sheet",
    "can_flee",
    "check",
    "check_names",
    "check_order",
    "choices",
    "choices_ahead",
    "describe",
    "dying",
    "enter",
    "free_roll",
    "has_turn_to_come",
    "heading",
    "is_down",
    "losses_of",
    "open_round",
    "prompt",
    "public_choices",
    "rows",
    "settle",
    "toward",
    "validate",
    "weapon_names",
    "with_losses",
    "write_sheet",
]
