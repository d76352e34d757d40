"""The private panel for plans."""

from collections.abc import Iterator

from bot.jobs.common.short_ids import short_id
from bot.jobs.fight.plans import Planned, Plans
from bot.messages import taps
from bot.messages.fight.moves import target_label
from bot.messages.parts import Button, Field, Form, Message, buttons_or_menu, menu, report, selected_style
from bot.messages.whose import short_id_of, whose_menu
from bot.text.words import Words
from rules.basics import limits
from rules.basics.phrase import Phrase, phrase
from rules.basics.structs import replace
from rules.model.actions import Move


def plan_lines(planned: Planned) -> Iterator[Phrase]:
    """A plan's numbered moves, and why it has stopped."""
    for number, move in enumerate(planned.moves, 1):
        yield phrase("plan-step", number=number, move=_move_phrase(move), say=move.say or None)
    if planned.stopped:
        yield phrase("plan-stopped", why=planned.stopped)


def plan_panel(words: Words, shown: Plans, tap: taps.Plan | None = None) -> Message:
    """The plans, with buttons that add to them. `tap` has the weapon and the pages that were picked."""
    plain = words.plain
    here = replace(tap or taps.Plan(shown.fight_id), who=short_id_of(shown.who), what="show", target="")
    plans = shown.plans.values()
    lines = [line for name, planned in shown.plans.items() for line in _plan_of(name, planned)]
    attacks = [
        Button(f"⚔ {target_label(words, row)}", replace(here, what="attack", target=short_id(row.name)))
        for row in shown.targets
    ]
    rows = buttons_or_menu(
        words, plain("plan-pick-target"), attacks, here.target_page, lambda page: replace(here, target_page=page)
    )
    if len(shown.weapons) > 1:
        weapons = [
            Button(name, replace(here, weapon=short_id(name)), selected_style(short_id(name) == here.weapon))
            for name in shown.weapons
        ]
        rows.append(menu(words, plain("plan-pick-weapon"), weapons, 0, lambda page: here))
    regardless = all(planned.regardless for planned in plans)
    others = [
        Button(plain("button-plan-spread"), replace(here, what="spread"), "primary")
        if len(plans) > 1
        else Button(plain("button-plan-act"), replace(here, what="act")),
        Button(plain("button-plan-wait"), replace(here, what="wait")),
    ]
    if any(planned.stopped for planned in plans):
        others.append(Button(plain("button-plan-go-on"), replace(here, what="go-on"), "success"))
    if any(planned.moves for planned in plans):
        toggle = replace(here, what="careful" if regardless else "regardless")
        others.append(Button(plain("button-plan-regardless", on=regardless), toggle))
        others.append(Button(plain("button-plan-clear"), replace(here, what="clear"), "danger"))
    whose = whose_menu(
        words, shown.own, shown.who, here.page, lambda who, page: taps.Plan(shown.fight_id, who, page=page)
    )
    return report(
        words, [*shown.left_out, *lines, phrase("plan-explained")], [*rows, others, *whose], plain("button-plan")
    )


def plan_form(words: Words, tap: taps.Plan) -> Form:
    """The form for planning anything else."""
    what = Field("say", words.plain("field-what"), longest=limits.NARRATION, required=True)
    return Form(words.plain("button-plan"), tap, [what])


def _plan_of(name: str, planned: Planned) -> Iterator[Phrase]:
    yield phrase("plan-of", who=name, count=len(planned.moves))
    yield from plan_lines(planned)


def _move_phrase(move: Move) -> Phrase:
    options = tuple(phrase(f"planned-{option}", value=value) for option, value in move.options.items())
    return phrase(
        "planned",
        verb=phrase(f"plan-verb-{move.verb}", target=move.target),
        weapon=move.weapon or None,
        options=options or None,
    )
