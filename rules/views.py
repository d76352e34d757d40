"""What one viewer may know of a fight. Everything here is listed by hand, so a new field is secret by default."""

from msgspec import Struct
from msgspec.structs import replace

from rules.basics.phrase import Phrase, phrase
from rules.model.fight import AnyCombatant, AnyFight, Side
from rules.model.health import health_word
from rules.model.prompt import Choice, Prompt
from rules.model.system import GameRow
from rules.roster import beaten_side
from rules.systems import SYSTEMS, new_fight


class Row(Struct, frozen=True):
    name: str
    npc: bool
    side: Side
    down: bool
    lead: Phrase | None
    health: Phrase
    notes: tuple[Phrase, ...]
    figures: dict[str, int]


class View(Struct, frozen=True):
    system: str
    round: int
    heading: Phrase
    rows: tuple[Row, ...]
    hidden: tuple[Row, ...]
    prompt: Prompt | None
    choices: tuple[Choice, ...]
    beaten: str


def view(fight: AnyFight, *, secrets: bool = False, reader: int = 0) -> View:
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
        fight.system, fight.round, system.heading(fight), rows, hidden, prompt, tuple(choices), beaten_side(fight)
    )


def _rows(fight: AnyFight, secrets: bool, reader: int) -> tuple[Row, ...]:
    system = SYSTEMS[fight.system]
    return tuple(
        _row(combatant := fight.combatants[name], game_row, system.is_down(combatant), secrets, reader)
        for name, game_row in system.rows(fight, secrets).items()
    )


def _row(combatant: AnyCombatant, game_row: GameRow, down: bool, secrets: bool, reader: int) -> Row:
    notes, figures = game_row.notes, game_row.figures
    if secrets or (reader and reader == combatant.owner):
        notes, figures = notes + game_row.private_notes, figures | game_row.private_figures
    if combatant.effects:
        notes += tuple(phrase("note-effect", name=effect.name, count=effect.rounds) for effect in combatant.effects)
    if combatant.npc and combatant.side == "players":
        notes += (phrase("note-ally"),)
    if secrets or not combatant.npc:
        health = phrase("health-exact", hp=combatant.hp, full=combatant.sheet.hp)
        figures = {"hp": combatant.hp, "max_hp": combatant.sheet.hp, "armor": combatant.protection} | figures
    else:
        health = health_word(combatant)
    return Row(combatant.name, combatant.npc, combatant.side, down, game_row.lead, health, notes, figures)
