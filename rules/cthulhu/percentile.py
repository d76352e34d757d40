"""The two ways of reading a D100."""

from rules.basics import limits
from rules.basics.phrase import Fact
from rules.cthulhu.state import Scene


def succeeds(roll: int, chance: int) -> bool:
    return roll <= chance and roll < 100


def roll_under(scene: Scene, who: str, chance: int) -> tuple[bool, dict[str, Fact]]:
    """Whether it succeeds, and the facts that show why."""
    (roll,) = scene.roll(who, 1, 100)
    success = succeeds(roll, chance)
    return success, {"roll": roll, "chance": max(0, chance), "success": success}


def roll_skill(scene: Scene, who: str, chance: int) -> tuple[bool, dict[str, Fact]]:
    """A skill roll, on which effects bear."""
    return roll_under(scene, who, chance + scene[who].modifier("chance"))


def resistance_chance(active: int, passive: int) -> int:
    return limits.clamp(50 + 5 * (active - passive), 0, 100)


def resist(scene: Scene, who: str, active: int, passive: int) -> tuple[bool, dict[str, Fact]]:
    """Unlike a skill, resistance can be certain: 100 does not fail."""
    chance = resistance_chance(active, passive)
    (roll,) = scene.roll(who, 1, 100)
    success = roll <= chance
    return success, {"active": active, "passive": passive, "roll": roll, "chance": chance, "success": success}
