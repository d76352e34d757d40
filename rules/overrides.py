"""What the GM changes by hand: values, sheets and sides."""

from rules.basics import limits
from rules.basics.merge import merge
from rules.basics.phrase import phrase
from rules.basics.refusal import Refusal
from rules.basics.structs import replace
from rules.battlefield.shots import COVER
from rules.model.actions import Adjust, ChangeSheet, ChangeSide
from rules.model.option import refuse_others
from rules.model.scene import AnyScene
from rules.model.shared_events import Adjusted, ConditionSet, SheetChanged, SideChanged
from rules.systems import SYSTEMS


def adjust(scene: AnyScene, action: Adjust) -> None:
    """Set hit points, armour and cover, and leave the other stats and conditions to the game."""
    system = SYSTEMS[scene.fight.system]
    if not action.changes and not action.conditions:
        raise Refusal("nothing-to-adjust")
    refuse_others(action.changes, system.STATS)
    refuse_others(action.conditions, system.CONDITIONS, kind="condition")
    before = scene[action.who]
    if change := action.changes.get("hp"):
        # Healing stops at full HP; only a value that is set can pass them.
        hp = change.of(before.hp, high=max(before.hp, before.full_hp) if change.relative else limits.NUMBER)
        above_sheet = hp - before.sheet.hp
        extra_hp = max(before.extra_hp, above_sheet) if above_sheet > 0 else 0
        scene.put(replace(before, hp=hp, extra_hp=extra_hp))
        scene.tell_veiled(Adjusted(who=action.who, stat=phrase("stat-hp"), before=before.hp, after=hp))
    if change := action.changes.get("armor"):
        armor = change.of(before.armor, low=0)
        scene.put(replace(scene[action.who], armor=armor))
        scene.tell_unless_npc(Adjusted(who=action.who, stat=phrase("stat-armor"), before=before.armor, after=armor))
    if COVER in action.conditions:
        scene.put(replace(scene[action.who], in_cover=action.conditions[COVER]))
    system.adjust(scene, action, before.hp)
    for condition, holds in action.conditions.items():
        scene.tell(ConditionSet(who=action.who, condition=phrase(f"condition-{condition}"), holds=holds))


def change_sheet(scene: AnyScene, action: ChangeSheet) -> None:
    """Give a combatant another sheet. What it has lost stays lost."""
    before, sheet = scene[action.who], action.sheet
    armor = before.armor if sheet.armor == before.sheet.armor else sheet.armor
    hp = limits.clamp(sheet.hp - (before.sheet.hp - before.hp))
    later = None if action.by_owner else merge(before.sheet, before.own_sheet, sheet)
    scene.put(replace(before, sheet=sheet, later_sheet=None if later == sheet else later, hp=hp, armor=armor))
    scene.tell_unless_npc(SheetChanged(who=action.who))
    # Other hit points can fell or raise the combatant, but fewer of them are no wound.
    SYSTEMS[scene.fight.system].adjust(scene, Adjust(action.who), min(hp, before.hp))


def change_side(scene: AnyScene, action: ChangeSide) -> None:
    scene.put(replace(scene[action.who], side=action.side))
    scene.tell(SideChanged(who=action.who, side=action.side))
