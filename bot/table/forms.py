"""A form that was refused opens again with what was typed into it."""

from bot.store import forms
from bot.table.visit import Caller, Visit


def typed(visit: Visit, form: str) -> dict[str, str]:
    return forms.get(visit.db, visit.caller.server, visit.caller.user, form)


def keep(visit: Visit, form: str, fields: dict[str, str]) -> None:
    forms.keep(visit.db, visit.caller.server, visit.caller.user, visit.now, form, fields)


def drop(visit: Visit, caller: Caller) -> None:
    forms.drop(visit.db, caller.server, caller.user)
