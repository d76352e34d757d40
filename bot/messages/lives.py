"""The private panel for one's time zone, quiet hours and absence."""

from collections.abc import Iterator

from bot.messages import taps
from bot.messages.parts import Button, Field, Form, Message, Row, chosen, menu, report
from bot.table.lives import Life
from bot.text.words import Words
from rules.phrase import Phrase, phrase


def life_panel(words: Words, life: Life, page: int = 0) -> Message:
    plain = words.plain
    lines = [phrase("life-hours", zone=life.zone or "none", quiet=life.quiet or "none")]
    buttons = [Button(plain("button-hours"), taps.Life("hours")), Button(plain("button-away"), taps.Life("away"))]
    rows: list[Row] = [buttons]
    if life.away_until:
        lines += _absence(life)
        buttons.append(Button(plain("button-back"), taps.Life("back"), "success"))
        company = {0: phrase("no-stand-in")} | life.company
        entries = [
            Button(plain.say(label), taps.Life("stand-in", user), chosen(0 < user == life.stand_in))
            for user, label in company.items()
        ]
        rows.append(menu(words, plain("pick-stand-in"), entries, page, lambda to: taps.Life(page=to)))
    return report(words, lines, rows, plain("button-life"))


def _absence(life: Life) -> Iterator[Phrase]:
    yield phrase("life-away", until=life.away_until)
    if life.stand_in:
        yield phrase("life-stand-in", user=life.stand_in, away=life.stand_in_away)
    if life.is_player and (life.stand_in_away or not life.stand_in):
        yield phrase("life-away-as-player")
    if life.is_gm:
        yield phrase("life-away-as-gm")


def life_form(words: Words, life: Life, tap: taps.Life) -> Form:
    plain = words.plain
    texts = {"zone": life.zone, "quiet": life.quiet} if tap.what == "hours" else {"until": ""}
    fields = [
        Field(key, plain(f"field-{key}"), text, plain(f"field-{key}.hint"), required=key != "quiet")
        for key, text in texts.items()
    ]
    return Form(plain(f"button-{tap.what}"), tap, fields)
