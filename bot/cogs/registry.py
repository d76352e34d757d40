"""The command list as Discord gets it, in every language."""

from typing import Any

from discord import AppCommandOptionType, app_commands

from bot.cogs.characters.characters import Characters
from bot.cogs.characters.npcs import Npcs
from bot.cogs.fight.lifecycle import Fights
from bot.cogs.fight.moves import Moves
from bot.cogs.fight.overrides import Overrides
from bot.cogs.fight.plans import Plans
from bot.cogs.fight.rolls import Rolls
from bot.cogs.people.availability import Personal
from bot.languages import LANGUAGES
from bot.text.words import has, words

COGS = (Fights, Characters, Npcs, Moves, Plans, Overrides, Rolls, Personal)


def command_list(tree: app_commands.CommandTree[Any]) -> list[dict[str, Any]]:
    commands = [command.to_dict(tree) for command in tree.get_commands()]
    for command in commands:
        _describe(command, f"command-{command['name']}")
    return commands


def _describe(command: dict[str, Any], key: str) -> None:
    _translate(command, "description", key)
    for option in command.get("options", ()):
        name = option["name"]
        if option["type"] == AppCommandOptionType.subcommand.value:
            _describe(option, f"{key}-{name}")
            continue
        # An option is described once for all commands, unless one of them means something else by it.
        _translate(option, "description", f"{key}.{name}" if has(LANGUAGES[0], f"{key}.{name}") else f"option-{name}")
        for choice in option.get("choices", ()):
            _translate(choice, "name", f"value-{name}-{choice['value']}")


def _translate(part: dict[str, Any], field: str, key: str) -> None:
    part[field], *others = (words(language).plain(key) for language in LANGUAGES)
    part[f"{field}_localizations"] = dict(zip(LANGUAGES[1:], others, strict=True))
