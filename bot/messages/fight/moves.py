"""Choosing a weapon and a target by tapping, for this turn or as an order."""

from collections.abc import Iterator

from bot.jobs.common.short_ids import short_id
from bot.jobs.fight.moves import OutOfTurn, Tapped
from bot.jobs.fight.picker import AHEAD, ChoiceRef, Offer
from bot.messages import taps
from bot.messages.controls import opens_form
from bot.messages.fight.orders import move_phrase, orders_panel, target_label
from bot.messages.parts import (
    CONTENT,
    IN_A_PAGE,
    ActionRow,
    Button,
    Field,
    Form,
    Menu,
    Message,
    blue_if,
    buttons_or_menu,
    menu,
    rows_of,
)
from bot.text.escape import clip
from bot.text.words import Words
from rules.basics import limits
from rules.basics.phrase import Phrase, phrase
from rules.basics.structs import replace
from rules.model.option import SAY
from rules.model.verb import ATTACK, WAIT, Verb
from rules.orders import Order
from rules.systems import SYSTEMS


def picker(words: Words, offer: Offer, tap: taps.Pick | None = None, preface: str = "") -> Message:
    """The targets for the selected choice, and menus for the other choices and combatants."""
    choice, plain = offer.selected, words.plain
    verb = SYSTEMS[offer.system].VERBS[choice.move.verb]
    here = replace(tap or taps.Pick(offer.here), ref=offer.ref(choice), lasts=None)
    final = taps.Describe if here.details or opens_form(verb, choice) else taps.Play
    targets = [
        Button(target_label(words, offer.rows[name]), final(offer.ref(choice, name)), "danger")
        for name in offer.targets
    ]
    rows: list[ActionRow] = buttons_or_menu(
        words,
        plain("pick-target"),
        targets or [Button(plain.say(choice.label), final(here.ref), "primary")],
        here.page,
        lambda page: replace(here, page=page),
    )
    # There is room for one row only, so the last switch may have to wait until the rest is settled.
    rows += rows_of([*_instead(words, offer), *_switches(words, offer, here, verb)])[:1]
    choices = [
        Button(plain.say(each.label), taps.Pick(offer.ref(each), here.details), selected=each is choice)
        for each in offer.choices
    ]
    others = [
        Button(
            name,
            taps.Pick(ChoiceRef(here.ref.fight_id, who=short_id(name), move=here.ref.move)),
            selected=name == choice.move.who,
        )
        for name in offer.others
    ]
    for placeholder, entries in ((plain("pick-weapon"), choices), (plain("pick-combatant"), others)):
        if len(entries) > 1:
            rows.append(_menu_at_selected(words, placeholder, entries))
    said = [preface, *map(words.say, _lines(offer))]
    return Message(clip("\n".join(filter(None, said)), CONTENT), rows=rows)


def _lines(offer: Offer) -> Iterator[Phrase]:
    choice, order = offer.selected, offer.orders.order
    if order.halted:
        yield phrase("order-stopped", why=order.halted)
    if offer.orders.may_go_on and order.all_moves:
        yield phrase("pick-order", moves=tuple(map(move_phrase, order.all_moves)))
    yield phrase("pick", who=choice.move.who, choice=choice.label, targets=bool(choice.targets))
    if choice.move.verb == ATTACK:
        yield phrase("pick-lasts", lasts=offer.here.lasts)
    if offer.first:
        yield (
            phrase("pick-not-now") if offer.first.verb == WAIT else phrase("pick-first", move=move_phrase(offer.first))
        )
    if offer.here.prompt_id == AHEAD and SYSTEMS[offer.system].VERBS[choice.move.verb].when == "turn":
        yield phrase("pick-ahead", who=choice.move.who)
    if order.runs and not offer.orders.may_go_on:
        yield _replaces(order)


def _replaces(order: Order) -> Phrase:
    return phrase("pick-replaces", moves=tuple(map(move_phrase, order.all_moves)))


def _instead(words: Words, offer: Offer) -> Iterator[Button]:
    """What is better done before, or in place of, picking a target."""
    plain, fight_id, who, orders = words.plain, offer.here.fight_id, offer.here.who, offer.orders
    urgent = next((each for each in offer.choices if each.urgent), None)
    if urgent and urgent is not offer.selected:
        yield Button(plain.say(urgent.label), taps.Pick(offer.ref(urgent)), "primary")
    would_last = offer.is_own and offer.here.lasts != "once" and offer.selected.move.verb == ATTACK and not urgent
    if orders.may_go_on:
        yield Button(plain("button-go-on"), taps.Orders(fight_id, who, "go-on"), blue_if(not urgent))
    elif would_last and orders.may_turn_to_next:
        yield Button(plain("button-next-foe"), taps.Orders(fight_id, who, "next-foe"), "primary")
    elif would_last and orders.needs_defence and SYSTEMS[offer.system].DEFENDS_OFTEN:
        decide = taps.Decide(fight_id, who, picking=offer.ref(offer.selected).move)
        yield Button(plain("button-defend-for-me"), decide, "primary")
    if offer.npcs_need_orders:
        yield Button(plain("button-npcs-fight"), taps.Run(fight_id, "npcs"), "primary")


def _switches(words: Words, offer: Offer, here: taps.Pick, verb: Verb) -> Iterator[Button]:
    plain, choice, lasts = words.plain, offer.selected, offer.here.lasts
    if choice.move.verb == ATTACK:
        yield Button(
            plain("button-once", on=lasts == "once"), replace(here, lasts="keep" if lasts == "once" else "once")
        )
        yield Button(
            plain("button-next", on=lasts == "next"), replace(here, lasts="keep" if lasts == "next" else "next")
        )
    if (verb.narration or verb.numbers_for(choice)) and not opens_form(verb, choice):
        yield Button(plain("button-details", on=here.details), replace(here, details=not here.details))


def _menu_at_selected(words: Words, placeholder: str, entries: list[Button]) -> Menu:
    """Turning its page selects the first entry there."""
    page = next((place for place, each in enumerate(entries) if each.selected), 0) // IN_A_PAGE
    return menu(words, placeholder, entries, page, lambda to: entries[to * IN_A_PAGE].tap)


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


def out_of_turn(words: Words, refusal: OutOfTurn, draft: int) -> Message:
    """The refusal, with the offer to leave the move as an order."""
    later = Button(words.plain("button-later"), taps.Later(refusal.fight_id, draft), "primary")
    lines = [refusal.phrase, phrase("pick", who=refusal.move.who, choice=move_phrase(refusal.move), targets=False)]
    if refusal.replaces.runs:
        lines.append(_replaces(refusal.replaces))
    return Message(clip("\n".join(map(words.say, lines)), CONTENT), rows=[[later]])


def after_tap(words: Words, tapped: Tapped) -> Message | None:
    """The order that a tap has left, or the picker if that has stopped already."""
    if isinstance(tapped.shown, Offer):
        return picker(words, tapped.shown)
    return orders_panel(words, tapped.shown) if tapped.shown else None
