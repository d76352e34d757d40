"""The buttons under a fight's messages."""

from collections.abc import Sequence

from bot.messages import taps
from bot.messages.parts import Button, Row, Style, rows_of
from bot.table.moves import Chosen
from bot.table.sheets import Purpose
from bot.table.tokens import label_token, move_token, token
from bot.table.visit import Board
from bot.text.words import Words
from rules.prompt import Choice, best_defence
from rules.systems import SYSTEMS

_MOST_CHOICES = 12
"""With the GM's buttons they fill three rows, and a status needs two more."""


def controls(words: Words, board: Board, choices: Sequence[Choice], *, gm: bool = True, dice: int = 0) -> list[Row]:
    """`gm` is false only where the reader is known not to be one."""
    fight, view = board.fight, board.view

    def button(label: str, tap: taps.Tap, style: Style = "secondary") -> Button:
        return Button(words.plain(f"button-{label}"), tap, style)

    if board.ended:
        undo = taps.Run(fight, "undo", board.prompt_id)
        return [[button("chronicle", taps.Run(fight, "chronicle"), "primary"), button("undo", undo)]]
    running = []
    if not view.round:
        running = [
            button("add-npc", taps.Write(Purpose("add", npc=True))),
            button("first-round", taps.Run(fight, "round", board.prompt_id), "success"),
            button("settings", taps.Setting(fight)),
        ]
    elif board.stalled:
        running = [button("continue", taps.Run(fight, "continue", board.prompt_id), "primary")]
    elif not view.prompt:
        running = [button("new-round", taps.Run(fight, "round", board.prompt_id), "primary")]
    if view.beaten:
        running.append(button("end", taps.Run(fight, "end", board.prompt_id), "danger"))
    deciding = [] if view.round else [button("join", taps.Join(fight), "primary")]
    deciding += choice_buttons(words, board, choices)
    if board.paused:
        running.append(button("resume", taps.Run(fight, "resume"), "success"))
    prepares = not view.round and any(verb.before_round_one for verb in SYSTEMS[view.system].VERBS.values())
    always = [button("plan", taps.Plan(fight))] if view.round else []
    always += [button("defence", taps.Defence(fight)), button("prepare" if prepares else "status", taps.Status())]
    always += [button("dice", taps.Dice(fight, dice))] if dice else []
    return [*rows_of([*deciding, *(running if gm else [])]), always]


def chosen_of(fight: int, prompt_id: int, choice: Choice, target: str = "") -> Chosen:
    move = choice.move
    return Chosen(fight, prompt_id, token(move.who), move_token(move), token(target), label_token(choice.label))


def needs_words(choice: Choice) -> bool:
    return choice.move.verb == "act"


def choice_buttons(words: Words, board: Board, choices: Sequence[Choice]) -> list[Button]:
    """All the ways of doing one thing to a target share a button, which opens the picker."""
    picked = {choice.move.verb for choice in choices if choice.targets} | {"attack"}
    buttons: dict[object, Button] = {}
    # The table's buttons for an NPC may have no merits, which would give its sheet away.
    best = best_defence(choices) if any(choice.merit for choice in choices) else None
    for choice in choices:
        if (verb := choice.move.verb) in buttons:
            continue
        chosen = chosen_of(board.fight, board.prompt_id, choice)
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
