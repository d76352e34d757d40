"""The verbs, and which of them are on offer."""

from rules.basics.phrase import phrase
from rules.basics.structs import replace
from rules.invincibles import attack, turn_order
from rules.invincibles.defence import defences
from rules.invincibles.odds import defence_merit
from rules.invincibles.state import Fight, is_down
from rules.model.actions import Move
from rules.model.choice import Choice
from rules.model.option import DISTANCE, MODIFIER, REST_OF_ROUND, SAY, TARGET, WEAPON, WHAT, Option
from rules.model.prompt import Prompt
from rules.model.targets import targets
from rules.model.verb import Verb

VERBS = {
    "attack": Verb(
        attack.attack,
        "turn",
        (
            TARGET,
            WEAPON,
            SAY,
            MODIFIER,
            DISTANCE,
            Option("aim"),
            Option("arc", of_one_foe=True),
            Option("from", of_one_foe=True),
        ),
        plannable=True,
    ),
    "parry": Verb(attack.defend, "defence", (WEAPON,)),
    "dodge": Verb(attack.defend, "defence"),
    "take": Verb(attack.defend, "defence"),
    "wait": Verb(turn_order.wait, "turn", (REST_OF_ROUND,), plannable=True),
    "act": Verb(turn_order.act, "turn", (WHAT, Option("cost")), plannable=True),
}
DEFENCE_CAPS = (0, 1, 2, 3)
DEFENDS_OFTEN = True


def choices(fight: Fight, name: str) -> list[Choice]:
    """The legal moves of whoever is awaited. Nobody else has any."""
    awaited = turn_order.prompt(fight)
    if not awaited or awaited.who != name:
        return []
    if not fight.turn.attack:
        return choices_ahead(fight, name)
    offered = [
        Choice(
            Move(each.verb, name, weapon=each.weapon),
            phrase(
                "choice-defence",
                verb=each.verb,
                weapon=each.weapon,
                cost=each.cost,
                count=each.dice,
                difficulty=each.difficulty,
            ),
            cost=each.cost,
            merit=defence_merit(fight, fight.turn.attack, each),
        )
        for each in defences(fight, fight.turn.attack)
    ]
    return [*offered, Choice(Move("take", name), phrase("choice-take"))]


def choices_ahead(fight: Fight, name: str) -> list[Choice]:
    """Every turn offers the same."""
    return [*_attacks(fight, name), *_other_actions(name)]


def public_choices(fight: Fight, prompt: Prompt) -> list[Choice]:
    """The choices to show for an NPC, which are the same for every sheet."""
    if not fight.turn.attack:
        return [Choice(Move("attack", prompt.who), phrase("choice-attack")), *_other_actions(prompt.who)]
    verbs = ("dodge", "take") if fight.turn.attack.weapon.ranged else ("parry", "dodge", "take")
    return [Choice(Move(verb, prompt.who), phrase(f"choice-{verb}")) for verb in verbs]


def _attacks(fight: Fight, name: str) -> list[Choice]:
    attacker, foes = fight.combatants[name], targets(fight, name, is_down)
    weapons = sorted(attacker.sheet.weapons, key=lambda weapon: weapon.name != attacker.last_weapon) if foes else []
    return [
        Choice(
            Move("attack", name, weapon=weapon.name),
            phrase("choice-weapon-for-ap", weapon=weapon.name, cost=attack.cost_of(fight, weapon)),
            cost=attack.cost_of(fight, weapon),
            targets=foes,
            extras=attack.options_for(weapon),
        )
        for weapon in weapons
    ]


def _other_actions(name: str) -> list[Choice]:
    act = phrase("choice-act-for-ap", cost=turn_order.ACT_COST)
    return [
        Choice(Move("act", name), act, turn_order.ACT_COST),
        Choice(Move("wait", name), phrase("choice-wait", cost=turn_order.WAIT_COST), turn_order.WAIT_COST),
        Choice(Move("wait", name, options={"rest_of_round": 1}), phrase("choice-wait-out")),
    ]


def validate(fight: Fight, move: Move) -> Move:
    """Name the weapon, and refuse what could not be legal in any turn."""
    if move.verb == "act":
        turn_order.act_cost(move)
    return replace(move, weapon=attack.declare(fight, move).weapon.name) if move.verb == "attack" else move
