"""Choosing a weapon and a target by tapping."""

from bot.jobs.fight.moves import Chosen, Offer
from bot.messages import taps
from bot.messages.controls import chosen_of, needs_words
from bot.messages.parts import (
    IN_A_PAGE,
    ActionRow,
    Button,
    Field,
    Form,
    Message,
    buttons_or_menu,
    chosen,
    menu,
    rows_of,
)
from bot.text.words import Words
from rules import views
from rules.basics import limits
from rules.model.prompt import Choice


def picker(words: Words, offer: Offer, tap: taps.Pick) -> Message:
    choice, plain = offer.chosen, words.plain
    is_attack = choice.move.verb == "attack"

    def named(each: Choice, target: str = "") -> Chosen:
        return chosen_of(tap.chosen.fight, offer.prompt_id, each, target)

    def final(target: str = "") -> taps.Tap:
        return (taps.Describe if tap.details or needs_words(choice) else taps.Play)(named(choice, target))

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
            Button(plain.say(each.label), taps.Pick(named(each), tap.details), chosen(each is choice))
            for each in offer.choices
        ]
        page = offer.choices.index(choice) // IN_A_PAGE
        rows.append(menu(words, plain("pick-weapon"), entries, page, lambda to: entries[to * IN_A_PAGE].tap))
    extras = []
    if is_attack:
        extras.append(
            Button(plain("button-details", on=tap.details), taps.Pick(named(choice), not tap.details, tap.page))
        )
    text = words("pick", who=choice.move.who, choice=choice.label, targets=bool(choice.targets))
    if offer.stopped_plan:
        text += f"\n{words('plan-stopped', why=offer.stopped_plan)}"
        extras.append(Button(plain("button-plan-go-on"), taps.Plan(tap.chosen.fight, named(choice).who, "go-on")))
    return Message(text, rows=[*rows, *rows_of(extras)])


def target_label(words: Words, row: views.Row) -> str:
    return f"{row.name} · {words.plain.say(row.health)}"


def details_form(words: Words, offer: Offer, tap: taps.Tap) -> Form:
    plain, choice, is_act = words.plain, offer.chosen, needs_words(offer.chosen)
    say = Field("say", plain("field-what" if is_act else "field-say"), longest=limits.NARRATION, required=is_act)
    numbers = [
        Field(key, plain(f"field-{key}"), hint=plain(f"field-{key}.hint", system=offer.system), longest=6)
        for key in choice.extras
    ]
    return Form(f"{choice.move.who}: {plain.say(choice.label)}", tap, [say, *numbers])
