"""Cthulhu, 5th and 6th edition: percentile skills and DEX order. This package is a `rules.system.System`."""

from rules.cthulhu.arsenal import weapon_names
from rules.cthulhu.board import heading, standings
from rules.cthulhu.checks import check, check_names, free_roll
from rules.cthulhu.grammar import GRAMMAR
from rules.cthulhu.house_rules import HOUSE_RULES
from rules.cthulhu.moves import DEFENCE_CAPS, VERBS, vet
from rules.cthulhu.offers import choices, staples
from rules.cthulhu.order import has_turn_to_come, prompt
from rules.cthulhu.overrides import CONDITIONS, MODIFIERS, STATS, adjust, scars, with_scars
from rules.cthulhu.rounds import enter, open_round, settle
from rules.cthulhu.sheet import build_sheet, describe, write_sheet
from rules.cthulhu.state import Sheet, State, Turn, is_down

__all__ = [
    "CONDITIONS", "DEFENCE_CAPS", "GRAMMAR", "HOUSE_RULES", "MODIFIERS", "STATS", "VERBS", "Sheet", "State", "Turn",
    "adjust", "build_sheet", "check", "check_names", "choices", "describe", "enter", "free_roll", "has_turn_to_come",
    "heading", "is_down", "open_round", "prompt", "scars", "settle", "standings", "staples", "vet", "weapon_names",
    "with_scars", "write_sheet",
]  # fmt: skip
