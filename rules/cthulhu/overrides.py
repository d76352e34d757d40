"""What the GM can change by hand."""

from rules.basics import limits
from rules.basics.phrase import phrase
from rules.basics.refusal import Refusal
from rules.basics.structs import replace
from rules.battlefield.shots import COVER
from rules.cthulhu.arsenal import ammunition, gear, set_gear, weapon_named
from rules.cthulhu.checks import sanity
from rules.cthulhu.combat.guns import gun_named
from rules.cthulhu.combat.wounds import track_wounds
from rules.cthulhu.state import Scene, holder_of, is_down
from rules.model.actions import Adjust
from rules.model.option import refuse_others
from rules.model.shared_events import Adjusted

STATS = ("hp", "san", "armor", "ammo")
CONDITIONS = ("surprised", "unaware", "unconscious", "dead", "insane", "held", "ready", "jammed", "broken", COVER)
MODIFIERS = {"chance": False, "armor": False, "initiative": False}
_OF_A_WEAPON = {"ammo", "ready", "jammed", "broken"}


def adjust(scene: Scene, action: Adjust, hp_before: int) -> None:
    """Set sanity, ammunition and conditions, and keep the wounds in step with the hit points."""
    name = action.who
    if action.weapon and _OF_A_WEAPON.isdisjoint([*action.changes, *action.conditions]):
        refuse_others(["weapon"], ())
    if "hp" in action.changes and scene[name].hp > max(0, hp_before):
        scene.set_state(name, replace(scene[name].state, dead=False))
    if change := action.changes.get("san"):
        if (before := sanity(scene[name])) is None:
            raise Refusal("no-sanity", who=name)
        after = change.of(before, 0, limits.NUMBER)
        scene.set_state(name, replace(scene[name].state, sanity_lost=(scene[name].sheet.sanity or 0) - after))
        scene.tell_owner(Adjusted(who=name, stat=phrase("stat-san"), before=before, after=after))
    if change := action.changes.get("ammo"):
        gun = gun_named(scene[name], action.weapon)
        before = ammunition(scene[name], gun)
        after = change.of(before, 0, gun.capacity)
        set_gear(scene, name, gun, replace(gear(scene[name], gun), spent=gun.capacity - after))
        scene.tell_unless_npc(Adjusted(who=name, stat=phrase("stat-ammo"), before=before, after=after))
    for condition, holds in action.conditions.items():
        _set_condition(scene, action, condition, holds)
    track_wounds(scene, name, hp_before)


def _set_condition(scene: Scene, action: Adjust, condition: str, holds: bool) -> None:
    name, combatant = action.who, scene[action.who]
    state = combatant.state
    match condition:
        case "surprised" | "unaware":
            if scene.fight.round > 1 or scene.fight.turn.begun:
                raise Refusal("too-late-for-surprise")
            if holds or state.surprise == condition:
                now = replace(state.now, gun_ready=state.aimed and not holds)
                scene.set_state(name, replace(state, surprise=condition if holds else "", now=now))
        case "unconscious":
            scene.set_state(name, replace(state, knocked_out=holds))
            if not holds and is_down(scene[name]):
                raise Refusal("too-hurt-to-wake", who=name)
        case "dead":
            if not (holds or state.dead or "hp" in action.changes):
                raise Refusal("not-dead", who=name)
            scene.set_state(name, replace(state, dead=holds))
        case "insane":
            scene.set_state(name, replace(state, insane=holds, secretly_insane=False))
        case "held":
            if holds or not holder_of(scene.fight, name):
                raise Refusal("only-lifting-holds")
            while holder := holder_of(scene.fight, name):
                scene.set_state(holder, replace(scene[holder].state, holding=""))
        case "ready":
            gun = gun_named(combatant, action.weapon)
            scene.set_state(name, replace(state, gun=gun.name, aimed=holds, now=replace(state.now, gun_ready=holds)))
        case "jammed":
            gun = gun_named(combatant, action.weapon)
            set_gear(scene, name, gun, replace(gear(combatant, gun), jam=1 if holds else 0))
        case "broken":
            weapon = weapon_named(combatant.sheet, action.weapon)
            if not weapon.hp:
                raise Refusal("unbreakable", weapon=weapon.name)
            set_gear(scene, name, weapon, replace(gear(combatant, weapon), wear=weapon.hp if holds else 0))
