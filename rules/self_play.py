"""Playing a fight with nobody at the table."""

from rules import referee
from rules.basics.dice import Dice
from rules.basics.structs import replace
from rules.defences import default_move
from rules.model.actions import Move, NewRound
from rules.model.event import Event
from rules.model.fight import AnyFight
from rules.model.prompt import Prompt


def play_to_end(fight: AnyFight, dice: Dice, most_rounds: int = 100) -> tuple[AnyFight, tuple[Event, ...]]:
    """The fight once nobody who stands has a foe left, or after `most_rounds` more rounds, and all that happened.

    Everyone defends as Best, takes the first choice on offer, and keeps to one target. Hidden NPCs stay hidden.
    """
    last_round, log = fight.round + most_rounds, list[Event]()
    while not _is_decided(fight):
        prompt = referee.prompt(fight)
        if not prompt and fight.round >= last_round:
            break
        fight, events = referee.apply(fight, _answer(fight, prompt) if prompt else NewRound(), dice)
        log += events
    return fight, tuple(log)


def _is_decided(fight: AnyFight) -> bool:
    return not any(referee.foes(fight, name) for name in fight.combatants if not referee.is_down(fight, name))


def _answer(fight: AnyFight, prompt: Prompt) -> Move:
    last_target = fight.combatants[prompt.who].last_target
    for choice in referee.choices(fight, prompt.who):
        verb = referee.verb_of(fight, choice.move.verb)
        if verb.when == "turn" and not verb.needs_narration:
            target = last_target if last_target in choice.targets else next(iter(choice.targets), "")
            return replace(choice.move, target=target)
    return default_move(fight, prompt)
