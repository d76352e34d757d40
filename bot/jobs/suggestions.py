"""What autocomplete may offer. It runs none of a command's checks, so each list here guards its own secrets."""

from bot.engine.request import Request
from bot.jobs.characters import library
from bot.jobs.common import groups, rights
from bot.jobs.fight import settings
from bot.store.library import characters, maps
from rules import referee
from rules.basics.phrase import Phrase, phrase
from rules.battlefield.goals import AWAY, INTO_COVER, goal_phrase
from rules.ground.layouts import LAYOUTS
from rules.model.actions import Move
from rules.model.fight import AnyCombatant
from rules.model.verb import MOVE
from rules.systems import SYSTEMS

Suggestions = dict[str, str | Phrase]
"""Each value with its label."""


def _plain(names: list[str]) -> Suggestions:
    return {name: name for name in names}


def targets(request: Request, actor: str) -> Suggestions:
    """Those who are standing, foes first."""
    table = request.table()
    fight, own = table.fight, rights.own(request, table)
    side = _actor(request, actor).side if own else ""
    standing = [name for name in fight.combatants if not referee.is_down(fight, name)]
    return _plain(sorted(standing, key=lambda name: fight.combatants[name].side == side))


def in_plain_view(request: Request, actor: str) -> Suggestions:
    """Everyone in plain view, also those who are down."""
    return _plain(list(request.table().fight.combatants))


def anyone(request: Request, actor: str) -> Suggestions:
    """Everyone whom the caller may know of."""
    return _plain(rights.known(request, request.table()))


def anyone_or_side(request: Request, actor: str) -> Suggestions:
    """As `anyone`, and for a GM the two sides."""
    return anyone(request, actor) | _sides(request)


def actors(request: Request, actor: str) -> Suggestions:
    """Those for whom the caller may act, their own first."""
    table = request.table()
    return _plain([*rights.own(request, table), *(rights.known(request, table) if request.is_gm(table) else ())])


def planners(request: Request, actor: str) -> Suggestions:
    """Those for whom the caller gives orders, singly or all at once."""
    table = request.table()
    own = rights.own(request, table)
    everyone: Suggestions = {groups.EVERYONE: phrase("all-npcs" if request.is_gm(table) else "all-mine")}
    return (everyone if len(own) > 1 else {}) | _plain(own)


def tacticians(request: Request, actor: str) -> Suggestions:
    """For a GM the fight's NPCs, all at once, by their kinds and singly. Then those of the library."""
    table = request.table_if_any()
    everyone: Suggestions = {groups.NPCS: phrase("all-npcs")} if table and request.is_gm(table) else {}
    return everyone | npc_sheets(request, actor)


def checkers(request: Request, actor: str) -> Suggestions:
    """Those for whom the caller may roll, in a fight or outside one."""
    return _sides(request) | actors(request, actor) if request.has_fight() else own_characters(request, actor)


def leavers(request: Request, actor: str) -> Suggestions:
    """Those whom the caller may take out of this fight or another."""
    own = characters.owned(request.db, request.caller.server, request.caller.user, npc=False)
    return (actors(request, actor) if request.has_fight() else {}) | _plain(
        [each.name for each in own if each.fight_id]
    )


def hidden(request: Request, actor: str) -> Suggestions:
    """The hidden NPCs, for a GM."""
    table = request.table()
    request.require_gm(table)
    everyone: Suggestions = {groups.NPCS: phrase("all-npcs")}
    return _plain(list(table.fight.hidden)) | (everyone if len(table.fight.hidden) > 1 else {})


def weapons(request: Request, actor: str) -> Suggestions:
    """Those of the combatant who is named, or else of the one whom the caller must mean."""
    return _plain(SYSTEMS[request.fight_row().system].weapon_names(_actor(request, actor).sheet))


def skills(request: Request, actor: str) -> Suggestions:
    """All that can be rolled from the sheet."""
    if not request.has_fight():
        character = library.own(request, actor, npc=False)
        return _plain(SYSTEMS[character.system].check_names(character.sheet))
    return _plain(SYSTEMS[request.fight_row().system].check_names(_actor(request, actor).sheet))


def conditions(request: Request, actor: str) -> Suggestions:
    """Those of the channel's game."""
    return {key: phrase(f"condition-{key}") for key in SYSTEMS[request.fight_row().system].CONDITIONS}


def effects(request: Request, actor: str) -> Suggestions:
    """Those that the combatant is under."""
    return _plain([effect.name for effect in _actor(request, actor).effects])


def setting_keys(request: Request, actor: str) -> Suggestions:
    return {key: phrase(f"setting-{key}") for key in settings.show(request).settings}


def own_characters(request: Request, actor: str) -> Suggestions:
    return _plain(library.names(request, npc=False, stored_only=True))


def character_sheets(request: Request, actor: str) -> Suggestions:
    """The caller's characters and, for a GM, those in the fight."""
    return _plain(library.names(request, npc=False))


def npc_sheets(request: Request, actor: str) -> Suggestions:
    """The caller's library and, for a GM, the NPCs in the fight."""
    return _plain(library.names(request, npc=True))


def library_npcs(request: Request, actor: str) -> Suggestions:
    system = request.fight_row().system if request.has_fight() else ""
    return _plain(list(library.npcs_for(request, system)))


def places(request: Request, actor: str) -> Suggestions:
    """Whom to go to, and the words for where else."""
    fight = request.table().fight
    ways: Suggestions = {way: goal_phrase(Move(MOVE, "", to=way)) for way in (INTO_COVER, AWAY)}
    return ways | _plain(list(fight.combatants)) if fight.map else {}


def own_maps(request: Request, actor: str) -> Suggestions:
    return _plain(list(maps.names(request.db, request.caller.server, request.caller.user)))


def layouts(request: Request, actor: str) -> Suggestions:
    """Those that come with the bot, and the caller's own maps."""
    built_in: Suggestions = {key: phrase(f"layout-{key}") for key in LAYOUTS}
    return built_in | own_maps(request, actor)


def _sides(request: Request) -> Suggestions:
    return (
        {groups.PLAYERS: phrase("all-players"), groups.FOES: phrase("all-foes")}
        if request.is_gm(request.table())
        else {}
    )


def _actor(request: Request, typed: str) -> AnyCombatant:
    table = request.table()
    prompt, own = referee.prompt(table.fight), rights.own(request, table)
    if typed and groups.group_named(typed, rights.known(request, table)) != groups.EVERYONE:
        name = groups.first_of(request, table, typed)
    elif prompt and rights.may_act_for(request, table, prompt.who) and (prompt.who in own or not own):
        name = prompt.who
    else:
        name = rights.usual(request, table)[0]
    return (table.fight.combatants | table.fight.hidden)[name]
