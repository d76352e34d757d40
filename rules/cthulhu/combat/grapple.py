"""What the holder and the held can do."""

from msgspec.structs import replace

from rules.basics.refusal import Refusal
from rules.cthulhu import turn_order
from rules.cthulhu.arsenal import weapon_named
from rules.cthulhu.combat import hits
from rules.cthulhu.combat.attack import count_attack, why_not
from rules.cthulhu.percentile import resist, roll_skill
from rules.cthulhu.sheets.starters import GRAPPLE
from rules.cthulhu.state import Combatant, Fight, Hit, Scene, holder_of
from rules.model.actions import Move

HURT = "1D6"
AVERAGE_STR = 10


def why_not_hurt(fight: Fight, holder: Combatant) -> Refusal | None:
    """Hurting is an attack like any other."""
    return why_not(fight, holder, weapon_named(holder.sheet, GRAPPLE))


def hurt(scene: Scene, move: Move) -> None:
    held, holder = _held_by(scene, move.who), scene[move.who]
    if refusal := why_not_hurt(scene.fight, holder):
        raise refusal
    grapple = weapon_named(holder.sheet, GRAPPLE)
    count_attack(scene, move.who)
    scene.mark(move.who, aimed=False)
    scene.change_turn(begun=True)
    success, facts = roll_skill(scene, move.who, grapple.chance)
    scene.tell_roll(move.who, "hurt-roll", ("target", "success"), target=held, **facts)
    if success:
        hits.strike(scene, Hit(move.who, held, replace(grapple, with_bonus=True), HURT))


def let_go(scene: Scene, move: Move) -> None:
    """It is free: he still has his action."""
    scene.tell("let-go", who=move.who, target=_held_by(scene, move.who))
    scene.mark(move.who, holding="")


def break_free(scene: Scene, move: Move) -> None:
    if not (holder := holder_of(scene.fight, move.who)):
        raise Refusal("not-held", who=move.who)
    turn_order.use_action(scene, move.who)
    own, theirs = (scene[name].sheet.attributes.get("STR", AVERAGE_STR) for name in (move.who, holder))
    success, facts = resist(scene, move.who, own, theirs)
    # The chance gives away the STR of both, so the event is about whichever is an NPC.
    about = holder if scene[holder].npc else move.who
    if success:
        scene.mark(holder, holding="")
    if success and (other := holder_of(scene.fight, move.who)):
        shown = ("held", "holder", "other")
        scene.tell_about(about, "shook-off", shown, held=move.who, holder=holder, other=other, **facts)
    else:
        scene.tell_about(about, "break-free", ("held", "success"), held=move.who, **facts)


def _held_by(scene: Scene, name: str) -> str:
    if not (held := scene[name].state.holding):
        raise Refusal("not-holding", who=name)
    return held
