"""What one viewer may know of a fight. Everything here is listed by hand, so a new field is secret by default."""

from msgspec import Struct

from rules.basics.phrase import Phrase, phrase
from rules.basics.structs import replace
from rules.battlefield.view import MapView, map_view
from rules.model.choice import Choice
from rules.model.fight import AnyCombatant, AnyFight, Side
from rules.model.health import health_word
from rules.model.prompt import Prompt
from rules.model.system import GameRow
from rules.roster import beaten_side
from rules.systems import SYSTEMS, new_fight


class Row(Struct, frozen=True):
    """A combatant's line in the turn order. `lead` is the figure that gives it its place."""

    name: str
    npc: bool
    side: Side
    down: bool
    lead: Phrase | None
    health: Phrase
    notes: tuple[Phrase, ...]
    figures: dict[str, int]


class View(Struct, frozen=True):
    """`hidden` is empty except for the GM, and `beaten` names the side that is down, if one is."""

    system: str
    round: int
    heading: Phrase
    rows: tuple[Row, ...]
    hidden: tuple[Row, ...]
    prompt: Prompt | None
    choices: tuple[Choice, ...]
    beaten: str
    map: MapView | None


def view(fight: AnyFight, *, secrets: bool = False, reader: int | None = None) -> View:
    """The fight as the table sees it, as the player `reader` does or, with `secrets`, as the GM does."""
    system = SYSTEMS[fight.system]
    prompt = system.prompt(fight)
    if prompt is None:
        choices = []
    elif secrets or not fight.combatants[prompt.who].npc:
        choices = system.choices(fight, prompt.who)
    else:
        choices = system.public_choices(fight, prompt)
    hidden = _rows(replace(new_fight(fight.system), combatants=fight.hidden), secrets, reader) if secrets else ()
    rows = _rows(fight, secrets, reader)
    return View(
        system=fight.system,
        round=fight.round,
        heading=system.heading(fight),
        rows=rows,
        hidden=hidden,
        prompt=prompt,
        choices=tuple(choices),
        beaten=beaten_side(fight),
        map=view_of_map(fight, secrets=secrets),
    )


def view_of_map(fight: AnyFight, *, secrets: bool = False) -> MapView | None:
    """As `view`, for the map alone."""
    system = SYSTEMS[fight.system]
    prompt = system.prompt(fight) if fight.map else None
    return map_view(fight, system.ON_A_MAP, prompt.who if prompt else "", secrets=secrets)


def _rows(fight: AnyFight, secrets: bool, reader: int | None) -> tuple[Row, ...]:
    system, rows = SYSTEMS[fight.system], []
    for name, game_row in system.rows(fight, secrets).items():
        combatant = fight.combatants[name]
        rows.append(_row(combatant, game_row, system.is_down(combatant), secrets, reader))
    return tuple(rows)


def _row(combatant: AnyCombatant, game_row: GameRow, down: bool, secrets: bool, reader: int | None) -> Row:
    notes, figures = game_row.notes, game_row.figures
    if secrets or (reader and reader == combatant.owner):
        notes, figures = notes + game_row.private_notes, figures | game_row.private_figures
    if combatant.effects:
        notes += tuple(phrase("note-effect", name=effect.name, count=effect.rounds) for effect in combatant.effects)
    if combatant.in_cover:
        notes += (phrase("condition-cover"),)
    if combatant.npc and combatant.side == "players":
        notes += (phrase("note-ally"),)
    if secrets or not combatant.npc:
        health = phrase("health-exact", hp=combatant.hp, full=combatant.sheet.hp)
        figures = {"hp": combatant.hp, "max_hp": combatant.sheet.hp, "armor": combatant.protection} | figures
    else:
        health = health_word(combatant)
    return Row(
        name=combatant.name,
        npc=combatant.npc,
        side=combatant.side,
        down=down,
        lead=game_row.lead,
        health=health,
        notes=notes,
        figures=figures,
    )
