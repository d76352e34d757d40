"""Players' characters, and joining a fight with one."""

import discord
from discord.app_commands import Group, autocomplete, choices, command, rename
from discord.ext.commands import Cog

from bot.cogs.characters import sheets
from bot.cogs.characters.library import ask_to_delete, export_sheets, list_sheets, show_sheet
from bot.cogs.options import SYSTEM_CHOICES, given, player, suggest
from bot.cogs.router import on
from bot.delivery.context import Context, Interaction
from bot.jobs import suggestions
from bot.jobs.characters import library
from bot.jobs.characters.sheets import Purpose
from bot.jobs.fight import roster
from bot.messages import taps
from bot.messages.characters.sheets import sheet_message
from rules.basics import limits

OWN = suggest(suggestions.own_characters)
VISIBLE = suggest(suggestions.character_sheets)


class Characters(Cog):
    character = Group(name="character", description="…")

    @character.command()
    @choices(system=SYSTEM_CHOICES)
    @rename(user="player")
    async def create(
        self,
        interaction: Interaction,
        name: str = "",
        sheet: str = "",
        system: str = "",
        user: discord.User | None = None,
    ) -> None:
        purpose = Purpose("keep", False, system, player=player(user) if user else 0)
        await sheets.enter(Context(interaction), purpose, name, sheet)

    @character.command(name="import")
    @choices(system=SYSTEM_CHOICES)
    async def upload(self, interaction: Interaction, file: discord.Attachment, system: str = "") -> None:
        await sheets.upload(Context(interaction), Purpose("keep", False, system), file)

    @character.command()
    @autocomplete(name=VISIBLE)
    async def show(self, interaction: Interaction, name: str = "") -> None:
        await show_sheet(Context(interaction), name, npc=False)

    @character.command()
    @autocomplete(name=VISIBLE)
    async def edit(self, interaction: Interaction, name: str = "", sheet: str = "") -> None:
        await sheets.edit(Context(interaction), name, sheet, npc=False)

    @character.command(name="list")
    async def list_all(self, interaction: Interaction) -> None:
        await list_sheets(Context(interaction), npc=False)

    @character.command()
    @autocomplete(name=OWN)
    async def delete(self, interaction: Interaction, name: str) -> None:
        await ask_to_delete(Context(interaction), name, npc=False)

    @character.command()
    @autocomplete(name=VISIBLE)
    async def export(self, interaction: Interaction, name: str = "") -> None:
        await export_sheets(Context(interaction), name, npc=False)

    @character.command()
    @autocomplete(name=OWN)
    async def heal(
        self,
        interaction: Interaction,
        name: str = "",
        hp: int | None = None,
        san: int | None = None,
        repair: bool = False,
    ) -> None:
        ctx = Context(interaction)
        amounts = given(hp=hp, san=san, weapon=limits.NUMBER if repair else None)
        await ctx.reply_privately(sheet_message(ctx.words, *await ctx.write(library.heal, name, amounts)))

    @character.command()
    @autocomplete(name=OWN)
    @rename(user="player")
    async def give(self, interaction: Interaction, name: str, user: discord.User) -> None:
        await Context(interaction).write_publicly(library.give, name, player(user))

    @command()
    @autocomplete(character=OWN)
    async def join(self, interaction: Interaction, character: str = "") -> None:
        await Context(interaction).write_publicly(roster.join, character)

    @command()
    @rename(who="as")
    @autocomplete(who=suggest(suggestions.leavers))
    async def leave(self, interaction: Interaction, who: str = "") -> None:
        await Context(interaction).write_publicly(roster.leave, who)


@on(taps.Join)
async def _join(ctx: Context, tap: taps.Join) -> None:
    await ctx.write_publicly(roster.join, "", tap.character, tap.fight)
