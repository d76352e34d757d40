"""What the bot needs in order to post. A reply works without it, so the lack would otherwise show only days later."""

import asyncio

import discord

from bot.delivery.replies import NETWORK_TROUBLE
from rules.basics.phrase import Phrase, phrase

NEEDED = ("view_channel", "send_messages", "send_messages_in_threads", "embed_links", "attach_files")
_SECONDS_TO_ASK = 1.5


def missing(interaction: discord.Interaction[discord.Client]) -> tuple[Phrase, ...]:
    """The permissions that the bot lacks in this channel."""
    channel, granted = interaction.channel, interaction.app_permissions
    thread = channel if isinstance(channel, discord.Thread) else None
    needed = [each for each in NEEDED if each != ("send_messages" if thread else "send_messages_in_threads")]
    if thread and thread.locked:
        needed.append("manage_threads")
    return tuple(
        phrase(f"permission-{each}") for each in needed if not (getattr(granted, each) or granted.administrator)
    )


def needs_adding(interaction: discord.Interaction[discord.Client]) -> bool:
    """It is a private thread, where commands arrive although the bot can post only once it has been added."""
    thread, granted = interaction.channel, interaction.app_permissions
    private = isinstance(thread, discord.Thread) and thread.is_private()
    return private and not (granted.manage_threads or granted.administrator)


async def is_shut_out(interaction: discord.Interaction[discord.Client], bot: int) -> bool:
    """Whether the bot has yet to be added to a private thread. If Discord does not say in time, a failing post will."""
    thread = interaction.channel
    if not (needs_adding(interaction) and isinstance(thread, discord.Thread)):
        return False
    try:
        # Shielded: cancelled during a global rate limit, discord.py would hold all requests back for good.
        await asyncio.wait_for(asyncio.shield(thread.fetch_member(bot)), _SECONDS_TO_ASK)
    except NETWORK_TROUBLE as error:
        return isinstance(error, discord.Forbidden | discord.NotFound)
    return False
