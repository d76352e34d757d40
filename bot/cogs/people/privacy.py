"""`/forget`, and the tap that confirms it."""

from discord.app_commands import command
from discord.ext.commands import Cog

from bot.cogs.router import on
from bot.delivery.base_bot import Interaction
from bot.delivery.context import Context
from bot.engine.stale import Stale
from bot.jobs.people import privacy
from bot.messages import taps
from bot.messages.parts import Button, note
from rules.basics.phrase import phrase


class PrivacyCog(Cog):
    @command()
    async def forget(self, interaction: Interaction) -> None:
        ctx = Context(interaction)
        confirm = Button(ctx.words.plain("button-forget"), taps.Forget(ctx.caller.user), "danger")
        await ctx.reply_privately(note(ctx.words, phrase("ask-forget"), [confirm]))


@on(taps.Forget)
async def _forget(ctx: Context, tap: taps.Forget) -> None:
    if tap.user != ctx.caller.user:
        raise Stale
    await ctx.defer()
    await privacy.forget(ctx.interaction.client.runner, ctx.caller.user)
    await ctx.reply_privately(note(ctx.words, phrase("forgotten")))
