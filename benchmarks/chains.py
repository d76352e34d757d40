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
            await player.type("GM", "fight pause")
            for name in fight.owners:
                await player.type(name, "attack", target=fight.target_for(name), keep=True)
            await player.type("GM", "npc tactics", name="all", tactic="nearest")
            await player.type("GM", "fight resume")
            await player.catch_up()
            first = median([(await _round(player))[0] for _ in range(ROUNDS)])
            (_, parts), longest = await with_bystander(host.discord, _round(player))
        yield (
            f"A round of orders among {combatants}: first reply; messages; another channel's longest wait",
            f"{first / empty:.0f}×; {parts}; {1000 * longest:.0f} ms",
        )


async def _round(player):
    seen = len(player.discord.public(player.channel))
    reply = await player.type("GM", "newround")
    await player.catch_up()
    assert "is over" in player.last.content, player.last.text
    return reply.latency, len(player.discord.public(player.channel)) - seen
