"""A fight's language, pace and house rules."""

from msgspec import Struct
from msgspec.structs import replace

from bot.engine.request import Request
from bot.engine.schedule import AUTO_ROUNDS, PACE, pace
from bot.engine.step import Step
from bot.engine.write_path import running
from bot.languages import LANGUAGES
from bot.store import people
from bot.store.table import Table
from rules.basics import limits
from rules.basics.names import find
from rules.basics.phrase import Phrase, phrase
from rules.basics.refusal import Refusal
from rules.systems import house_rules

MOST_HOURS = 720
_IN_WORDS = {"on": "1", "yes": "1", "true": "1", "an": "1", "ja": "1"}
_IN_WORDS |= dict.fromkeys(("off", "no", "false", "aus", "nein"), "0")
_IN_WORDS |= {"english": "en", "englisch": "en", "german": "de", "deutsch": "de"}


class Setting(Struct, frozen=True):
    key: str
    kind: str
    """`language`, `hours`, `switch` or `number`."""
    value: str
    options: tuple[str, ...]

    def shown(self, value: str) -> Phrase:
        return phrase(f"setting-value-{self.kind}", value=value)


class Settings(Struct, frozen=True):
    fight: int
    settings: dict[str, Setting]
    may_change: bool
    paused: bool


def show(request: Request, fight: int = 0) -> Settings:
    table = request.table(fight)
    return Settings(table.id, _settings(table), request.is_gm(table), bool(table.paused))


def change(request: Request, typed: dict[str, str], fight: int = 0) -> None:
    with running(request, fight) as step:
        table = step.table
        settings = _settings(table)
        for key, value in typed.items():
            setting = settings[find(key, settings, "unknown-setting")]
            _set(step, setting, _checked(setting, value))
        person = request.person()
        person.pace, person.language = table.pace, table.language
        person.house_rules = person.house_rules | {table.fight.system: table.fight.house_rules}
        people.save(request.db, table.server, request.caller.user, person)


def _settings(table: Table) -> dict[str, Setting]:
    listed = [Setting("language", "language", table.language, tuple(LANGUAGES))]
    for rule in (*PACE, *house_rules(table.fight.system)):
        kind = "switch" if rule.options == AUTO_ROUNDS.options else "hours" if rule in PACE else "number"
        value = pace(table, rule) if rule in PACE else table.fight.rule(rule)
        listed.append(Setting(rule.key, kind, str(value), tuple(map(str, rule.options))))
    return {setting.key: setting for setting in listed}


def _checked(setting: Setting, typed: str) -> str:
    value = typed[: limits.NAME].strip().lower()
    value = _IN_WORDS.get(value, value)
    if setting.kind == "hours" and value.removeprefix("-").isdecimal():
        return str(limits.within(phrase(f"setting-{setting.key}"), int(value), 0, MOST_HOURS))
    if value not in setting.options:
        options = setting.options if setting.kind == "hours" else tuple(map(setting.shown, setting.options))
        raise Refusal("bad-setting", setting=phrase(f"setting-{setting.key}"), names=options)
    return value


def _set(step: Step, setting: Setting, value: str) -> None:
    table = step.table
    if setting.kind == "language":
        table.language = value
    elif any(rule.key == setting.key for rule in PACE):
        table.pace = table.pace | {setting.key: int(value)}
        if setting.kind == "hours" and value != setting.value:
            # Or a shortened deadline would strike at once, with no warning.
            step.restart_clock()
    else:
        table.fight = replace(table.fight, house_rules=table.fight.house_rules | {setting.key: int(value)})
    step.notice("setting-changed", setting=phrase(f"setting-{setting.key}"), value=setting.shown(value))
