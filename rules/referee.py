"""The one way in which a fight changes."""

from collections.abc import Iterable

from rules import effects, overrides, rewind, roster
from rules.basics.dice import Dice
from rules.basics.names import checked_narration, find
from rules.basics.phrase import phrase
from rules.basics.refusal import Refusal
from rules.basics.structs import replace
from rules.battlefield import facing, moving, placing
from rules.losses import losses_of, with_healing_settled
from rules.model.actions import (
    Action,
    AddNpcs,
    Adjust,
    Amendment,
    ChangeOwner,
    ChangeSheet,
    ChangeSide,
    Check,
    Forget,
    Join,
    Leave,
    Move,
    NewRound,
    Override,
    Paint,
    Place,
    Reveal,
    Rewind,
    SetEffect,
    SetHouseRule,
    SetMap,
    SetTactic,
)
from rules.model.choice import Choice
from rules.model.event import Event
from rules.model.fight import AnyCombatant, AnyFight, Losses
from rules.model.option import refuse_others
from rules.model.prompt import Prompt
from rules.model.scene import AnyScene, Scene
from rules.model.shared_events import Narrated, RoundOpened
from rules.model.targets import targets
from rules.model.verb import ATTACK, FLEE, MOVE, Verb
from rules.systems import SYSTEMS, new_fight

_ATTACKERS_REMEMBERED = 6


def apply(fight: AnyFight, action: Action, dice: Dice) -> tuple[AnyFight, tuple[Event, ...]]:
    """The fight after the action, and what happened. Raises `Refusal`."""
    scene: AnyScene = Scene(with_healing_settled(fight), dice)
    match action:
        case Move():
            scene.author = action.author
            _move(scene, action)
        case NewRound():
            _new_round(scene, action, dice)
        case Join():
            roster.join(scene, action)
        case AddNpcs():
            roster.add_npcs(scene, action)
        case Reveal():
            roster.reveal(scene, find(action.who, fight.hidden))
        case SetMap():
            placing.set_map(scene, action)
        case Paint():
            placing.paint(scene, action)
        case Place():
            placing.place(scene, SYSTEMS[fight.system].ON_A_MAP, action)
        case _ if action.who in fight.hidden:
            return _override_hidden(fight, action, dice)
        case _:
            _override(scene, replace(action, who=find(action.who, fight.combatants)))
    return _settled(scene, action, fight)


def apply_to_each(
    fight: AnyFight, action: Override, names: Iterable[str], dice: Dice
) -> tuple[AnyFight, tuple[Event, ...], dict[str, Refusal]]:
    """As `apply`, for several who are in plain view. It passes over those whom it does not fit, and returns why."""
    scene: AnyScene = Scene(with_healing_settled(fight), dice)
    refusals = {}
    for name in names:
        attempt: AnyScene = Scene(scene.fight, dice)
        try:
            _override(attempt, replace(action, who=name))
        except Refusal as refusal:
            refusals[name] = refusal
        else:
            scene.fight = attempt.fight
            scene.events += attempt.events
    return *_settled(scene, action, fight), refusals


def check_alone(system: str, character: Join, check: Check, dice: Dice) -> tuple[Losses, tuple[Event, ...]]:
    """A check for a character that is in no fight. Returns its losses after that, and what happened."""
    alone = roster.newcomer(system, character)
    fight = replace(new_fight(system), combatants={alone.name: alone})
    fight, events = apply(fight, replace(check, who=alone.name), dice)
    return losses_of(system, fight.combatants[alone.name]), events


def amend(fight: AnyFight, amendment: Amendment, dice: Dice) -> tuple[AnyFight, tuple[Event, ...]]:
    """As `apply`, for a change that is no part of play. It is never refused."""
    scene: AnyScene = Scene(fight, dice)
    match amendment:
        case SetHouseRule():
            scene.fight = replace(fight, house_rules=fight.house_rules | {amendment.key: amendment.value})
        case ChangeOwner():
            scene.put(replace(scene[amendment.who], owner=amendment.owner))
        case SetTactic() if amendment.who in fight.hidden:
            npc = replace(fight.hidden[amendment.who], tactic=amendment.tactic)
            scene.fight = replace(fight, hidden=fight.hidden | {npc.name: npc})
        case SetTactic():
            scene.put(replace(scene[amendment.who], tactic=amendment.tactic))
        case Forget():
            scene.fight = _without_player(fight, amendment, dice)
        case Rewind():
            rewind.rewind(scene, amendment)
    return scene.fight, tuple(scene.events)


def prompt(fight: AnyFight) -> Prompt | None:
    """Who is awaited. Nobody is before round 1 and between rounds."""
    return SYSTEMS[fight.system].prompt(fight)


def choices(fight: AnyFight, name: str) -> list[Choice]:
    """The legal moves of this combatant, awaited or not."""
    return SYSTEMS[fight.system].choices(fight, name)


def choices_ahead(fight: AnyFight, name: str) -> list[Choice]:
    """What this combatant can be ordered to do when its turn comes."""
    return [] if is_down(fight, name) else SYSTEMS[fight.system].choices_ahead(fight, name)


def has_turn_to_come(fight: AnyFight, name: str) -> bool:
    """Whether this combatant still acts in the running round."""
    return SYSTEMS[fight.system].has_turn_to_come(fight, fight.combatants[name])


def is_down(fight: AnyFight, name: str) -> bool:
    return SYSTEMS[fight.system].is_down(fight.combatants[name])


def foes(fight: AnyFight, name: str) -> tuple[str, ...]:
    """Those who are standing and whom this combatant would attack."""
    return targets(fight, name, SYSTEMS[fight.system].is_down)


def verb_of(fight: AnyFight, verb: str) -> Verb:
    """What the fight's game means by this verb. Refuses one that it lacks."""
    if not (found := SYSTEMS[fight.system].VERBS.get(verb)):
        raise Refusal("not-in-this-system", system=phrase(f"system-{fight.system}"))
    return found


def validate(fight: AnyFight, move: Move) -> Move:
    """The move with its names spelled out. Refuses what would be wrong whenever it was made."""
    verb = verb_of(fight, move.verb)
    refuse_others([*move.options, *(part for part in ("target", "weapon", "to") if getattr(move, part))], verb.takes)
    who = find(move.who, fight.combatants)
    target = move.target and find(move.target, fight.combatants)
    if verb.needs_foe:
        if not target or target == who:
            raise Refusal("needs-target")
        if is_down(fight, target):
            raise Refusal("target-down", who=target)
    system, move = SYSTEMS[fight.system], replace(move, who=who, target=target, say=checked_narration(move.say))
    return moving.validate(fight, system.ON_A_MAP, move) if move.verb in (MOVE, FLEE) else system.validate(fight, move)


def _settled(scene: AnyScene, action: Action, before: AnyFight) -> tuple[AnyFight, tuple[Event, ...]]:
    system = SYSTEMS[scene.fight.system]
    placing.settle(scene, system.ON_A_MAP, before)
    system.settle(scene)
    if scene.fight.map and isinstance(action, Move) and system.ON_A_MAP.facing_counts:
        awaited = prompt(scene.fight)
        if not (awaited and awaited.kind == "defence"):
            facing.turn_to_foes(scene, system.ON_A_MAP)
    secret = isinstance(action, Check) and action.secret
    return scene.fight, _private(scene.events) if secret else tuple(scene.events)


def _move(scene: AnyScene, move: Move) -> None:
    verb = verb_of(scene.fight, move.verb)
    if move.verb in (MOVE, FLEE) and not scene.fight.map:
        raise Refusal("no-map")
    if move.who in scene.fight.hidden:
        _ambush(scene, move)
    move = replace(move, who=find(move.who, scene.fight.combatants))
    if is_down(scene.fight, move.who):
        raise Refusal("is-down", who=move.who)
    if not scene.ambush:
        _check_timing(scene.fight, move, verb)
    move = validate(scene.fight, move)
    if move.verb == ATTACK:
        _note_attack(scene, move)
    if move.say and not verb.narration:
        # A verb that asks for narration tells it itself, in its place among the events.
        scene.tell(Narrated(who=move.who, say=move.say))
    if verb.when == "turn" and scene.fight.round:
        effects.count_this_round(scene, move.who)
    verb.play(scene, move)


def _note_attack(scene: AnyScene, move: Move) -> None:
    scene.put(replace(scene[move.who], last_weapon=move.weapon, last_target=move.target))
    target = scene[move.target]
    earlier = [name for name in target.attackers if name != move.who and name in scene.fight.combatants]
    scene.put(replace(target, attackers=(move.who, *earlier)[:_ATTACKERS_REMEMBERED]))


def _ambush(scene: AnyScene, move: Move) -> None:
    if move.verb != ATTACK:
        raise Refusal("still-hidden", who=move.who)
    if not scene.fight.round:
        raise Refusal("not-begun")
    if (awaited := prompt(scene.fight)) and awaited.kind == "defence":
        raise Refusal("defence-awaited", who=awaited.who)
    before = scene.fight
    roster.reveal(scene, move.who)
    placing.settle(scene, SYSTEMS[before.system].ON_A_MAP, before)
    scene.ambush = True


def _check_timing(fight: AnyFight, move: Move, verb: Verb) -> None:
    if verb.when == "always" or (verb.before_round_one and not fight.round):
        return
    awaited = prompt(fight)
    if verb.when == "defence" and not (awaited and awaited.kind == "defence" and awaited.who == move.who):
        raise Refusal("not-attacked", who=move.who)
    if awaited is None:
        raise Refusal("round-over") if fight.round else Refusal("not-begun")
    if awaited.kind != verb.when:
        raise Refusal("defence-awaited", who=awaited.who)
    if awaited.who != move.who:
        raise Refusal("not-your-turn", who=awaited.who)


def _new_round(scene: AnyScene, action: NewRound, dice: Dice) -> None:
    if not scene.fight.combatants:
        raise Refusal("nobody-here")
    if awaited := prompt(scene.fight):
        if awaited.kind == "defence":
            raise Refusal("defence-awaited", who=awaited.who)
        if not action.force:
            raise Refusal("round-not-over", who=awaited.who)
        effects.count_lost_turns(scene)
    scene.fight = replace(scene.fight, round=scene.fight.round + 1)
    scene.tell(RoundOpened(round=scene.fight.round, forced=bool(awaited)))
    hidden, left = (_out_of_sight(scene.fight, each, dice) for each in (scene.fight.hidden, scene.fight.left))
    for each in (scene, hidden, left):
        effects.age(each)
    scene.fight = replace(scene.fight, hidden=hidden.fight.combatants, left=left.fight.combatants)
    scene.events += _private(hidden.events)
    SYSTEMS[scene.fight.system].open_round(scene)


def _override(scene: AnyScene, action: Override) -> None:
    match action:
        case Leave():
            roster.leave(scene, action)
        case ChangeSheet():
            overrides.change_sheet(scene, action)
        case ChangeSide():
            overrides.change_side(scene, action)
        case Adjust():
            overrides.adjust(scene, action)
        case SetEffect():
            effects.set_effect(scene, action)
        case Check():
            SYSTEMS[scene.fight.system].check(scene, action)


def _override_hidden(fight: AnyFight, action: Override, dice: Dice) -> tuple[AnyFight, tuple[Event, ...]]:
    scene = _out_of_sight(fight, fight.hidden, dice)
    _override(scene, action)
    if isinstance(action, SetEffect) and prompt(fight):
        # It could appear and take a turn at any moment.
        effects.count_this_round(scene, action.who)
    return replace(fight, hidden=scene.fight.combatants), _private(scene.events)


def _without_player(fight: AnyFight, forget: Forget, dice: Dice) -> AnyFight:
    fight = rewind.as_now_owned(fight, forget.characters)
    for name in fight.played_by(forget.owner):
        fight, _ = apply(fight, Leave(name, by_gm=True), dice)
    return replace(fight, left={name: each for name, each in fight.left.items() if each.owner != forget.owner})


def _out_of_sight(fight: AnyFight, absent: dict[str, AnyCombatant], dice: Dice) -> AnyScene:
    """Those who are out of sight are treated as a fight of their own, which has not begun and which nobody watches."""
    return Scene(replace(new_fight(fight.system, fight.house_rules), combatants=absent), dice)


def _private(events: list[Event]) -> tuple[Event, ...]:
    return tuple(replace(event, private=True) for event in events)
