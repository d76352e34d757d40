"""What autocomplete may offer. It runs none of a command's checks, so each list here guards its own secrets."""

from bot.store import characters
from bot.table import groups, settings, shelf, who
from bot.table.visit import Visit
from rules import referee
from rules.fight import AnyCombatant
from rules.phrase import Phrase, phrase
from rules.systems import SYSTEMS

Suggestions = dict[str, str | Phrase]
"""Each value with its label."""


def _plain(names: list[str]) -> Suggestions:
    return {name: name for name in names}


def targets(visit: Visit, actor: str) -> Suggestions:
    """Foes first."""
    table = visit.table()
    fight, own = table.fight, who.own(visit, table)
    side = _actor(visit, actor).side if own else ""
    standing = [name for name in fight.combatants if not referee.is_down(fight, name)]
    return _plain(sorted(standing, key=lambda name: fight.combatants[name].side == side))


def patients(visit: Visit, actor: str) -> Suggestions:
    return _plain(list(visit.table().fight.combatants))


def anyone(visit: Visit, actor: str) -> Suggestions:
    return _plain(who.known(visit, visit.table()))


def anyone_or_side(visit: Visit, actor: str) -> Suggestions:
    return anyone(visit, actor) | _sides(visit)


def actors(visit: Visit, actor: str) -> Suggestions:
    table = visit.table()
    return _plain([*who.own(visit, table), *(who.known(visit, table) if visit.runs(table) else ())])


def planners(visit: Visit, actor: str) -> Suggestions:
    table = visit.table()
    own = who.own(visit, table)
    everyone: Suggestions = {groups.EVERYONE: phrase("all-npcs" if visit.runs(table) else "all-mine")}
    return (everyone if len(own) > 1 else {}) | _plain(own)


def checkers(visit: Visit, actor: str) -> Suggestions:
    return _sides(visit) | actors(visit, actor) if visit.has_fight() else own_characters(visit, actor)


def leavers(visit: Visit, actor: str) -> Suggestions:
    own = characters.owned(visit.db, visit.caller.server, visit.caller.user, npc=False)
    return (actors(visit, actor) if visit.has_fight() else {}) | _plain([each.name for each in own if each.fight])


def hidden(visit: Visit, actor: str) -> Suggestions:
    table = visit.table()
    visit.must_run(table)
    everyone: Suggestions = {groups.NPCS: phrase("all-npcs")}
    return _plain(list(table.fight.hidden)) | (everyone if len(table.fight.hidden) > 1 else {})


def weapons(visit: Visit, actor: str) -> Suggestions:
    return _plain(SYSTEMS[visit.stored().system].weapon_names(_actor(visit, actor).sheet))


def skills(visit: Visit, actor: str) -> Suggestions:
    if not visit.has_fight():
        character = shelf.own(visit, actor, npc=False)
        return _plain(SYSTEMS[character.system].check_names(character.sheet))
    return _plain(SYSTEMS[visit.stored().system].check_names(_actor(visit, actor).sheet))


def conditions(visit: Visit, actor: str) -> Suggestions:
    return {key: phrase(f"condition-{key}") for key in SYSTEMS[visit.stored().system].CONDITIONS}


def effects(visit: Visit, actor: str) -> Suggestions:
    return _plain([effect.name for effect in _actor(visit, actor).effects])


def setting_keys(visit: Visit, actor: str) -> Suggestions:
    return {key: phrase(f"setting-{key}") for key in settings.show(visit).settings}


def own_characters(visit: Visit, actor: str) -> Suggestions:
    return _plain(shelf.names(visit, npc=False, stored_only=True))


def character_sheets(visit: Visit, actor: str) -> Suggestions:
    return _plain(shelf.names(visit, npc=False))


def npc_sheets(visit: Visit, actor: str) -> Suggestions:
    return _plain(shelf.names(visit, npc=True))


def library(visit: Visit, actor: str) -> Suggestions:
    system = visit.stored().system if visit.has_fight() else ""
    return _plain(list(characters.names(visit.db, visit.caller.server, visit.caller.user, True, system)))


def _sides(visit: Visit) -> Suggestions:
    return {groups.PLAYERS: phrase("all-players"), groups.FOES: phrase("all-foes")} if visit.runs(visit.table()) else {}


def _actor(visit: Visit, typed: str) -> AnyCombatant:
    table = visit.table()
    prompt, own = referee.prompt(table.fight), who.own(visit, table)
    if typed and groups.group_named(typed, who.known(visit, table)) != groups.EVERYONE:
        name = groups.first_of(visit, table, typed)
    elif prompt and who.may_act_for(visit, table, prompt.who) and (prompt.who in own or not own):
        name = prompt.who
    else:
        name = who.usual(visit, table)[0]
    return (table.fight.combatants | table.fight.hidden)[name]
