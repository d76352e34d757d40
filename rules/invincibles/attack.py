"""An attack, from its declaration through the defender's to the damage."""

from rules.basics import limits
from rules.basics.names import find
from rules.basics.refusal import Refusal
from rules.basics.structs import replace
from rules.invincibles import turn_order
from rules.invincibles.defence import Defence, defences, pay
from rules.invincibles.events import (
    AttackedForAp,
    AttackPool,
    DamagePool,
    DefenceNotNeeded,
    DefencePool,
    NoHit,
    WentDown,
)
from rules.invincibles.house_rules import ATTACK_COST, PAY_WHEN_ROLLED
from rules.invincibles.pools import roll_pool, roll_skill, roll_ten
from rules.invincibles.state import Attack, Combatant, Fight, Scene, Weapon, is_down
from rules.model.actions import Move
from rules.model.health import harm
from rules.model.option import refuse_for_weapon
from rules.model.shared_events import AttackCalledOff, Narrated

MELEE_DIFFICULTY = 8
RANGED_DIFFICULTY = 6
MELEE_OPTIONS = ("modifier", "arc", "from")
RANGED_OPTIONS = ("distance", "aim", "modifier")
_ARCS = (120, 210, 270, 315, 360)


def weapon_of(combatant: Combatant, typed: str) -> Weapon:
    """The weapon that is meant. Left out, it is the one used last."""
    weapons = {weapon.name: weapon for weapon in combatant.sheet.weapons}
    if not weapons:
        raise Refusal("no-weapon", who=combatant.name)
    if typed:
        return weapons[find(typed, weapons, "unknown-weapon")]
    return weapons.get(combatant.last_weapon, combatant.sheet.weapons[0])


def options_for(weapon: Weapon) -> tuple[str, ...]:
    """Those of the attack's options that go with this weapon."""
    return RANGED_OPTIONS if weapon.ranged else MELEE_OPTIONS


def cost_of(fight: Fight, weapon: Weapon) -> int:
    """The AP for an attack with this weapon."""
    return weapon.cost or fight.rule(ATTACK_COST)


def _arc(move: Move, option: str) -> int:
    degrees = limits.option(option, move.options.get(option, 0), 0, _ARCS[-1])
    return next(penalty for penalty, widest in enumerate(_ARCS) if degrees <= widest)


def declare(fight: Fight, move: Move) -> Attack:
    """The attack that a move stands for, with its difficulties. Refuses options that do not fit."""
    attacker = fight.combatants[move.who]
    weapon = weapon_of(attacker, move.weapon)
    if move.options:
        refuse_for_weapon(weapon.name, move.options, {each.name: options_for(each) for each in attacker.sheet.weapons})
    difficulty = limits.option("modifier", move.options.get("modifier", 0), -limits.NUMBER)
    if not weapon.ranged:
        difficulty += MELEE_DIFFICULTY + _arc(move, "arc")
    else:
        difficulty += RANGED_DIFFICULTY - limits.option("aim", move.options.get("aim", 0), 0, weapon.skill)
        if "distance" in move.options:
            if not (step := weapon.range_step or attacker.sheet.perception):
                raise Refusal("no-range-step", who=move.who)
            difficulty += limits.option("distance", move.options["distance"]) // step
    return Attack(move.who, move.target, weapon, difficulty, defence_difficulty=MELEE_DIFFICULTY + _arc(move, "from"))


def attack(scene: Scene, move: Move) -> None:
    """Declare an attack and pay for it. It is rolled once the defender has answered."""
    declared = declare(scene.fight, move)
    cost = cost_of(scene.fight, declared.weapon) + move.options.get("aim", 0)
    turn_order.spend(scene, move.who, cost)
    scene.set_turn(replace(scene.fight.turn, attack=declared))
    scene.tell(AttackedForAp(who=move.who, target=move.target, weapon=declared.weapon.name, cost=cost))
    if move.say:
        scene.tell(Narrated(who=move.who, say=move.say))


def defend(scene: Scene, move: Move) -> None:
    """Answer the attack that is awaited, which resolves it."""
    pending = scene.fight.turn.attack
    assert pending
    possible = [each for each in defences(scene.fight, pending) if each.verb == move.verb]
    if move.verb != "take" and not possible:
        raise Refusal("cannot-parry-projectile") if pending.weapon.ranged else Refusal("cannot-parry", who=move.who)
    if move.weapon:
        name = find(move.weapon, [each.weapon for each in possible], "unfit-to-parry")
        possible = [each for each in possible if each.weapon == name]
    # Nobody pays for a parry that they did not pick while a free one is on offer.
    _resolve(scene, pending, min(possible, key=lambda each: (each.cost, -each.dice), default=None))


def settle(scene: Scene) -> None:
    """Call an attack off if one of the two is gone, and resolve it if there is no defence to choose."""
    if not (pending := scene.fight.turn.attack):
        return
    involved = [scene.fight.combatants.get(name) for name in (pending.attacker, pending.defender)]
    if any(each is None or is_down(each) for each in involved):
        scene.set_turn(replace(scene.fight.turn, attack=None))
        scene.tell(AttackCalledOff(who=pending.attacker))
    elif not defences(scene.fight, pending):
        _resolve(scene, pending, None)


def _resolve(scene: Scene, pending: Attack, defence: Defence | None) -> None:
    attacker, defender, weapon = pending.attacker, pending.defender, pending.weapon
    scene.set_turn(replace(scene.fight.turn, attack=None))
    result = roll_skill(scene, attacker, scene[attacker].sheet.attack_pool(weapon), pending.difficulty)
    scene.tell_roll(AttackPool(who=attacker, result=result))
    hits = result.successes
    if defence:
        hits -= _roll_defence(scene, pending, defence, hits)
    if hits <= 0:
        scene.tell(NoHit(who=defender))
        return
    dice = scene[attacker].sheet.damage_dice(weapon)
    damage = roll_ten(scene, attacker, dice + hits, weapon.bonus)
    scene.tell_roll(DamagePool(who=attacker, base=dice, net=hits, result=damage))
    harm(scene, defender, scene[defender].after_armor(damage.total))
    if is_down(scene[defender]) and not scene[defender].npc:
        scene.tell(WentDown(who=defender))


def _roll_defence(scene: Scene, pending: Attack, defence: Defence, hits: int) -> int:
    name = pending.defender
    paid = bool(hits) or not scene.fight.rule(PAY_WHEN_ROLLED)
    if paid:
        pay(scene, name, defence)
    cost = defence.cost if paid else 0
    if not hits:
        scene.tell(DefenceNotNeeded(who=name, verb=defence.verb, cost=cost))
        return 0
    result = roll_pool(scene, name, defence.dice, defence.difficulty)
    scene.tell_roll(DefencePool(who=name, verb=defence.verb, weapon=defence.weapon, cost=cost, result=result))
    return result.successes
