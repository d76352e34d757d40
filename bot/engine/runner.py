"""The one way in, for commands, buttons, deadlines, tests and simulations alike."""

import sqlite3
from collections.abc import Callable
from typing import Concatenate, ParamSpec, TypeAlias, TypeVar

from bot.engine.clock import Clock
from bot.engine.request import Caller, Request
from bot.store import interactions
from bot.store.database import Database
from rules.basics.dice import Dice

T = TypeVar("T")
P = ParamSpec("P")
Job: TypeAlias = Callable[Concatenate[Request, P], T]

THE_BOT = Caller()


class Repeated(Exception):
    """This interaction has been handled before."""


class Runner:
    def __init__(self, database: Database, clock: Clock, dice: Dice) -> None:
        self.database, self.clock, self.dice = database, clock, dice

    async def read(self, caller: Caller, job: Job[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        return await self.database.read(lambda db: job(self._request(db, caller), *args, **kwargs))

    async def write(self, caller: Caller, job: Job[P, T], /, *args: P.args, **kwargs: P.kwargs) -> tuple[T, Request]:
        """Load, apply and commit, with no other job in between. The visit holds what there is to tell."""

        def transaction(db: sqlite3.Connection) -> tuple[T, Request]:
            request = self._request(db, caller)
            if caller.interaction and not interactions.claim(db, caller.interaction, request.now):
                raise Repeated
            return job(request, *args, **kwargs), request

        return await self.database.write(transaction)

    def _request(self, db: sqlite3.Connection, caller: Caller) -> Request:
        return Request(db, caller, self.clock.now(), self.clock.downtime, self.dice)
