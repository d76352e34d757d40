"""The verbs."""

from collections.abc import Callable

from msgspec.structs import replace

from rules.basics.refusal import NotYet
from rules.cthulhu import turn_order
from rules.cthulhu.arsenal import usual_weapon, weapon_named
from rules.cthulhu.combat import attack, grapple, guns, hits, parry, wounds
from rules.cthulhu.state import AIMED, THIRD_SHOTS, Fight, Scene
from rules.model.actions import Move
from rules.model.system import Verb

Play = Callable[[Scene, Move], None]


def _act(scene: Scene, move: Move) -> None:
    turn_order.use_action(scene, move.who)
    scene.tell("acted", who=move.who, say=move.say or "…")


def _pass(scene: Scene, move: Move) -> None:
    only_this_phase = scene.fight.turn.phase == AIMED and not move.options.get("rest_of_round")
    turn_order.note(scene, move.who, through_phase=AIMED if only_this_phase else THIRD_SHOTS)
    scene.tell("passed", who=move.who, whole=not only_this_phase)


def _normal_action(play: Play) -> Play:
    """It belongs to phase 2, and to someone who has not attacked in this round."""

    def checked(scene: Scene, move: Move) -> None:
        if scene.fight.round and turn_order.may_only_attack(scene.fight, move.who):
            raise NotYet("only-attacks") if scene[move.who].state.now.attacks else NotYet("only-shots")
        play(scene, move)

    return checked


VERBS = {
    "attack": Verb(attack.attack, "turn", ("target", "weapon", "modifier", "distance", "knockout", "burst")),
    "act": Verb(_normal_action(_act), "turn"),
    "wait": Verb(_pass, "turn", ("rest_of_round",)),
    "ready": Verb(_normal_action(guns.ready), "turn", ("weapon",), before_round_one=True),
    "reload": Verb(_normal_action(guns.reload), "turn", before_round_one=True),
    "unjam": Verb(_normal_action(guns.unjam), "turn"),
    "aid": Verb(_normal_action(wounds.first_aid), "turn", ("target",)),
    "hurt": Verb(grapple.hurt, "turn"),
    "release": Verb(grapple.let_go, "turn"),
    "escape": Verb(_normal_action(grapple.break_free), "turn"),
    "parry": Verb(parry.name_foe, "always", ("target", "weapon", "nobody")),
    "dodge": Verb(hits.dodge, "defence"),
    "take": Verb(hits.take, "defence"),
}
DEFENCE_CAPS: tuple[int, ...] = ()


def validate(fight: Fight, move: Move) -> Move:
    combatant = fight.combatants[move.who]
    if move.verb == "ready":
        return replace(move, weapon=guns.gun_named(combatant, move.weapon).name)
    if move.verb != "attack" and not move.weapon:
        return move
    weapon = weapon_named(combatant.sheet, move.weapon) if move.weapon else usual_weapon(combatant)
    if move.verb == "attack":
        attack.validate_options(combatant, move, weapon)
    return replace(move, weapon=weapon.name)
