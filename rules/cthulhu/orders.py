"""Carrying out orders and tactics: drawing, reloading and clearing a gun, and waiting for the right phase."""

from rules.basics.refusal import Refusal
from rules.basics.structs import replace
from rules.cthulhu import turn_order
from rules.cthulhu.arsenal import ammunition, gear, is_broken, weapon_named, weapons
from rules.cthulhu.combat import attack
from rules.cthulhu.combat.grapple import why_not_hurt
from rules.cthulhu.combat.guns import gun_named, gun_to_reload, jammed_gun, why_not_ready
from rules.cthulhu.combat.wounds import needs_aid
from rules.cthulhu.odds import attack_merit
from rules.cthulhu.state import Combatant, Fight, Weapon, holder_of
from rules.model.actions import Move


def check_order(fight: Fight, move: Move) -> None:
    """Refuse a move whose weapon, gun, hold or patient is not as it would have to be."""
    name, combatant, holder = move.who, fight.combatants[move.who], holder_of(fight, move.who)
    match move.verb:
        case "hurt" | "release" if not combatant.state.holding:
            raise Refusal("not-holding", who=name)
        case "attack" | "hurt" if holder:
            raise Refusal("is-held", who=name, holder=holder)
        case "attack":
            weapon = weapon_named(combatant.sheet, move.weapon)
            if is_broken(combatant, weapon):
                raise Refusal("weapon-broken", weapon=weapon.name)
            attack.validate_options(combatant, move, weapon)
        case "escape" if not holder:
            raise Refusal("not-held", who=name)
        case "ready" if refusal := why_not_ready(combatant, gun_named(combatant, move.weapon)):
            raise refusal
        case "reload":
            gun_to_reload(combatant)
        case "unjam":
            jammed_gun(combatant)
        case "aid" if not needs_aid(fight.combatants[move.target or name]):
            raise Refusal("needs-no-aid", who=move.target or name)


def toward(fight: Fight, move: Move, lasting: bool) -> tuple[Move, bool]:
    """The move itself if it can be made now, or else the work on its gun, or else a pass."""
    name, combatant = move.who, fight.combatants[move.who]
    only_attacks, passing = turn_order.may_only_attack(fight, name), Move("wait", name)
    if move.verb != "attack":
        fits = not why_not_hurt(fight, combatant) if move.verb == "hurt" else not only_attacks
        return (move, True) if fits or move.verb in ("wait", "release") else (passing, False)
    weapon = weapon_named(combatant.sheet, move.weapon)
    if attack.why_not(fight, combatant, weapon) or ("burst" in move.options and combatant.state.now.shots):
        return (None if only_attacks else _gun_work(combatant, weapon)) or passing, False
    if lasting and not weapon.damage and combatant.state.holding == move.target:
        return Move("hurt", name, say=move.say, author=move.author), True
    return _with_bullets_left(move, ammunition(combatant, weapon)), True


def best_move(fight: Fight, name: str, target: str) -> Move | None:
    """Breaking free, or an attack with the sheet's best weapon. Bare hands are for whoever has none left."""
    if holder_of(fight, name):
        return Move("escape", name)
    attacker = fight.combatants[name]
    sound = [weapon for weapon in weapons(attacker.sheet) if not is_broken(attacker, weapon)]
    own = [weapon for weapon in sound if weapon in attacker.sheet.weapons]
    weapon = max(own or sound, key=lambda each: attack_merit(attacker, each))
    return Move("attack", name, target, weapon.name)


def can_flee(fight: Fight, name: str) -> bool:
    """Whoever is held must break free first."""
    return not holder_of(fight, name)


def _gun_work(combatant: Combatant, weapon: Weapon) -> Move | None:
    if not weapon.shots:
        return None
    if combatant.state.gun != weapon.name:
        return Move("ready", combatant.name, weapon=weapon.name)
    if gear(combatant, weapon).jam:
        return Move("unjam", combatant.name)
    return None if ammunition(combatant, weapon) else Move("reload", combatant.name)


def _with_bullets_left(move: Move, loaded: int) -> Move:
    """A burst is as long as the magazine allows, and the last bullet is a single shot."""
    if move.options.get("burst", 0) <= loaded:
        return move
    others = {key: value for key, value in move.options.items() if key != "burst"}
    return replace(move, options=others | {"burst": loaded} if loaded > 1 else others)
