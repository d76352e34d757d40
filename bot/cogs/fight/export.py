"""`/fight export`, and the Chronicle button."""

import asyncio

from bot.delivery.context import Context
from bot.jobs.fight import export
from bot.messages.fight.export import export_message


async def send_export(ctx: Context, kind: str, fight_id: int | None = None, spoilers: bool = True) -> None:
    await ctx.defer()
    whole = await export.read(ctx.interaction.client.runner, ctx.caller, fight_id, spoilers=spoilers)
    await ctx.reply_privately(
        await asyncio.to_thread(export_message, ctx.words, whole, kind, ctx.interaction.filesize_limit)
    )
