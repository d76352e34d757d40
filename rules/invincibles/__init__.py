"""The Invincibles: d10 pools and action points. This package is a `rules.system.System`."""

from rules.invincibles.attack import settle, vet
from rules.invincibles.board import heading, standings
from rules.invincibles.checks import check, check_names, free_roll
from rules.invincibles.house_rules import HOUSE_RULES
from rules.invincibles.moves import DEFENCE_CAPS, VERBS, choices, staples
from rules.invincibles.order import enter, has_turn_to_come, open_round, prompt
from rules.invincibles.overrides import CONDITIONS, MODIFIERS, STATS, adjust, scars, with_scars
from rules.invincibles.sheet import GRAMMAR, build_sheet, describe, weapon_names, write_sheet
from rules.invincibles.state import Sheet, State, Turn, is_down

__all__ = [
    "CONDITIONS", "DEFENCE_CAPS", "GRAMMAR", "HOUSE_RULES", "MODIFIERS", "STATS", "VERBS", "Sheet", "State", "Turn",
    "adjust", "build_sheet", "check", "check_names", "choices", "describe", "enter", "free_roll", "has_turn_to_come",
    "heading", "is_down", "open_round", "prompt", "scars", "settle", "standings", "staples", "vet", "weapon_names",
    "with_scars", "write_sheet",
]  # fmt: skip
