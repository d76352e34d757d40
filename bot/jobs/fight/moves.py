"""What combatants do, typed or tapped."""

from msgspec import Struct

from bot.engine import write_path
from bot.engine.autopilot import why_stopped
from bot.engine.events import GmActsFor, StandInActsFor
from bot.engine.outcome import Outcome
from bot.engine.request import Request
from bot.engine.stale import Stale
from bot.engine.step import Step
from bot.jobs.common import mentions, rights
from bot.jobs.common.short_ids import label_id, move_name, name_behind, short_id
from bot.store.table import Plan, Table
from rules import referee
from rules.basics.phrase import Phrase
from rules.basics.refusal import Refusal
from rules.basics.structs import replace
from rules.model.actions import Move
from rules.model.choice import Choice
from rules.systems import SYSTEMS
from rules.views import Row, view


class ChoiceRef(Struct, frozen=True, array_like=True):
    """A choice as a button carries it. Names, move and label are short ids."""

    fight_id: int
    prompt_id: int
    who: str
    move: str
    target: str = ""
    label: str = ""
    """What the button promises, its price above all. Those of format 1 have none."""


class ForAPlayer(Refusal):
    """A GM's command names nobody, and the fight waits for a player."""

    def __init__(self, name: str) -> None:
        super().__init__("for-a-player", who=name)


class Offer(Struct, frozen=True):
    """A combatant's choices, for whoever may make them."""

    system: str
    prompt_id: int
    choices: tuple[Choice, ...]
    selected: Choice
    rows: dict[str, Row]
    stopped_plan: Phrase | None


def move(request: Request, typed: Move) -> Outcome:
    """Make a typed move, for the combatant that it names or else for the one that the caller must mean."""
    step = write_path.begin(request)
    _make(step, replace(typed, who=_mover(step, typed)))
    return write_path.finish(step)


def tap(request: Request, ref: ChoiceRef, say: str = "", options: dict[str, int] | None = None) -> Outcome:
    """Make the move that a button stands for, with whatever was typed into its form."""
    step = write_path.begin(request, ref.fight_id)
    _, choice = _choices(request, step.table, ref)
    target = name_behind(ref.target, step.table.fight.combatants)
    _make(step, replace(choice.move, target=target, say=say, options=choice.move.options | (options or {})))
    return write_path.finish(step)


def offer(request: Request, ref: ChoiceRef) -> Offer:
    """What the picker shows after a tap on this choice."""
    table = request.table(ref.fight_id)
    choices, choice = _choices(request, table, _for_the_tapper(request, table, ref))
    if choice not in choices:
        # The table's button for an NPC stands for whatever its sheet offers.
        choice = next((each for each in choices if each.move.verb == choice.move.verb), choices[0])
    rows = {row.name: row for row in view(table.fight, secrets=request.is_gm(table)).rows}
    stopped = why_stopped(table.fight, choice.move.who, table.plans.get(choice.move.who, Plan()))
    return Offer(
        system=table.fight.system,
        prompt_id=table.prompt_id,
        choices=tuple(choices),
        selected=choice,
        rows=rows,
        stopped_plan=stopped,
    )


def _for_the_tapper(request: Request, table: Table, ref: ChoiceRef) -> ChoiceRef:
    """A button for what can be done at any time serves whoever taps it, however old it is."""
    verbs = SYSTEMS[table.fight.system].VERBS
    try:
        name_behind(ref.move, [move_name(Move(name, "")) for name, verb in verbs.items() if verb.when == "always"])
    except Stale:
        return ref
    name = name_behind(ref.who, table.fight.combatants)
    if not (name and rights.may_act_for(request, table, name)):
        name = rights.usual(request, table)[0]
    return replace(ref, prompt_id=table.prompt_id, who=short_id(name))


def _choices(request: Request, table: Table, ref: ChoiceRef) -> tuple[list[Choice], Choice]:
    if ref.prompt_id != table.prompt_id or not ref.who:
        raise Stale
    name = rights.named(request, table, name_behind(ref.who, table.fight.combatants))
    choices = referee.choices(table.fight, name)
    try:
        return choices, _among(choices, ref)
    except Stale:
        # The table's buttons for an NPC are others than its own.
        return choices, _among([each for each in view(table.fight).choices if each.move.who == name], ref)


def _among(choices: list[Choice], ref: ChoiceRef) -> Choice:
    named = {move_name(choice.move): choice for choice in choices}
    choice = named.get(name_behind(ref.move, named))
    if not choice or ref.label not in ("", label_id(choice.label)):
        raise Stale
    return choice


def _mover(step: Step, typed: Move) -> str:
    request, table, prompt = step.request, step.table, step.prompt
    verb = referee.verb_of(table.fight, typed.verb)
    if typed.who or verb.when == "always" or (verb.before_round_one and not table.fight.round):
        return rights.one(request, table, typed.who)
    if prompt and rights.is_own(request, table, prompt.who):
        return prompt.who
    if prompt and prompt.kind == verb.when and request.is_gm(table):
        raise ForAPlayer(prompt.who)
    # It is none of the caller's who is awaited, and the referee will say so.
    return rights.usual(request, table)[0]


def _make(step: Step, made: Move) -> None:
    request, table, asked = step.request, step.table, step.prompt
    by_gm = request.is_gm(table)
    if table.paused == "gm" and not by_gm:
        raise Refusal("paused")
    combatant = table.fight.combatants.get(made.who)
    if combatant and combatant.owner not in (0, request.caller.user):
        step.log(GmActsFor(who=made.who) if by_gm else StandInActsFor(who=made.who))
    plan = table.plans.get(made.who)
    takes_turn = asked and asked.who == made.who and referee.verb_of(table.fight, made.verb).when == "turn"
    if plan and takes_turn and why_stopped(table.fight, made.who, plan):
        # Its owner was asked, and has decided otherwise.
        table.plans[made.who] = Plan(edition=plan.edition)
    step.do(replace(mentions.in_move(table, made), by_gm=by_gm, author=request.caller.user))
