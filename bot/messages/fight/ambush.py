"""The GM's picker for a hidden NPC."""

from bot.jobs.common.short_ids import move_id, short_id
from bot.jobs.fight.ambush import Ambush
from bot.messages import taps
from bot.messages.fight.orders import target_label
from bot.messages.parts import Button, Message, menu_at_selected, rows_of
from bot.text.words import Words
from rules.basics.structs import replace


def ambush_picker(words: Words, offer: Ambush) -> Message:
    """Its targets, and menus for its other attacks and for the others who are hidden."""
    plain, choice = words.plain, offer.selected
    here = taps.Ambush(offer.fight_id, short_id(choice.move.who), move_id(choice.move))
    targets = [
        Button(target_label(words, row, outlook), replace(here, target=short_id(row.name)), "danger")
        for row, outlook in offer.targets
    ]
    targets += [
        Button(
            plain("button-from-beside", target=row.name),
            replace(here, target=short_id(row.name), beside=True),
            "danger",
        )
        for row in offer.beside
    ]
    attacks = [
        Button(plain.say(each.label), replace(here, move=move_id(each.move)), selected=each is choice)
        for each in offer.choices
    ]
    hidden = [
        Button(name, taps.Ambush(offer.fight_id, short_id(name)), selected=name == choice.move.who)
        for name in offer.hidden
    ]
    rows = rows_of(targets)
    for placeholder, entries in ((plain("pick-weapon"), attacks), (plain("pick-combatant"), hidden)):
        if len(entries) > 1:
            rows.append(menu_at_selected(words, placeholder, entries))
    return Message(words("pick-ambush", who=choice.move.who, choice=choice.label, targets=bool(targets)), rows=rows)
