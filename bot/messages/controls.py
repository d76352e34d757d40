"""The buttons under a fight's messages."""

from collections.abc import Sequence

from bot.engine.table_view import TableView
from bot.jobs.characters.sheets import Purpose
from bot.jobs.common.short_ids import label_id, move_id, short_id
from bot.jobs.fight.moves import ChoiceRef
from bot.messages import taps
from bot.messages.parts import ActionRow, Button, Style, rows_of
from bot.text.words import Words
from rules.defences import best_defence
from rules.model.choice import Choice
from rules.model.verb import ATTACK, Verb
from rules.systems import SYSTEMS

_MOST_CHOICES = 12
"""With the GM's buttons they fill three rows, and a status needs two more."""


def controls(
    words: Words, table: TableView, choices: Sequence[Choice], *, gm: bool = True, dice: int | None = None
) -> list[ActionRow]:
    """The rows under a message. `gm` is false for a reader known to be none, and `dice` is a step with secrets."""
    fight_id, view = table.fight_id, table.view

    def button(label: str, tap: taps.Tap, style: Style = "secondary") -> Button:
        return Button(words.plain(f"button-{label}"), tap, style)

    if table.ended:
        undo = taps.Run(fight_id, "undo", table.prompt_id)
        return [[button("chronicle", taps.Run(fight_id, "chronicle"), "primary"), button("undo", undo)]]
    for_gm = []
    if not view.round:
        for_gm = [
            button("add-npc", taps.OpenSheetForm(Purpose(what="add", npc=True))),
            button("first-round", taps.Run(fight_id, "round", table.prompt_id), "success"),
            button("settings", taps.Setting(fight_id)),
        ]
    elif table.stalled:
        for_gm = [button("continue", taps.Run(fight_id, "continue", table.prompt_id), "primary")]
    elif not view.prompt:
        for_gm = [button("new-round", taps.Run(fight_id, "round", table.prompt_id), "primary")]
    if view.beaten:
        for_gm.append(button("end", taps.Run(fight_id, "end", table.prompt_id), "danger"))
    deciding = [] if view.round else [button("join", taps.Join(fight_id), "primary")]
    deciding += choice_buttons(words, table, choices)
    if table.paused:
        for_gm.append(button("resume", taps.Run(fight_id, "resume"), "success"))
    prepares = not view.round and any(verb.before_round_one for verb in SYSTEMS[view.system].VERBS.values())
    always = [button("plan", taps.Plan(fight_id))] if view.round else []
    always += [button("defence", taps.Defence(fight_id)), button("prepare" if prepares else "status", taps.Status())]
    if dice:
        always.append(button("dice", taps.Dice(fight_id, dice)))
    return [*rows_of([*deciding, *(for_gm if gm else [])]), always]


def choice_ref(fight_id: int, prompt_id: int, choice: Choice, target: str = "") -> ChoiceRef:
    """The choice as a button carries it."""
    move = choice.move
    return ChoiceRef(
        fight_id=fight_id,
        prompt_id=prompt_id,
        who=short_id(move.who),
        move=move_id(move),
        target=short_id(target),
        label=label_id(choice.label),
    )


def opens_form(verb: Verb, choice: Choice) -> bool:
    """Whether a tap asks for words or numbers first. For a move with a target, the picker only offers that."""
    return verb.needs_narration or (bool(verb.numbers_for(choice)) and not verb.has_target)


def choice_buttons(words: Words, table: TableView, choices: Sequence[Choice]) -> list[Button]:
    """A button for each choice. The ways of doing one thing to a target share one, which opens the picker."""
    verbs = SYSTEMS[table.view.system].VERBS
    # An NPC's public choices have no targets yet.
    picked = {choice.move.verb for choice in choices if choice.targets or verbs[choice.move.verb].needs_foe}
    buttons: dict[object, Button] = {}
    # The table's buttons for an NPC may have no merits, which would give its sheet away.
    best = best_defence(choices) if any(choice.merit for choice in choices) else None
    for choice in choices:
        if (verb := choice.move.verb) in buttons:
            continue
        ref = choice_ref(table.fight_id, table.prompt_id, choice)
        if verb not in picked:
            tap = taps.Describe(ref) if opens_form(verbs[verb], choice) else taps.Play(ref)
            buttons[ref] = Button(words.plain.say(choice.label), tap, "primary" if choice is best else "secondary")
        elif verb == ATTACK:
            buttons[verb] = Button(words.plain("button-attack", cost=choice.cost), taps.Pick(ref), "primary")
        else:
            buttons[verb] = Button(words.plain.say(choice.label), taps.Pick(ref))
    listed = list(buttons.values())
    # The last ones are those that pass or take the blow, which must always be there.
    return listed if len(listed) <= _MOST_CHOICES else listed[: _MOST_CHOICES - 3] + listed[-3:]
