"""What the GM changes by hand: values, sheets, sides and effects."""

from msgspec.structs import replace

from rules import limits
from rules.actions import Adjust, ChangeSheet, ChangeSide, SetEffect
from rules.fight import Effect
from rules.names import checked_name, find, fold
from rules.phrase import phrase
from rules.refusal import Refusal
from rules.scene import AnyScene
from rules.system import only
from rules.systems import SYSTEMS


def adjust(scene: AnyScene, action: Adjust) -> None:
    system = SYSTEMS[scene.fight.system]
    if not action.changes and not action.conditions:
        raise Refusal("nothing-to-adjust")
    only(action.changes, ("hp", "armor", *system.STATS))
    only(action.conditions, system.CONDITIONS)
    before = scene[action.who]
    if change := action.changes.get("hp"):
        # Healing stops at the sheet's HP; only a value that is set can pass them.
        hp = change.of(before.hp, high=max(before.hp, before.sheet.hp) if change.relative else limits.NUMBER)
        scene.update(action.who, hp=hp)
        scene.tell_about(action.who, "adjusted", (), stat=phrase("stat-hp"), before=before.hp, after=hp)
    if change := action.changes.get("armor"):
        armor = change.of(before.armor, low=0)
        scene.update(action.who, armor=armor)
        scene.tell_about(action.who, "adjusted", None, stat=phrase("stat-armor"), before=before.armor, after=armor)
    system.adjust(scene, action, before.hp)
    for condition, holds in action.conditions.items():
        scene.tell("condition-set", who=action.who, condition=phrase(f"condition-{condition}"), holds=holds)


def change_sheet(scene: AnyScene, action: ChangeSheet) -> None:
    before, sheet = scene[action.who], action.sheet
    armor = before.armor if sheet.armor == before.sheet.armor else sheet.armor
    hp = limits.clamp(sheet.hp - (before.sheet.hp - before.hp))
    scene.update(action.who, sheet=sheet, hp=hp, armor=armor)
    scene.tell_about(action.who, "sheet-changed", None)
    # Other hit points can fell or raise him, but fewer of them are no wound.
    SYSTEMS[scene.fight.system].adjust(scene, Adjust(action.who), min(hp, before.hp))


def change_side(scene: AnyScene, action: ChangeSide) -> None:
    scene.update(action.who, side=action.side)
    scene.tell("side-changed", who=action.who, side=action.side)


def set_effect(scene: AnyScene, action: SetEffect) -> None:
    system, effects = SYSTEMS[scene.fight.system], scene[action.who].effects
    only(action.modifiers, system.MODIFIERS if action.rounds else ())
    name = checked_name(action.name)
    if not limits.within("rounds", action.rounds):
        name = find(name, [effect.name for effect in effects], "unknown-effect")
        scene.update(action.who, effects=tuple(effect for effect in effects if effect.name != name))
        scene.tell("effect-ended", who=action.who, name=name)
        return
    modifiers = {key: limits.within(key, by, -limits.NUMBER) for key, by in action.modifiers.items() if by}
    others = tuple(effect for effect in effects if fold(effect.name) != fold(name))
    if len(others) >= limits.EFFECTS:
        raise Refusal("too-many-effects", limit=limits.EFFECTS)
    later = system.prompt(scene.fight) is None or any(system.MODIFIERS[key] for key in modifiers)
    scene.update(action.who, effects=(*others, Effect(name, action.rounds, modifiers, later)))
    listed = tuple(phrase(f"modifier-{key}", by=f"{by:+}") for key, by in modifiers.items())
    shown = ("name", "count")
    scene.tell_about(
        action.who, "effect-began", shown, name=name, count=action.rounds, modifiers=listed, any=bool(listed)
    )


def age_effects(scene: AnyScene) -> None:
    for combatant in [each for each in scene.fight.combatants.values() if each.effects]:
        aged = [
            replace(effect, counts_from_next_round=False, rounds=effect.rounds - (not effect.counts_from_next_round))
            for effect in combatant.effects
        ]
        scene.update(combatant.name, effects=tuple(effect for effect in aged if effect.rounds))
        for effect in aged:
            if not effect.rounds:
                scene.tell("effect-ended", who=combatant.name, name=effect.name)
