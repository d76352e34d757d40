"""The two ways of reading a D100."""

from rules.basics import limits
from rules.cthulhu.events import Resistance, RolledUnder
from rules.cthulhu.state import Scene


def succeeds(roll: int, chance: int) -> bool:
    """A roll of 100 always fails."""
    return roll <= chance and roll < 100


def roll_under(scene: Scene, who: str, chance: int) -> RolledUnder:
    """A D100 against a chance."""
    (roll,) = scene.roll(who, 1, 100)
    return RolledUnder(roll=roll, chance=max(0, chance), success=succeeds(roll, chance))


def roll_skill(scene: Scene, who: str, chance: int) -> RolledUnder:
    """A skill roll, on which effects bear."""
    return roll_under(scene, who, chance + scene[who].modifier("chance"))


def resistance_chance(active: int, passive: int) -> int:
    return limits.clamp(50 + 5 * (active - passive), 0, 100)


def resist(scene: Scene, who: str, active: int, passive: int) -> Resistance:
    """A roll on the resistance table. Unlike a skill, it can be certain: 100 does not fail."""
    chance = resistance_chance(active, passive)
    (roll,) = scene.roll(who, 1, 100)
    return Resistance(active=active, passive=passive, roll=roll, chance=chance, success=roll <= chance)
