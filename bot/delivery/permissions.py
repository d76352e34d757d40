"""What the bot needs in order to post. A reply works without it, so the lack would otherwise show only days later."""

import discord

from rules.phrase import Phrase, phrase

NEEDED = ("view_channel", "send_messages", "send_messages_in_threads", "embed_links", "attach_files")


def missing(interaction: discord.Interaction[discord.Client]) -> tuple[Phrase, ...]:
    channel, granted = interaction.channel, interaction.app_permissions
    thread = channel if isinstance(channel, discord.Thread) else None
    needed = [each for each in NEEDED if each != ("send_messages" if thread else "send_messages_in_threads")]
    needed += ["manage_threads"] if thread and thread.locked else []
    return tuple(
        phrase(f"permission-{each}") for each in needed if not (getattr(granted, each) or granted.administrator)
    )
