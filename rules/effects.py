"""Named effects, and how their rounds are counted.

The round in which one begins counts only if its bearer takes a turn under it, or is kept from that by the GM.
"""

from rules.basics import limits
from rules.basics.names import checked_name, find, fold
from rules.basics.phrase import phrase
from rules.basics.refusal import Refusal
from rules.basics.structs import replace
from rules.model.actions import SetEffect
from rules.model.fight import AnyFight, Effect
from rules.model.option import refuse_others
from rules.model.scene import AnyScene
from rules.model.shared_events import EffectBegan, EffectEnded
from rules.systems import SYSTEMS


def set_effect(scene: AnyScene, action: SetEffect) -> None:
    """Begin an effect, replace one of the same name, or with no rounds end it."""
    system, effects = SYSTEMS[scene.fight.system], scene[action.who].effects
    refuse_others(action.modifiers, system.MODIFIERS if action.rounds else ())
    name = checked_name(action.name)
    if not limits.option("rounds", action.rounds):
        name = find(name, [effect.name for effect in effects], "unknown-effect")
        scene.put(replace(scene[action.who], effects=tuple(effect for effect in effects if effect.name != name)))
        scene.tell(EffectEnded(who=action.who, name=name))
        return
    modifiers = {key: limits.option(key, by, -limits.NUMBER) for key, by in action.modifiers.items() if by}
    others = tuple(effect for effect in effects if fold(effect.name) != fold(name))
    if len(others) >= limits.EFFECTS:
        raise Refusal("too-many-effects", limit=limits.EFFECTS)
    effect = Effect(name, action.rounds, modifiers, counts_from_next_round=True)
    scene.put(replace(scene[action.who], effects=(*others, effect)))
    listed = tuple(phrase(f"modifier-{key}", by=f"{by:+}") for key, by in modifiers.items())
    scene.tell_veiled(EffectBegan(who=action.who, name=name, count=action.rounds, modifiers=listed, any=bool(listed)))


def count_this_round(scene: AnyScene, name: str) -> None:
    """The bearer has a turn, so the running round counts for every effect that bears on it."""
    if any(effect.counts_from_next_round for effect in scene[name].effects):
        effects = tuple(
            effect if _bears_on_opening(scene.fight, effect) else replace(effect, counts_from_next_round=False)
            for effect in scene[name].effects
        )
        scene.put(replace(scene[name], effects=effects))


def count_lost_turns(scene: AnyScene) -> None:
    """A round is cut short, which counts as a turn for whoever still had one to come."""
    fight = scene.fight
    for combatant in fight.combatants.values():
        if combatant.effects and SYSTEMS[fight.system].has_turn_to_come(fight, combatant):
            count_this_round(scene, combatant.name)


def age(scene: AnyScene) -> None:
    """A round has passed: count the effects down, and end those that have run out."""
    for combatant in [each for each in scene.fight.combatants.values() if each.effects]:
        running = []
        for effect in combatant.effects:
            rounds = effect.rounds if effect.counts_from_next_round else effect.rounds - 1
            if rounds:
                running.append(replace(effect, rounds=rounds, counts_from_next_round=False))
            else:
                scene.tell(EffectEnded(who=combatant.name, name=effect.name))
        scene.put(replace(scene[combatant.name], effects=tuple(running)))


def _bears_on_opening(fight: AnyFight, effect: Effect) -> bool:
    return any(SYSTEMS[fight.system].MODIFIERS[key] for key in effect.modifiers)
