"""The one way in, for commands, buttons, deadlines, tests and simulations alike."""

import sqlite3
from collections.abc import Callable
from typing import Concatenate, ParamSpec, TypeAlias, TypeVar

from bot.engine.caller import Caller
from bot.engine.clock import Clock
from bot.engine.request import Request
from bot.store import interactions
from bot.store.database import Database
from rules.basics.dice import Dice

T = TypeVar("T")
P = ParamSpec("P")
Job: TypeAlias = Callable[Concatenate[Request, P], T]


class Repeated(Exception):
    """This interaction has been handled before."""


class Runner:
    """Runs each job on the database's thread, with no other job in between."""

    def __init__(self, database: Database, clock: Clock, dice: Dice) -> None:
        self.database, self.clock, self.dice = database, clock, dice

    async def read(self, caller: Caller, job: Job[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        """Run a job that changes nothing."""
        return await self.database.read(lambda db: job(self._request(db, caller), *args, **kwargs))

    async def write(self, caller: Caller, job: Job[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        """Run a job as one transaction, which is on disk when this returns. If the job raises, nothing has changed."""

        def transaction(db: sqlite3.Connection) -> T:
            request = self._request(db, caller)
            if caller.interaction and not interactions.claim(db, caller.interaction, request.now):
                raise Repeated
            return job(request, *args, **kwargs)

        return await self.database.write(transaction)

    def _request(self, db: sqlite3.Connection, caller: Caller) -> Request:
        return Request(db, caller, self.clock, self.dice)
