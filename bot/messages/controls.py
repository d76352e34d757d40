"""The buttons under a fight's messages."""

from collections.abc import Sequence

from bot.messages import taps
from bot.messages.parts import Button, Row, Style, rows_of
from bot.table.moves import Chosen
from bot.table.sheets import Purpose
from bot.table.tokens import move_token, token
from bot.table.visit import Board
from bot.text.words import Words
from rules.prompt import Choice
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
        running.append(button("end", taps.Run(fight, "end"), "danger"))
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
    return Chosen(fight, prompt_id, token(choice.move.who), move_token(choice.move), token(target))


def needs_words(choice: Choice) -> bool:
    return choice.move.verb == "act"


def choice_buttons(words: Words, board: Board, choices: Sequence[Choice]) -> list[Button]:
    """All the ways of doing one thing to a target share a button, which opens the picker."""
    picked = {choice.move.verb for choice in choices if choice.targets} | {"attack"}
    buttons: dict[object, Button] = {}
    for choice in choices:
        verb, chosen = choice.move.verb, chosen_of(board.fight, board.prompt_id, choice)
        if verb not in picked:
            tap = taps.Describe(chosen) if needs_words(choice) else taps.Play(chosen)
            best = choice.merit > 0 and not buttons
            buttons[chosen] = Button(words.plain.say(choice.label), tap, "primary" if best else "secondary")
        elif verb == "attack" and verb not in buttons:
            buttons[verb] = Button(words.plain("button-attack", cost=choice.cost), taps.Pick(chosen), "primary")
        elif verb not in buttons:
            buttons[verb] = Button(words.plain.say(choice.label), taps.Pick(chosen))
    listed = list(buttons.values())
    # The last ones are those that pass or take the blow, which must always be there.
    return listed if len(listed) <= _MOST_CHOICES else listed[: _MOST_CHOICES - 3] + listed[-3:]
