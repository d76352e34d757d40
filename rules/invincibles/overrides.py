"""What the GM can change by hand, and what outlasts a fight."""

from rules.basics.phrase import phrase
from rules.invincibles import turn_order
from rules.invincibles.state import Combatant, Scene, State
from rules.model.actions import Adjust
from rules.model.fight import Losses
from rules.model.system import refuse_others

STATS = ("ap",)
CONDITIONS = ("fleeing", "exhausted")
MODIFIERS = {"dice": False, "difficulty": False, "armor": False, "initiative_dice": True, "initiative": True}


def adjust(scene: Scene, action: Adjust, hp_before: int) -> None:
    refuse_others(["weapon"] if action.weapon else [], ())
    name = action.who
    if hp_before <= 0 and scene.fight.round:
        # Back on his feet, he is a latecomer.
        turn_order.enter(scene, name)
    if change := action.changes.get("ap"):
        state = scene[name].state
        ap = change.of(state.ap)
        scene.mark(name, ap=ap, exhausted=state.exhausted and ap <= 0)
        scene.tell("adjusted", who=name, stat=phrase("stat-ap"), before=state.ap, after=ap)
    scene.mark(name, **action.conditions)
    if action.conditions.get("exhausted"):
        scene.mark(name, ap=min(0, scene[name].state.ap))


def with_losses(state: State, losses: Losses) -> State:
    return state


def losses(combatant: Combatant) -> Losses:
    """Only wounds last, and every system keeps those."""
    return {}
