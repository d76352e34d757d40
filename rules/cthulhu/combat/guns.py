"""Drawing, reloading and clearing a jam."""

from rules.basics.refusal import Refusal
from rules.cthulhu import turn_order
from rules.cthulhu.arsenal import ammunition, change_gear, gear, gun_in_hand, is_broken, weapon_named
from rules.cthulhu.percentile import roll_skill
from rules.cthulhu.state import Combatant, Scene, Weapon
from rules.model.actions import Move

LOOSE_CARTRIDGES = 2


def gun_named(combatant: Combatant, typed: str) -> Weapon:
    """Left out, it is the gun in his hand, or his only one."""
    guns = [weapon for weapon in combatant.sheet.weapons if weapon.shots]
    gun = (
        weapon_named(combatant.sheet, typed)
        if typed
        else gun_in_hand(combatant) or (guns[0] if len(guns) == 1 else None)
    )
    if not (gun and gun.shots):
        raise Refusal("which-gun", names=tuple(each.name for each in guns) or ("–",))
    return gun


def why_not_ready(combatant: Combatant, gun: Weapon) -> Refusal | None:
    if is_broken(combatant, gun):
        return Refusal("weapon-broken", weapon=gun.name)
    return (
        Refusal("already-ready", weapon=gun.name) if combatant.state.gun == gun.name and combatant.state.aimed else None
    )


def ready(scene: Scene, move: Move) -> None:
    if refusal := why_not_ready(scene[move.who], gun_named(scene[move.who], move.weapon)):
        raise refusal
    turn_order.use_action(scene, move.who)
    scene.mark(move.who, gun=move.weapon, aimed=True)
    scene.tell("readied", who=move.who, weapon=move.weapon)


def reload(scene: Scene, move: Move) -> None:
    gun = _in_hand(scene[move.who])
    condition = gear(scene[move.who], gun)
    if condition.jam:
        raise Refusal("gun-jammed", weapon=gun.name)
    if not condition.spent:
        raise Refusal("gun-full", weapon=gun.name)
    turn_order.use_action(scene, move.who)
    change_gear(scene, move.who, gun, spent=0 if gun.magazine else max(0, condition.spent - LOOSE_CARTRIDGES))
    loaded = ammunition(scene[move.who], gun)
    scene.tell_about(move.who, "reloaded", ("weapon",), weapon=gun.name, loaded=loaded, capacity=gun.capacity)


def unjam(scene: Scene, move: Move) -> None:
    gun = _in_hand(scene[move.who])
    if not (rounds := gear(scene[move.who], gun).jam):
        raise Refusal("gun-not-jammed", weapon=gun.name)
    turn_order.use_action(scene, move.who)
    if rounds > 1:
        change_gear(scene, move.who, gun, jam=rounds - 1)
        scene.tell_roll(move.who, "jam-worked-on", ("weapon",), weapon=gun.name, count=rounds - 1)
        return
    success, facts = roll_skill(scene, move.who, gun.chance)
    change_gear(scene, move.who, gun, jam=0 if success else 1)
    scene.tell_roll(move.who, "jam-roll", ("weapon", "success"), weapon=gun.name, **facts)


def _in_hand(combatant: Combatant) -> Weapon:
    if not (gun := gun_in_hand(combatant)):
        raise Refusal("no-gun-in-hand", who=combatant.name)
    return gun
