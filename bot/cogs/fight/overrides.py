"""What the GM changes by hand."""

from discord.app_commands import autocomplete, command
from discord.ext.commands import Cog

from bot.cogs.options import WEAPON, given, meant, suggest
from bot.delivery.context import Context, Interaction
from bot.jobs import suggestions
from bot.jobs.fight.overrides import override
from rules.model.actions import Adjust, Change, SetEffect

WHO = suggest(suggestions.anyone_or_side)
CONDITION = suggest(suggestions.conditions)


async def _condition(ctx: Context, typed: str) -> str:
    return await meant(ctx, suggestions.conditions, typed, "unknown-condition")


class Overrides(Cog):
    @command()
    @autocomplete(who=WHO, condition=CONDITION, lift=CONDITION, weapon=WEAPON)
    async def adjust(
        self, interaction: Interaction, who: str, hp: str = "", ap: str = "", san: str = "", armor: str = "",
        ammo: str = "", condition: str = "", lift: str = "", weapon: str = "",
    ) -> None:  # fmt: skip
        ctx = Context(interaction)
        typed = {"hp": hp, "ap": ap, "san": san, "armor": armor, "ammo": ammo}
        changes = {stat: Change.parse(stat, text) for stat, text in typed.items() if text}
        conditions = {await _condition(ctx, text): holds for text, holds in ((lift, False), (condition, True)) if text}
        await ctx.write_privately(override, Adjust(who, changes, conditions, weapon))

    @command()
    @autocomplete(who=WHO, name=suggest(suggestions.effects))
    async def effect(
        self, interaction: Interaction, who: str, name: str, rounds: int, dice: int | None = None,
        difficulty: int | None = None, chance: int | None = None, armor: int | None = None,
        initiative_dice: int | None = None, initiative: int | None = None,
    ) -> None:  # fmt: skip
        modifiers = given(
            dice=dice, difficulty=difficulty, chance=chance, armor=armor,
            initiative_dice=initiative_dice, initiative=initiative,
        )  # fmt: skip
        await Context(interaction).write_privately(override, SetEffect(who, name, rounds, modifiers))
