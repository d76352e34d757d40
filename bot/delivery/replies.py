"""Answering an interaction, which has three seconds and no nonce."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from typing import Literal

import aiohttp
import discord

NETWORK_TROUBLE = (discord.HTTPException, discord.RateLimited, aiohttp.ClientError, OSError, TimeoutError)
_ALREADY_ANSWERED = 40060
_TOO_LATE = 3
_UPLOAD_SECONDS = 120
_PAUSES = (0, 0.2, 0.6)

_log = logging.getLogger(__name__)


async def reply(
    interaction: discord.Interaction[discord.Client], send: Callable[[], Awaitable[object]]
) -> Literal["arrived", "refused", "lost"]:
    """Send a reply, and try again after a reset. "refused" means that Discord would take another message."""
    deferred = interaction.response.is_done()
    try:
        async with asyncio.timeout(_UPLOAD_SECONDS if deferred else _TOO_LATE):
            for pause in _PAUSES:
                if pause:
                    await asyncio.sleep(pause)
                try:
                    await send()
                except (aiohttp.ClientError, OSError):
                    # discord.py itself retries no reset on Linux.
                    if pause == _PAUSES[-1]:
                        raise
                else:
                    break
    except NETWORK_TROUBLE as error:
        status, code = (error.status, error.code) if isinstance(error, discord.HTTPException) else (0, 0)
        # Either way, it was only the confirmation that got lost.
        if code == _ALREADY_ANSWERED or (not (status or deferred) and await _is_there(interaction)):
            return "arrived"
        _log.warning("A reply in channel %s failed: %r", interaction.channel_id, error)
        return "refused" if status in (400, 413) else "lost"
    return "arrived"


async def _is_there(interaction: discord.Interaction[discord.Client]) -> bool:
    try:
        await asyncio.wait_for(interaction.original_response(), _TOO_LATE)
    except NETWORK_TROUBLE:
        return False
    return True
