"""Dice that belong to no action: `2d6+1`, or a system's own notation."""

from rules.basics import expression
from rules.basics.dice import Dice
from rules.model.event import Event
from rules.model.fight import Fight
from rules.model.scene import AnyScene, Scene
from rules.model.shared_events import RolledSum
from rules.systems import SYSTEMS


def free_roll(text: str, dice: Dice, house_rules: dict[str, int] | None = None) -> tuple[Event, ...]:
    """Roll in a game's own notation if the text is one, and else as a sum."""
    scene: AnyScene = Scene(Fight("", None, house_rules=house_rules or {}), dice)
    notation = expression.tidy(text)
    if not any(system.free_roll(scene, notation) for system in SYSTEMS.values()):
        parsed = expression.parse(text)
        result = parsed.roll(scene.roller(""))
        scene.tell(RolledSum(notation=str(parsed), working=result.working, total=result.total))
    return tuple(scene.events)
