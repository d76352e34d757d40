"""One interaction, from its arrival to its answer."""

import asyncio
import logging
import sqlite3
from typing import TYPE_CHECKING, ParamSpec, TypeAlias, TypeVar

import discord

from bot.delivery.courier import NETWORK_TROUBLE
from bot.delivery.payloads import Payload, as_edit, filled_in, modal, payload
from bot.languages import language_of
from bot.messages.parts import Form, Message, report
from bot.messages.posts import messages
from bot.table import channels
from bot.table.play import nonce
from bot.table.tables import THE_BOT, Job
from bot.table.visit import Announcement, Caller, Visit
from bot.text.words import words
from rules.refusal import Refusal

if TYPE_CHECKING:
    from bot.client import Riposte

Interaction: TypeAlias = discord.Interaction["Riposte"]
T = TypeVar("T")
P = ParamSpec("P")

_ALREADY_ANSWERED = 40060
_TOO_LATE = 3
"""Seconds after which Discord has given an interaction up, and discord.py's retries of it are in vain."""

_log = logging.getLogger(__name__)


class Call:
    def __init__(self, interaction: Interaction) -> None:
        self.interaction = interaction
        self._tables, self._courier = interaction.client.tables, interaction.client.courier
        language = language_of(interaction.locale.value)
        self.words = words(language)
        self.caller = Caller(
            interaction.user.id,
            interaction.guild_id or 0,
            interaction.channel_id or 0,
            language,
            interaction.permissions.manage_guild or interaction.permissions.administrator,
            interaction.id,
        )
        self._unposted: Announcement | None = None

    @property
    def form(self) -> dict[str, str] | None:
        """What was typed, if this is a form coming back."""
        if self.interaction.type is not discord.InteractionType.modal_submit:
            return None
        return dict(filled_in(dict(self.interaction.data or {})["components"]))  # type: ignore[arg-type]

    async def read(self, job: Job[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        self._must_be_in_server()
        return await self._tables.read(self.caller, job, *args, **kwargs)

    async def write(self, job: Job[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        """What the table should learn of it goes out after the next `show`."""
        return (await self._write(job, *args, **kwargs))[0]

    async def play(self, job: Job[P, None], /, *args: P.args, **kwargs: P.kwargs) -> None:
        """Answer in public, unless there is nothing for the table in what the caller did."""
        with self._courier.leaving_alone(nonce(self.caller)):
            _, visit = await self._write(job, *args, **kwargs)
            news = None if visit.discreet else visit.announcement
            if public := bool(news and news.post.channel == self.caller.channel):
                assert news
                await self._reply_in_public(news)
        await (self._post_the_rest() if public else self.show(report(self.words, visit.aside)))

    async def confide(self, job: Job[P, None], /, *args: P.args, **kwargs: P.kwargs) -> None:
        """Answer in private, because anyone can see the options of a command that is answered in public."""
        _, visit = await self._write(job, *args, **kwargs)
        await self.show(report(self.words, visit.aside))

    async def show(self, message: Message, *, in_place: bool = True) -> None:
        """In private. A tap on a private panel changes that panel."""
        interaction = self.interaction
        try:
            if interaction.response.is_done():
                await interaction.edit_original_response(**as_edit(message))
            elif in_place and interaction.message and interaction.message.flags.ephemeral:
                await interaction.response.edit_message(**as_edit(message))
            else:
                await interaction.response.send_message(**payload(message), ephemeral=True)
        except NETWORK_TROUBLE as error:
            _log.warning("A private reply in channel %d was lost: %r", self.caller.channel, error)
        await self._post_the_rest()

    async def ask(self, form: Form) -> None:
        await self.interaction.response.send_modal(modal(form))

    async def take_time(self) -> None:
        """For work that may outlast Discord's three seconds. The answer will be private."""
        await self.interaction.response.defer(ephemeral=True, thinking=True)

    def _must_be_in_server(self) -> None:
        if not self.caller.server:
            raise Refusal("servers-only")

    async def _write(self, job: Job[P, T], /, *args: P.args, **kwargs: P.kwargs) -> tuple[T, Visit]:
        self._must_be_in_server()
        result, visit = await self._tables.write(self.caller, job, *args, **kwargs)
        self._unposted = visit.announcement
        return result, visit

    async def _post_the_rest(self) -> None:
        news, self._unposted = self._unposted, None
        await self._courier.resume(self.caller.channel)
        if news:
            await self._courier.flush(news.post.channel)

    async def _reply_in_public(self, news: Announcement) -> None:
        post = news.post
        first, *others = messages(news)
        post.sent = int(await self._replied(payload(first)))
        if post.sent and not others:
            self._unposted = None
        try:
            await self._tables.write(THE_BOT, channels.begun if self._unposted else channels.delivered, post)
        except sqlite3.Error as error:
            # The action stands, so the caller must not be told that nothing has changed.
            _log.error("A post in channel %d may come twice, for its delivery was not stored: %s", post.channel, error)

    async def _replied(self, fields: Payload) -> bool:
        try:
            async with asyncio.timeout(_TOO_LATE):
                await self.interaction.response.send_message(**fields)
        except NETWORK_TROUBLE as error:
            # This one means that discord.py's retry found its first try had arrived.
            if isinstance(error, discord.HTTPException) and error.code == _ALREADY_ANSWERED:
                return True
            _log.warning("A reply in channel %d failed, so it goes to the channel: %r", self.caller.channel, error)
            return False
        return True
