"""A form that was refused opens again with what was typed into it."""

from bot.engine.request import Caller, Request
from bot.store import forms


def typed(request: Request, form: str) -> dict[str, str]:
    return forms.get(request.db, request.caller.server, request.caller.user, form)


def keep(request: Request, form: str, fields: dict[str, str]) -> None:
    forms.keep(request.db, request.caller.server, request.caller.user, request.now, form, fields)


def drop(request: Request, caller: Caller) -> None:
    forms.drop(request.db, caller.server, caller.user)
