"""Which moves are on offer."""

from collections.abc import Iterator

from rules.basics.phrase import phrase
from rules.cthulhu import turn_order
from rules.cthulhu.arsenal import ammunition, gear, gun_in_hand, usual_weapon, weapons
from rules.cthulhu.combat import attack
from rules.cthulhu.combat.grapple import why_not_hurt
from rules.cthulhu.combat.guns import why_not_ready
from rules.cthulhu.combat.wounds import needs_aid
from rules.cthulhu.state import AIMED, Combatant, Fight, holder_of, is_down
from rules.model.actions import Move
from rules.model.choice import Choice
from rules.model.prompt import Prompt
from rules.model.targets import targets

_BURST = 10
"""The size that the button offers. The form and the command take any."""


def choices(fight: Fight, name: str) -> list[Choice]:
    """This combatant's legal moves. Naming a parry is among them at any time, and so is gun work before round 1."""
    combatant, awaited = fight.combatants[name], turn_order.prompt(fight)
    if is_down(combatant):
        return []
    foes = targets(fight, name, is_down)
    offered: list[Choice] = []
    if not fight.round:
        offered += (choice for choice in _gun_work(combatant) if choice.move.verb != "unjam")
    elif awaited and awaited.who == name and awaited.kind == "defence":
        return _defences(name, forfeits=turn_order.has_turn_to_come(fight, combatant))
    elif awaited and awaited.who == name:
        offered += _turn(fight, combatant, foes)
    if foes:
        offered.append(Choice(Move("parry", name), phrase("choice-name-parry"), targets=foes))
    if foes and not combatant.state.parry.declined:
        offered.append(Choice(Move("parry", name, options={"nobody": 1}), phrase("choice-no-parry")))
    return offered


def public_choices(fight: Fight, prompt: Prompt) -> list[Choice]:
    """The choices to show for an NPC, which are the same for every sheet."""
    if prompt.kind == "defence":
        # Whether it has a turn to come is shown in the turn order.
        return choices(fight, prompt.who)
    verb = "escape" if holder_of(fight, prompt.who) else "attack"
    usual = Choice(Move(verb, prompt.who), phrase(f"choice-{verb}"))
    return [*_hold(fight, fight.combatants[prompt.who]), usual, _passing(fight, prompt.who)]


def _defences(name: str, forfeits: bool) -> list[Choice]:
    return [
        Choice(
            Move("dodge", name),
            phrase("choice-dodge-forfeit" if forfeits else "choice-dodge"),
            merit=-1 if forfeits else 1,
        ),
        # The parry has rolled by itself, so a standing defence of Parry means not to dodge.
        Choice(Move("take", name), phrase("choice-take"), also_serves="parry"),
    ]


def _passing(fight: Fight, name: str) -> Choice:
    return Choice(Move("wait", name), phrase("choice-hold-fire" if fight.turn.phase == AIMED else "choice-pass"))


def _turn(fight: Fight, combatant: Combatant, foes: tuple[str, ...]) -> Iterator[Choice]:
    name = combatant.name
    yield from _hold(fight, combatant)
    if foes:
        yield from _attacks(fight, combatant, foes)
    if not turn_order.may_only_attack(fight, name):
        if holder_of(fight, name):
            yield Choice(Move("escape", name), phrase("choice-escape"))
        yield from _gun_work(combatant)
        patients = tuple(
            each.name for each in fight.combatants.values() if each.side == combatant.side and needs_aid(each)
        )
        if patients:
            yield Choice(Move("aid", name), phrase("choice-aid"), targets=patients)
        yield Choice(Move("act", name), phrase("choice-act"))
    yield _passing(fight, name)


def _hold(fight: Fight, combatant: Combatant) -> Iterator[Choice]:
    if held := combatant.state.holding:
        if not why_not_hurt(fight, combatant):
            yield Choice(Move("hurt", combatant.name), phrase("choice-hurt", target=held))
        yield Choice(Move("release", combatant.name), phrase("choice-release"))


def _attacks(fight: Fight, combatant: Combatant, foes: tuple[str, ...]) -> Iterator[Choice]:
    name, usual = combatant.name, usual_weapon(combatant)
    usable = [weapon for weapon in weapons(combatant.sheet) if not attack.why_not(fight, combatant, weapon)]
    usable.sort(key=lambda weapon: weapon is not usual)
    variants = []
    for weapon in usable:
        options = attack.options_for(weapon)
        extras = tuple(option for option in options if option in ("distance", "modifier"))
        label = phrase("choice-weapon", weapon=weapon.name, chance=attack.chance_to_hit(combatant, weapon, {}))
        yield Choice(Move("attack", name, weapon=weapon.name), label, targets=foes, extras=extras)
        if "knockout" in options and (weapon in combatant.sheet.weapons or weapon.starter == "Fist"):
            move = Move("attack", name, weapon=weapon.name, options={"knockout": 1})
            variants.append(Choice(move, phrase("choice-knockout", weapon=weapon.name), targets=foes, extras=extras))
        bullets = min(_BURST, ammunition(combatant, weapon)) if weapon.bursts else 0
        if bullets > 1 and not combatant.state.now.shots:
            move = Move("attack", name, weapon=weapon.name, options={"burst": bullets})
            variants.append(
                Choice(move, phrase("choice-burst", bullets=bullets), targets=foes, extras=("burst", *extras))
            )
    yield from variants


def _gun_work(combatant: Combatant) -> Iterator[Choice]:
    name = combatant.name
    if gun := gun_in_hand(combatant):
        if gear(combatant, gun).jam:
            yield Choice(Move("unjam", name), phrase("choice-unjam"))
        elif gear(combatant, gun).spent:
            yield Choice(Move("reload", name), phrase("choice-reload"))
    for weapon in combatant.sheet.weapons:
        if weapon.shots and not why_not_ready(combatant, weapon):
            yield Choice(Move("ready", name, weapon=weapon.name), phrase("choice-ready", weapon=weapon.name))
