"""The private panel for standing defences."""

from typing import get_args

from msgspec.structs import replace

from bot.jobs.fight.defences import Defences
from bot.messages import taps
from bot.messages.parts import ActionRow, Button, Message, chosen, report
from bot.messages.whose import short_id_of, whose_menu
from bot.store.table import Mode, StandingDefence
from bot.text.words import Words
from rules.basics.phrase import Phrase, phrase


def defence_phrase(order: StandingDefence) -> Phrase:
    cap = "none" if order.max_cost is None else order.max_cost
    return phrase("order", mode=phrase(f"value-mode-{order.mode}"), cap=cap)


def defence_panel(words: Words, shown: Defences, page: int = 0) -> Message:
    plain, here = words.plain, taps.Defence(shown.fight, short_id_of(shown.who))
    alike: dict[StandingDefence, list[str]] = {}
    for name, order in shown.orders.items():
        alike.setdefault(order, []).append(name)
    lines = [phrase("order-of", names=tuple(names), order=defence_phrase(order)) for order, names in alike.items()]
    current = next(iter(alike)) if len(alike) == 1 else None
    modes = [
        Button(plain(f"value-mode-{mode}"), replace(here, mode=mode), chosen(bool(current and current.mode == mode)))
        for mode in get_args(Mode)
    ]
    rows: list[ActionRow] = [modes]
    if current and shown.caps and current.mode not in ("ask", "take"):
        caps = [
            Button(
                plain("button-cap", cap="none" if cap is None else cap),
                replace(here, mode=current.mode, max_cost=cap),
                chosen(cap == current.max_cost),
            )
            for cap in (*shown.caps, None)
        ]
        rows.append(caps)
    rows += whose_menu(words, shown.own, shown.who, page, lambda who, page: replace(here, who=who, page=page))
    explanation = phrase("defence-explained", caps=bool(shown.caps))
    return report(words, [*lines, *shown.left_out, explanation], rows, plain("button-defence"))
