"""The two ways of reading d10s."""

from collections.abc import Sequence

from rules.basics import limits
from rules.basics.expression import signed
from rules.basics.phrase import Fact
from rules.invincibles.house_rules import CAP_DIFFICULTY
from rules.invincibles.state import Scene


def ten_roll(faces: Sequence[int]) -> int:
    tens = faces.count(10)
    return 9 + tens if tens else max(faces, default=0)


def successes(faces: Sequence[int], difficulty: int) -> int:
    if difficulty > 10:
        return max(0, faces.count(10) - (difficulty - 10))
    return sum(face >= max(2, difficulty) for face in faces)


def roll_ten(scene: Scene, who: str, dice: int, bonus: int) -> tuple[int, dict[str, Fact]]:
    """The result with its bonus, and the facts that show how it came about."""
    faces = _throw(scene, who, dice)
    result = ten_roll(faces)
    counting = faces.count(10) or min(1, len(faces))
    working = f"{result} {signed(bonus)} = " if bonus else ""
    return result + bonus, _shown(faces, counting) | {"working": working, "total": result + bonus}


def roll_pool(scene: Scene, who: str, dice: int, difficulty: int) -> tuple[int, dict[str, Fact]]:
    """The successes, and the facts that show how they came about."""
    difficulty = limits.clamp(difficulty, 2, 10 if scene.fight.rule(CAP_DIFFICULTY) else limits.NUMBER)
    faces = _throw(scene, who, dice)
    count = successes(faces, difficulty)
    return count, _shown(faces, count) | {"difficulty": difficulty, "successes": count}


def roll_skill(scene: Scene, who: str, dice: int, difficulty: int) -> tuple[int, dict[str, Fact]]:
    """A combatant's pool roll, on which effects bear."""
    combatant = scene[who]
    return roll_pool(scene, who, dice + combatant.modifier("dice"), difficulty + combatant.modifier("difficulty"))


def _throw(scene: Scene, who: str, dice: int) -> tuple[int, ...]:
    return tuple(sorted(scene.roll(who, limits.clamp(dice, 0, limits.POOL), 10)))


def _shown(faces: tuple[int, ...], counting: int) -> dict[str, Fact]:
    split = len(faces) - counting
    return {"count": len(faces), "dice": faces[:split], "marked": faces[split:]}
