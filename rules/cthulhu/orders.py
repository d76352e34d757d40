"""Carrying out orders and tactics: drawing, reloading and clearing a gun, and waiting for the right phase."""

from rules.basics.refusal import Refusal
from rules.basics.structs import replace
from rules.cthulhu import turn_order
from rules.cthulhu.arsenal import ammunition, gear, is_broken, weapon_named, weapons
from rules.cthulhu.combat import attack
from rules.cthulhu.combat.grapple import why_not_hurt
from rules.cthulhu.odds import attack_merit
from rules.cthulhu.sheets.starters import GRAPPLE
from rules.cthulhu.state import Combatant, Fight, Weapon, holder_of
from rules.model.actions import Move


def obstacle(fight: Fight, move: Move) -> Refusal | None:
    """A hold, or a weapon that is broken or no longer on the sheet."""
    attacker = fight.combatants[move.who]
    if move.verb in ("hurt", "release") and not attacker.state.holding:
        return Refusal("not-holding", who=move.who)
    if move.verb not in ("attack", "hurt"):
        return None
    try:
        weapon = weapon_named(attacker.sheet, move.weapon or GRAPPLE)
    except Refusal as refusal:
        return refusal
    if is_broken(attacker, weapon):
        return Refusal("weapon-broken", weapon=weapon.name)
    holder = holder_of(fight, move.who)
    return Refusal("is-held", who=move.who, holder=holder) if holder else None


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
