"""Playing a fight with nobody at the table."""

from collections.abc import Callable

from rules import referee, tactics
from rules.basics.dice import Dice
from rules.basics.structs import replace
from rules.defences import default_move
from rules.model.actions import Action, Move, NewRound
from rules.model.event import Event
from rules.model.fight import AnyFight
from rules.model.prompt import Prompt


def play_to_end(
    fight: AnyFight, dice: Dice, most_rounds: int = 100, defend: Callable[[AnyFight, Prompt], Move] = default_move
) -> tuple[AnyFight, tuple[Event, ...]]:
    """The fight once only one side stands, or after `most_rounds` more rounds, and all that happened.

    Whoever has no tactic fights as `nearest`. Everyone defends as Best, or as `defend` says. Hidden NPCs stay hidden.
    """
    last_round, log = fight.round + most_rounds, list[Event]()
    while len({each.side for each in fight.combatants.values() if not referee.is_down(fight, each.name)}) > 1:
        action: Action
        if prompt := referee.prompt(fight):
            action = defend(fight, prompt) if prompt.kind == "defence" else _turn(fight, prompt)
        elif fight.round < last_round:
            action = NewRound()
        else:
            break
        fight, events = referee.apply(fight, action, dice)
        log += events
    return fight, tuple(log)


def _turn(fight: AnyFight, prompt: Prompt) -> Action:
    tactic = fight.combatants[prompt.who].tactic
    if tactic.name == "ask":
        tactic = replace(tactic, name="nearest")
    return tactics.decide(fight, prompt.who, tactic) or default_move(fight, prompt)
