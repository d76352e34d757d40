"""The private panel for standing defences."""

from typing import get_args

from bot.jobs.fight.defences import Defences
from bot.messages import taps
from bot.messages.parts import ActionRow, Button, Message, report, selected_style
from bot.messages.whose import short_id_of, whose_menu
from bot.text.words import Words
from rules.basics.phrase import Phrase, phrase
from rules.basics.structs import replace
from rules.defences import Mode, StandingDefence


def defence_phrase(defence: StandingDefence) -> Phrase:
    """A standing defence in words."""
    cap = defence.max_cost
    return phrase("standing-defence", mode=phrase(f"value-mode-{defence.mode}"), cap=cap)


def defence_panel(words: Words, shown: Defences, page: int = 0) -> Message:
    """The standing defences, with a button for each mode and cap."""
    plain, here = words.plain, taps.Defence(shown.fight_id, short_id_of(shown.who))
    alike: dict[StandingDefence, list[str]] = {}
    for name, defence in shown.defences.items():
        alike.setdefault(defence, []).append(name)
    lines = [
        phrase("standing-defence-of", names=tuple(names), defence=defence_phrase(defence))
        for defence, names in alike.items()
    ]
    current = next(iter(alike)) if len(alike) == 1 else None
    modes = [
        Button(
            plain(f"value-mode-{mode}"),
            replace(here, mode=mode),
            selected_style(bool(current and current.mode == mode)),
        )
        for mode in get_args(Mode)
    ]
    rows: list[ActionRow] = [modes]
    if current and shown.caps and current.mode not in ("ask", "take"):
        caps = [
            Button(
                plain("button-cap", cap=cap),
                replace(here, mode=current.mode, max_cost=cap),
                selected_style(cap == current.max_cost),
            )
            for cap in (*shown.caps, None)
        ]
        rows.append(caps)
    rows += whose_menu(words, shown.own, shown.who, page, lambda who, page: replace(here, who=who, page=page))
    explanation = phrase("defence-explained", caps=bool(shown.caps))
    return report(words, [*lines, *shown.left_out, explanation], rows, plain("button-defence"))
