"""A round in which everyone has an order, which runs as one long chain."""

from statistics import median

from benchmarks.everything import with_bystander
from benchmarks.rig import Player, empty_bot, riposte
from benchmarks.stock import Fight, runner_in

ROUNDS = 5


async def whole_rounds(folders, system):
    for combatants in (12, 100):
        async with runner_in(folder := folders()) as runner:
            fight = await Fight(runner, 1).set_up(system, combatants)
        async with riposte(folder) as host:
            player = Player(host, fight)
            async with empty_bot(folders(), await player.attack()) as (_, answer):
                empty = median([await answer() for _ in range(50)])
            await with_orders(player)
            first = median([(await whole_round(player))[0] for _ in range(ROUNDS)])
            (_, parts), longest = await with_bystander(host.discord, whole_round(player))
            assert "is over" in player.last.content, player.last.text
        yield (
            f"A round of orders among {combatants}: first reply; messages; another channel's longest wait",
            f"{first / empty:.0f}×; {parts}; {1000 * longest:.0f} ms",
        )


async def with_orders(player):
    """The players keep attacking, and the NPCs fight as `nearest`."""
    await player.type("GM", "fight pause")
    for name in player.fight.owners:
        await player.type(name, "attack", target=player.fight.target_for(name), keep=True)
    await player.type("GM", "npc tactics", name="all", tactic="nearest")
    await player.type("GM", "fight resume")
    await player.catch_up()


async def whole_round(player):
    seen = len(player.discord.public(player.channel))
    reply = await player.type("GM", "newround", force=True)
    await player.catch_up()
    return reply.latency, len(player.discord.public(player.channel)) - seen
