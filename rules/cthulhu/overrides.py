"""What the GM can change by hand, and what outlasts a fight."""

from msgspec.structs import replace

from rules.basics import limits
from rules.basics.phrase import phrase
from rules.basics.refusal import Refusal
from rules.cthulhu import turn_order
from rules.cthulhu.arsenal import ammunition, change_gear, weapon_named
from rules.cthulhu.checks import sanity
from rules.cthulhu.combat.guns import gun_named
from rules.cthulhu.combat.wounds import track_wounds
from rules.cthulhu.state import Combatant, Gear, Scene, State, holder_of, is_down
from rules.model.actions import Adjust
from rules.model.fight import Losses
from rules.model.system import refuse_others

STATS = ("san", "ammo")
CONDITIONS = ("surprised", "unaware", "unconscious", "dead", "insane", "held", "ready", "jammed", "broken")
MODIFIERS = {"chance": False, "armor": False, "initiative": False}
_OF_A_WEAPON = {"ammo", "ready", "jammed", "broken"}
_WEAPON = "weapon/"


def adjust(scene: Scene, action: Adjust, hp_before: int) -> None:
    name = action.who
    if action.weapon and _OF_A_WEAPON.isdisjoint([*action.changes, *action.conditions]):
        refuse_others(["weapon"], ())
    if "hp" in action.changes and scene[name].hp > max(0, hp_before):
        scene.mark(name, dead=False)
    if change := action.changes.get("san"):
        if (before := sanity(scene[name])) is None:
            raise Refusal("no-sanity", who=name)
        after = change.of(before, 0, limits.NUMBER)
        scene.mark(name, sanity_lost=(scene[name].sheet.sanity or 0) - after)
        scene.tell_owner(name, "adjusted", stat=phrase("stat-san"), before=before, after=after)
    if change := action.changes.get("ammo"):
        gun = gun_named(scene[name], action.weapon)
        before = ammunition(scene[name], gun)
        after = change.of(before, 0, gun.capacity)
        change_gear(scene, name, gun, spent=gun.capacity - after)
        scene.tell_about(name, "adjusted", None, stat=phrase("stat-ammo"), before=before, after=after)
    for condition, holds in action.conditions.items():
        _set_condition(scene, action, condition, holds)
    track_wounds(scene, name, hp_before)


def _set_condition(scene: Scene, action: Adjust, condition: str, holds: bool) -> None:
    name = action.who
    match condition:
        case "surprised" | "unaware":
            if scene.fight.round > 1 or scene.fight.turn.begun:
                raise Refusal("too-late-for-surprise")
            if holds or scene[name].state.surprise == condition:
                scene.mark(name, surprise=condition if holds else "")
                turn_order.note(scene, name, gun_ready=scene[name].state.aimed and not holds)
        case "unconscious":
            scene.mark(name, knocked_out=holds)
            if not holds and is_down(scene[name]):
                raise Refusal("too-hurt-to-wake", who=name)
        case "dead":
            if not (holds or scene[name].state.dead or "hp" in action.changes):
                raise Refusal("not-dead", who=name)
            scene.mark(name, dead=holds)
        case "insane":
            scene.mark(name, insane=holds, secretly_insane=False)
        case "held":
            if holds or not holder_of(scene.fight, name):
                raise Refusal("only-lifting-holds")
            while holder := holder_of(scene.fight, name):
                scene.mark(holder, holding="")
        case "ready":
            scene.mark(name, gun=gun_named(scene[name], action.weapon).name, aimed=holds)
            turn_order.note(scene, name, gun_ready=holds)
        case "jammed":
            change_gear(scene, name, gun_named(scene[name], action.weapon), jam=int(holds))
        case "broken":
            weapon = weapon_named(scene[name].sheet, action.weapon)
            if not weapon.hp:
                raise Refusal("unbreakable", weapon=weapon.name)
            change_gear(scene, name, weapon, wear=weapon.hp if holds else 0)


def with_losses(state: State, losses: Losses) -> State:
    wear = {key.removeprefix(_WEAPON): lost for key, lost in losses.items() if key.startswith(_WEAPON)}
    gear = {name: replace(state.gear.get(name, Gear()), wear=wear.get(name, 0)) for name in (*state.gear, *wear)}
    return replace(state, gear=gear, sanity_lost=losses.get("san", 0))


def losses(combatant: Combatant) -> Losses:
    wear = {_WEAPON + name: gear.wear for name, gear in combatant.state.gear.items()}
    return {"san": combatant.state.sanity_lost} | wear
