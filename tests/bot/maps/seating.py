"""Fights on a map, through the commands."""

from tests.bot.cast import SYSTEMS


async def on_a_map(table, system="invincibles", players=None, npcs=None, begin=True, layout="open", **places):
    """Each place is a square and perhaps a facing, as in "E5 n". They are taken in this order."""
    await table.seat(system, players or SYSTEMS[system][0], npcs or SYSTEMS[system][1], begin=False)
    await table.type("GM", "map start", layout=layout)
    for name, place in places.items():
        at, _, facing = place.partition(" ")
        assert (await table.type("GM", "map place", who=name, at=at, facing=facing or "n")).posts
    return await table.type("GM", "newround") if begin else table.last


async def places(table, who="GM"):
    return {name: f"{each['at']} {each['facing']}" for name, each in (await table.state(who))["of"].items()}


async def lurker(table, at, sheet=None, system="invincibles"):
    await table.type("GM", "npc add", name="Lurker", sheet=sheet or SYSTEMS[system][1]["Guard"], hidden=True)
    assert not (await table.type("GM", "map place", who="Lurker", at=at)).posts
