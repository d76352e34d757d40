"""The limit: a discord.py bot that answers `/attack` at once with the fixed message in reply.json."""

import json
import os
from pathlib import Path

import discord
from discord import app_commands

body = json.loads(Path("reply.json").read_text())
embeds = [discord.Embed.from_dict(embed) for embed in body["embeds"]]


class Empty(discord.Client):
    async def setup_hook(self):
        view = discord.ui.View(timeout=None)
        for number, row in enumerate(body["components"]):
            for button in row["components"]:
                view.add_item(discord.ui.Button(label=button["label"], custom_id=button["custom_id"], row=number))
        view.stop()
        tree = app_commands.CommandTree(self)

        @tree.command()
        async def attack(interaction: discord.Interaction, target: str):
            await interaction.response.send_message(body["content"], embeds=embeds, view=view)

        await tree.sync()


Empty(intents=discord.Intents(guilds=True)).run(os.environ["DISCORD_TOKEN"], log_handler=None)
