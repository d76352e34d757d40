"""Choosing where to go by tapping, for this turn or as an order."""

from bot.jobs.common.short_ids import short_id
from bot.jobs.fight.picker import AHEAD, ChoiceRef, ref_to
from bot.jobs.maps.moves import Way, Ways
from bot.messages import taps
from bot.messages.fight.moves import replaces
from bot.messages.parts import CONTENT, Button, Card, Field, Form, Message, menu_at_selected, rows_of
from bot.messages.picture import with_map
from bot.text.escape import clip
from bot.text.words import Words
from rules.basics.phrase import phrase
from rules.basics.structs import replace
from rules.battlefield.goals import goal_phrase
from rules.model.verb import FLEE


def ways_picker(words: Words, shown: Ways) -> Message:
    """The map, with a button for each place that is worth going to."""
    plain, here = words.plain, shown.here
    buttons = [_button(words, way, here) for way in shown.ways]
    buttons.append(Button(plain("button-to-a-square"), taps.GoTo(ref_to(shown.to_a_square, here))))
    rows = rows_of(buttons)
    if len(shown.others) > 1:
        others = [
            Button(name, taps.Ways(ChoiceRef(here.fight_id, who=short_id(name))), selected=name == shown.who)
            for name in shown.others
        ]
        rows.append(menu_at_selected(words, plain("pick-combatant"), others))
    lines = [phrase("pick-way", who=shown.who, metres=shown.stride, cost=shown.to_a_square.cost)]
    if here.prompt_id == AHEAD:
        lines.append(phrase("pick-ahead", who=shown.who))
    if shown.order.runs:
        lines.append(replaces(shown.order))
    card = Card(clip("\n".join(map(words.say, lines)), CONTENT))
    return Message(cards=[with_map(words, card, shown.map)], rows=rows)


def goal_form(words: Words, title: str, tap: taps.Tap) -> Form:
    """The form for a square and a facing, for a move or for the GM's placing."""
    plain = words.plain
    to = Field("to", plain("field-to"), hint=plain("field-to.hint"), required=True)
    return Form(title, tap, [to, Field("facing", plain("field-facing"), hint=plain("field-facing.hint"), longest=20)])


def _button(words: Words, way: Way, here: ChoiceRef) -> Button:
    move, tap = way.choice.move, taps.Play(replace(ref_to(way.choice, here), target=short_id(way.target)))
    if move.verb == FLEE:
        return Button(words.plain("button-flee", count=way.moves), tap, "danger")
    label = words.plain(
        "button-way", goal=goal_phrase(replace(move, target=way.target)), metres=way.metres, count=way.moves
    )
    return Button(label[0].upper() + label[1:], tap)
