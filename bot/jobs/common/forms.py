"""A form that was refused opens again with what was typed into it."""

from bot.engine.caller import Caller
from bot.engine.request import Request
from bot.store import forms


def typed(request: Request, form: str) -> dict[str, str]:
    """What the caller last typed into this form, if it was refused."""
    return forms.get(request.db, request.caller.server, request.caller.user, form)


def keep(request: Request, form: str, fields: dict[str, str]) -> None:
    """Remember what the caller has typed."""
    forms.keep(request.db, request.caller.server, request.caller.user, request.now, form, fields)


def drop(request: Request, caller: Caller) -> None:
    """Forget what that caller has typed."""
    forms.drop(request.db, caller.server, caller.user)
