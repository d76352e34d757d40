"""The buttons under a fight's messages."""

from collections.abc import Sequence

from bot.engine.request import TableView
from bot.jobs.characters.sheets import Purpose
from bot.jobs.common.short_ids import label_id, move_id, short_id
from bot.jobs.fight.moves import Chosen
from bot.messages import taps
from bot.messages.parts import ActionRow, Button, Style, rows_of
from bot.text.words import Words
from rules.model.prompt import Choice, best_defence
from rules.systems import SYSTEMS

_MOST_CHOICES = 12
"""With the GM's buttons they fill three rows, and a status needs two more."""


def controls(
    words: Words, table: TableView, choices: Sequence[Choice], *, gm: bool = True, dice: int = 0
) -> list[ActionRow]:
    """`gm` is false only where the reader is known not to be one."""
    fight, view = table.fight, table.view

    def button(label: str, tap: taps.Tap, style: Style = "secondary") -> Button:
        return Button(words.plain(f"button-{label}"), tap, style)

    if table.ended:
        undo = taps.Run(fight, "undo", table.prompt_id)
        return [[button("chronicle", taps.Run(fight, "chronicle"), "primary"), button("undo", undo)]]
    running = []
    if not view.round:
        running = [
            button("add-npc", taps.Write(Purpose("add", npc=True))),
            button("first-round", taps.Run(fight, "round", table.prompt_id), "success"),
            button("settings", taps.Setting(fight)),
        ]
    elif table.stalled:
        running = [button("continue", taps.Run(fight, "continue", table.prompt_id), "primary")]
    elif not view.prompt:
        running = [button("new-round", taps.Run(fight, "round", table.prompt_id), "primary")]
    if view.beaten:
        running.append(button("end", taps.Run(fight, "end", table.prompt_id), "danger"))
    deciding = [] if view.round else [button("join", taps.Join(fight), "primary")]
    deciding += choice_buttons(words, table, choices)
    if table.paused:
        running.append(button("resume", taps.Run(fight, "resume"), "success"))
    prepares = not view.round and any(verb.before_round_one for verb in SYSTEMS[view.system].VERBS.values())
    always = [button("plan", taps.Plan(fight))] if view.round else []
    always += [button("defence", taps.Defence(fight)), button("prepare" if prepares else "status", taps.Status())]
    always += [button("dice", taps.Dice(fight, dice))] if dice else []
    return [*rows_of([*deciding, *(running if gm else [])]), always]


def chosen_of(fight: int, prompt_id: int, choice: Choice, target: str = "") -> Chosen:
    move = choice.move
    return Chosen(fight, prompt_id, short_id(move.who), move_id(move), short_id(target), label_id(choice.label))


def needs_words(choice: Choice) -> bool:
    return choice.move.verb == "act"


def choice_buttons(words: Words, table: TableView, choices: Sequence[Choice]) -> list[Button]:
    """All the ways of doing one thing to a target share a button, which opens the picker."""
    picked = {choice.move.verb for choice in choices if choice.targets} | {"attack"}
    buttons: dict[object, Button] = {}
    # The table's buttons for an NPC may have no merits, which would give its sheet away.
    best = best_defence(choices) if any(choice.merit for choice in choices) else None
    for choice in choices:
        if (verb := choice.move.verb) in buttons:
            continue
        chosen = chosen_of(table.fight, table.prompt_id, choice)
        if verb not in picked:
            tap = taps.Describe(chosen) if needs_words(choice) else taps.Play(chosen)
            buttons[chosen] = Button(words.plain.say(choice.label), tap, "primary" if choice is best else "secondary")
        elif verb == "attack":
            buttons[verb] = Button(words.plain("button-attack", cost=choice.cost), taps.Pick(chosen), "primary")
        else:
            buttons[verb] = Button(words.plain.say(choice.label), taps.Pick(chosen))
    listed = list(buttons.values())
    # The last ones are those that pass or take the blow, which must always be there.
    return listed if len(listed) <= _MOST_CHOICES else listed[: _MOST_CHOICES - 3] + listed[-3:]
