"""Maps as rows of signs, and fights on them."""

from rules.basics.structs import replace
from rules.ground.layouts import laid_out
from rules.ground.squares import DIRECTIONS, square_name, square_named
from rules.model.actions import Move, Paint, SetMap

OPEN = ("." * 12,) * 9


def ground(rows=OPEN, scale=2):
    return laid_out(tuple(rows.split()) if isinstance(rows, str) else rows, scale, 10)


def on_map(table, rows=OPEN, scale=2, **places):
    """Each place is a square and perhaps a facing, as in "E5 n"."""
    table.do(SetMap(ground(rows, scale)))

    def placed(some):
        wanted = {name: places[name].partition(" ") for name in some.keys() & places.keys()}
        return some | {
            name: replace(some[name], at=square_named(at), facing=DIRECTIONS.index(facing or "n"))
            for name, (at, _, facing) in wanted.items()
        }

    table.fight = replace(table.fight, combatants=placed(table.fight.combatants), hidden=placed(table.fight.hidden))
    return table


def paint(table, what, *squares):
    table.do(Paint(what, tuple((square_named(each),) * 2 for each in squares)))


def go(table, who, to, **options):
    table.do(Move("move", who, to=to, options=options))


def where(table, name):
    combatant = (table.fight.combatants | table.fight.hidden)[name]
    return f"{square_name(combatant.at)} {DIRECTIONS[combatant.facing]}"
