"""One interaction, from its arrival to its answer."""

import asyncio
from collections.abc import Awaitable
from typing import TYPE_CHECKING, Any, ParamSpec, TypeAlias, TypeVar

import discord

from bot.delivery import permissions
from bot.delivery.payloads import as_edit, filled_in, modal, payload
from bot.delivery.replies import reply
from bot.engine.request import Announcement, Caller, Request
from bot.engine.runner import Job
from bot.engine.write_path import nonce
from bot.jobs.common import forms
from bot.languages import language_of
from bot.messages import taps
from bot.messages.parts import Form, Message, note, report
from bot.messages.posts import messages
from bot.text.words import words
from rules.basics.phrase import phrase
from rules.basics.refusal import Refusal

if TYPE_CHECKING:
    from bot.client import Riposte

Interaction: TypeAlias = discord.Interaction["Riposte"]
T = TypeVar("T")
P = ParamSpec("P")


class Context:
    def __init__(self, interaction: Interaction) -> None:
        self.interaction = interaction
        self._runner, self._sender = interaction.client.runner, interaction.client.sender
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
        self._sender.wait_for_at_close(asyncio.current_task())

    @property
    def form(self) -> dict[str, str] | None:
        """What was typed, if this is a form coming back."""
        if self.interaction.type is not discord.InteractionType.modal_submit:
            return None
        return dict(filled_in(dict(self.interaction.data or {})["components"]))  # type: ignore[arg-type]

    @property
    def tap(self) -> taps.Tap:
        """What a button, menu entry or form stands for."""
        data: dict[str, Any] = dict(self.interaction.data or {})
        return taps.decode((data.get("values") or [data["custom_id"]])[0])

    async def read(self, job: Job[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        self.require_membership()
        return await self._runner.read(self.caller, job, *args, **kwargs)

    async def write(self, job: Job[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        """What the table should learn of it goes out after the next `show`."""
        return (await self._write(job, *args, **kwargs))[0]

    async def write_publicly(self, job: Job[P, None], /, *args: P.args, **kwargs: P.kwargs) -> None:
        """Answer in public, unless there is nothing for the table in what the caller did."""
        with self._sender.leaving_alone(nonce(self.caller)):
            _, request = await self._write(job, *args, **kwargs)
            news = request.announcement
            public = news and not request.discreet and news.post.channel == self.caller.channel
            if not (news and public):
                await self._reply_in_private(report(self.words, request.aside))
            elif self._is_on_private_message() and self._can_post():
                # A public reply would show as one to a deleted message, and leave dead buttons behind.
                await self._reply_in_private(note(self.words, phrase("done-see-channel")))
            else:
                await self._reply_in_public(news)
        await self._post_the_rest()
        if public and request.footnotes:
            await self._reply_in_private(report(self.words, request.footnotes), in_place=False, after=True)

    async def write_privately(self, job: Job[P, None], /, *args: P.args, **kwargs: P.kwargs) -> None:
        """Answer in private, because anyone can see the options of a command that is answered in public."""
        _, request = await self._write(job, *args, **kwargs)
        await self.reply_privately(report(self.words, request.aside))

    async def reply_privately(self, message: Message, *, in_place: bool = True) -> None:
        """In private. A tap on a private panel changes that panel."""
        await self._reply_in_private(message, in_place)
        await self._post_the_rest()

    async def open_form(self, form: Form) -> None:
        if taps.opener(form.tap):
            form = form.filled_with(await self.read(forms.typed, taps.encode(form.tap)))
        await reply(self.interaction, lambda: self.interaction.response.send_modal(modal(form, self.interaction.id)))

    async def defer(self) -> None:
        """For work that may outlast Discord's three seconds. The answer will be private."""
        await reply(self.interaction, lambda: self.interaction.response.defer(ephemeral=True, thinking=True))

    def require_membership(self) -> None:
        """Discord can add the commands to a server without the bot, which could then post nothing there."""
        if not self.caller.server:
            raise Refusal("servers-only")
        if not self.interaction.client.get_guild(self.caller.server):
            raise Refusal("not-a-member")

    def _is_on_private_message(self) -> bool:
        return bool(self.interaction.message and self.interaction.message.flags.ephemeral)

    def _can_post(self) -> bool:
        return not (self._sender.is_parked(self.caller.channel) or permissions.missing(self.interaction))

    async def _write(self, job: Job[P, T], /, *args: P.args, **kwargs: P.kwargs) -> tuple[T, Request]:
        self.require_membership()
        result, request = await self._runner.write(self.caller, job, *args, **kwargs)
        self._unposted = request.announcement
        return result, request

    async def _post_the_rest(self) -> None:
        news, self._unposted, channel = self._unposted, None, self.caller.channel
        await self._sender.resume(channel)
        if news:
            if news.post.channel != channel:
                await self._sender.resume(news.post.channel)
            await self._sender.flush(news.post.channel)
        if self._sender.is_parked(channel) and self.interaction.response.is_done():
            lacking, private = permissions.missing(self.interaction), permissions.needs_adding(self.interaction)
            warning = phrase("cannot-post", names=lacking or "none", private=private)
            await self._reply_in_private(note(self.words, warning), after=True)

    async def _reply_in_public(self, news: Announcement) -> None:
        post, (first, *others) = news.post, messages(news)
        outcome = await reply(self.interaction, lambda: self.interaction.response.send_message(**payload(first)))
        post.sent = int(outcome == "arrived")
        if post.sent and not others:
            self._unposted = None
        await self._sender.note_progress(post, done=not self._unposted)
        if outcome == "refused":
            await self._reply_in_private(note(self.words, phrase("reply-refused")), in_place=False)

    async def _reply_in_private(self, message: Message, in_place: bool = True, *, after: bool = False) -> None:
        interaction, response = self.interaction, self.interaction.response

        def send(message: Message) -> Awaitable[object]:
            if response.type is discord.InteractionResponseType.deferred_channel_message and not after:
                return interaction.edit_original_response(**as_edit(message))
            if response.is_done():
                return interaction.followup.send(**payload(message), ephemeral=True)
            if in_place and self._is_on_private_message():
                return response.edit_message(**as_edit(message))
            return response.send_message(**payload(message), ephemeral=True)

        if await reply(interaction, lambda: send(message)) == "refused":
            await reply(interaction, lambda: send(note(self.words, phrase("reply-refused"))))
