"""Undo and redo. The button under an ended fight is a `taps.Run`, which `lifecycle.py` takes."""

from discord.app_commands import command
from discord.ext.commands import Cog

from bot.delivery.base_bot import Interaction
from bot.delivery.context import Context
from bot.jobs.fight import undo


class UndoCog(Cog):
    @command(name="undo")
    async def take_back(self, interaction: Interaction) -> None:
        await Context(interaction).write_and_reply_publicly(undo.undo)

    @command()
    async def redo(self, interaction: Interaction) -> None:
        await Context(interaction).write_and_reply_publicly(undo.redo)
