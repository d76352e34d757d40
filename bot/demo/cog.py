"""The commands that only the demo has."""

from collections.abc import Sequence

from discord.app_commands import Group, choices
from discord.ext.commands import Cog

from bot.cogs.options import SYSTEM_CHOICES
from bot.delivery.call import Call, Interaction
from bot.demo import samples
from bot.messages.parts import note
from bot.table import schedule
from bot.table.clock import HOUR
from bot.table.visit import Visit
from rules import referee
from rules.phrase import phrase
from rules.refusal import Refusal


def _time_to_next(visit: Visit) -> float:
    table = visit.table()
    if (due := schedule.waiting(visit, table, referee.prompt(table.fight)).due) is None:
        raise Refusal("nothing-due")
    return max(0, due - visit.uptime)


class Demo(Cog):
    demo = Group(name="demo", description="…")

    def __init__(self) -> None:
        self.gm = 0
        self.players: Sequence[int] = ()

    @demo.command()
    @choices(system=SYSTEM_CHOICES)
    async def fight(self, interaction: Interaction, system: str) -> None:
        call = Call(interaction)
        await call.play(samples.set_up, system, call.caller.language, self.gm, self.players)

    @demo.command()
    async def skip(self, interaction: Interaction) -> None:
        call, bot = Call(interaction), interaction.client
        seconds = await call.read(_time_to_next)
        bot.tables.clock.skip(seconds)
        await call.show(note(call.words, phrase("demo-skipped", count=round(seconds / HOUR))))
        await bot.ticker.tick()
        await bot.courier.idle()
