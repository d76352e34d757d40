"""The private panel for a fight's settings."""

from bot.jobs.fight.settings import Settings
from bot.messages import taps
from bot.messages.parts import ActionRow, Button, Menu, Message, chosen, report, rows_of
from bot.text.words import Words
from rules.basics.phrase import phrase


def settings_panel(words: Words, shown: Settings, key: str = "") -> Message:
    plain, fight = words.plain, shown.fight
    lines = [
        phrase(
            "setting-line",
            name=phrase(f"setting-{each.key}"),
            value=each.shown(each.value),
            meaning=phrase(f"setting-{each.key}.meaning", value=each.value),
        )
        for each in shown.settings.values()
    ]
    rows: list[ActionRow] = []
    if shown.may_change:
        entries = [
            Button(plain(f"setting-{each}"), taps.Setting(fight, each), chosen(each == key)) for each in shown.settings
        ]
        rows.append(Menu(plain("pick-setting"), entries))
        if setting := shown.settings.get(key):
            values = [
                Button(plain.say(setting.shown(value)), taps.Setting(fight, key, value), chosen(value == setting.value))
                for value in setting.options
            ]
            rows += rows_of(values)
        pause = taps.Run(fight, "resume" if shown.paused else "pause")
        rows.append([Button(plain(f"button-{pause.what}"), pause)])
    return report(words, lines, rows, plain("button-settings"))
