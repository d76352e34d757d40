"""A hidden NPC's attack, by tapping."""

from contextlib import suppress
from random import Random

from msgspec import Struct

from bot.engine.outcome import Outcome
from bot.engine.request import Request
from bot.engine.stale import Stale
from bot.jobs.common.short_ids import move_name, name_behind, stands_for
from bot.jobs.fight import moves
from bot.store.table import Table
from rules import referee
from rules.aims import aims_of
from rules.basics.dice import RandomDice
from rules.basics.phrase import Phrase
from rules.basics.refusal import Refusal
from rules.basics.structs import replace
from rules.model.actions import Reveal
from rules.model.choice import Choice
from rules.model.fight import AnyFight
from rules.model.verb import ATTACK
from rules.views import Row, view

_MOST_TARGETS = 10
_TRIAL_DICE = RandomDice(Random(0))
"""For finding out what the referee would allow. Nothing comes of what they show."""


class Ambush(Struct, frozen=True):
    fight_id: int
    choices: tuple[Choice, ...]
    selected: Choice
    targets: tuple[tuple[Row, Phrase | None], ...]
    """Those whom it can strike at once."""
    hidden: tuple[str, ...]


def offer(request: Request, fight_id: int, who: str, move: str) -> Ambush:
    """`who` and `move` are short ids. Without them it is the first hidden NPC, with its usual weapon."""
    table = request.table(fight_id)
    revealed, choices, selected = _choices(request, table, who, move)
    rows, targets = {row.name: row for row in view(revealed, secrets=True).rows}, []
    for name, outlook in list(aims_of(revealed, selected).targets.items())[:_MOST_TARGETS]:
        with suppress(Refusal):
            referee.apply(table.fight, replace(selected.move, target=name), _TRIAL_DICE)
            targets.append((rows[name], outlook))
    return Ambush(table.id, tuple(choices), selected, tuple(targets), tuple(table.fight.hidden))


def spring(request: Request, fight_id: int, who: str, move: str, target: str) -> Outcome:
    """It appears, and attacks once."""
    table = request.table(fight_id)
    _, _, selected = _choices(request, table, who, move)
    return moves.move(request, replace(selected.move, target=name_behind(target, table.fight.combatants)))


def _choices(request: Request, table: Table, who: str, move: str) -> tuple[AnyFight, list[Choice], Choice]:
    request.require_gm(table)
    fight, prompt = table.fight, referee.prompt(table.fight)
    if not (name := name_behind(who, fight.hidden) or next(iter(fight.hidden), "")):
        raise Refusal("nobody-hidden")
    if not fight.round:
        raise Refusal("not-begun")
    if prompt and prompt.kind == "defence":
        raise Refusal("defence-awaited", who=prompt.who)
    revealed, _ = referee.apply(fight, Reveal(name), _TRIAL_DICE)
    if not (choices := [each for each in referee.choices_ahead(revealed, name) if each.move.verb == ATTACK]):
        raise Refusal("no-ambush", who=name)
    if not (wanted := [each for each in choices if not move or stands_for(move, move_name(each.move))]):
        raise Stale
    return revealed, choices, wanted[0]
