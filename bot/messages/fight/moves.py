"""Choosing a weapon and a target by tapping."""

from bot.jobs.fight.moves import ChoiceRef, Offer
from bot.messages import taps
from bot.messages.controls import choice_ref, opens_form
from bot.messages.parts import (
    IN_A_PAGE,
    ActionRow,
    Button,
    Field,
    Form,
    Message,
    buttons_or_menu,
    menu,
    rows_of,
    selected_style,
)
from bot.text.words import Words
from rules import views
from rules.basics import limits
from rules.model.choice import Choice
from rules.model.option import SAY
from rules.model.verb import ATTACK
from rules.systems import SYSTEMS


def picker(words: Words, offer: Offer, tap: taps.Pick) -> Message:
    """The targets for the selected choice, and a menu of the other choices."""
    choice, plain = offer.selected, words.plain
    verb = SYSTEMS[offer.system].VERBS[choice.move.verb]
    is_attack, always_asks = choice.move.verb == ATTACK, opens_form(verb, choice)

    def named(each: Choice, target: str = "") -> ChoiceRef:
        return choice_ref(tap.ref.fight_id, offer.prompt_id, each, target)

    def final(target: str = "") -> taps.Tap:
        return (taps.Describe if tap.details or always_asks else taps.Play)(named(choice, target))

    targets = [
        Button(target_label(words, offer.rows[name]), final(name), "danger" if is_attack else "success")
        for name in choice.targets
    ]
    rows: list[ActionRow] = buttons_or_menu(
        words,
        plain("pick-target"),
        targets or [Button(plain.say(choice.label), final(), "primary")],
        tap.page,
        lambda page: taps.Pick(named(choice), tap.details, page),
    )
    if len(offer.choices) > 1:
        entries = [
            Button(plain.say(each.label), taps.Pick(named(each), tap.details), selected_style(each is choice))
            for each in offer.choices
        ]
        page = offer.choices.index(choice) // IN_A_PAGE
        rows.append(menu(words, plain("pick-weapon"), entries, page, lambda to: entries[to * IN_A_PAGE].tap))
    extras = []
    if (verb.narration or verb.numbers_for(choice)) and not always_asks:
        extras.append(
            Button(plain("button-details", on=tap.details), taps.Pick(named(choice), not tap.details, tap.page))
        )
    text = words("pick", who=choice.move.who, choice=choice.label, targets=bool(choice.targets))
    if offer.stopped_plan:
        text += f"\n{words('plan-stopped', why=offer.stopped_plan)}"
        extras.append(Button(plain("button-plan-go-on"), taps.Plan(tap.ref.fight_id, named(choice).who, "go-on")))
    return Message(text, rows=[*rows, *rows_of(extras)])


def target_label(words: Words, row: views.Row) -> str:
    """Its name and health."""
    return f"{row.name} · {words.plain.say(row.health)}"


def details_form(words: Words, offer: Offer, tap: taps.Tap) -> Form:
    """The form for a move's narration and numbers."""
    plain, choice = words.plain, offer.selected
    verb = SYSTEMS[offer.system].VERBS[choice.move.verb]
    say = Field(
        "say", plain(f"field-{(verb.narration or SAY).name}"), longest=limits.NARRATION, required=verb.needs_narration
    )
    numbers = [
        Field(key, plain(f"field-{key}"), hint=plain(f"field-{key}.hint", system=offer.system), longest=6)
        for key in verb.numbers_for(choice)
    ]
    return Form(f"{choice.move.who}: {plain.say(choice.label)}", tap, [say, *numbers])
