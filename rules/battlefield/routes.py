"""The way to a goal, and how much of it one move covers. Each refuses where there is none."""

from itertools import islice, takewhile
from math import dist

from rules.basics.refusal import Refusal
from rules.battlefield.field import FRONT, Field, arc_of
from rules.ground.sight import has_cover, in_sight
from rules.ground.squares import Square, square_name
from rules.ground.walks import Path, Squares, as_set, terrain_of, widened
from rules.model.fight import AnyCombatant

_FLANKS = (315, 210, FRONT)
"""Beyond these arcs one is behind somebody, half behind, and at their side."""
_SIDESTEPS, _FAR_SEARCH = 40, 400
"""How many squares a shooter tries for a line: before going toward the target, and if there is no way there."""
_THREATS = 5


def one_move(field: Field, mover: AnyCombatant, way: Path, metres: int | None = None) -> Path:
    """As much of the way as the metres allow, and at least a square. It ends on a free one, short of any foe."""
    metres = field.game.stride(mover) if metres is None else metres
    ahead = takewhile(lambda square: field.standing.get(square, mover).side == mover.side, way[1:])
    end = 0
    for place, square in enumerate(ahead, 1):
        # Whoever has room for one square only may pass one ally for it.
        if field.ground.length(way[: place + 1]) > metres and (end or place > 2):
            break
        if square not in field.standing:
            end = place
    if not end:
        raise Refusal("way-blocked", who=mover.name)
    return way[: end + 1]


def moves_for(field: Field, mover: AnyCombatant, way: Path) -> int:
    """How many moves the way takes if nobody is in it."""
    moves, start, stride = 1, 0, field.game.stride(mover)
    for place in range(2, len(way)):
        if field.ground.length(way[start : place + 1]) > stride:
            moves, start = moves + 1, place - 1
    return moves


def to_square(field: Field, mover: AnyCombatant, square: Square) -> Path:
    if not field.ground.is_open(field.ground.checked(square)):
        raise Refusal("square-not-open", square=square_name(square))
    if (other := field.standing.get(square, mover)) is not mover:
        raise Refusal("square-taken", square=square_name(square), who=other.name)
    return _to_any(field, mover, as_set([square]))


def next_to(field: Field, mover: AnyCombatant, target: AnyCombatant) -> Path:
    return _to_any(field, mover, as_set([target.at, *field.squares_in_reach(target.at)]))


def behind(field: Field, mover: AnyCombatant, target: AnyCombatant) -> Path:
    """To the square at the target's back or, failing that, to one beside it."""
    for widest in _FLANKS[:2]:
        goals = _flank(target, field.squares_in_reach(target.at), widest)
        if way := field.walks(mover).to_nearest(goals & (field.free | as_set([mover.at]))):
            return way
    raise Refusal("no-way-behind", who=target.name)


def closing_in(
    field: Field, mover: AnyCombatant, target: AnyCombatant, reach: int, *, further: int = 0, unseen: bool = False
) -> Path:
    """Into reach, and round the flank of a foe who cannot turn if that takes no further move."""
    squares = field.squares_in_reach(target.at, reach, further)
    way = _to_any(field, mover, as_set(squares))
    if field.game.facing_counts and (unseen or field.is_engaged(target, mover.name)):
        moves = moves_for(field, mover, way)
        for widest in _FLANKS:
            goals = _flank(target, squares, widest) & field.free
            flanking = field.walks(mover).to_nearest(goals, moves * _squares_in_a_move(field, mover))
            if flanking and moves_for(field, mover, flanking) <= moves:
                return flanking
    return way


def to_a_line(field: Field, mover: AnyCombatant, target: AnyCombatant, metres: int | None = None) -> Path:
    """To a square from which the target is in sight, and no further off than that."""
    ground, walks = field.ground, field.walks(mover)

    def will_do(square: Square) -> bool:
        is_near = metres is None or ground.metres(square, target.at) <= metres
        return is_near and square not in field.standing and in_sight(ground, target.at, square)

    way = walks.to_nearest(as_set(field.squares_in_reach(target.at)) & field.free)
    tried = islice(walks.nearest_first(field.free), _SIDESTEPS if way else _FAR_SEARCH)
    if spot := next(filter(will_do, tried), None):
        return walks.path_to(spot)
    way = way or next_to(field, mover, target)
    return next((way[: place + 1] for place, square in enumerate(way) if will_do(square)), way)


def away(field: Field, mover: AnyCombatant, watching: AnyCombatant | None = None) -> Path:
    """As far from the closest foes as one move goes, and if need be with somebody still in sight."""
    threats, walks = [each.at for each in field.foes_of(mover)[:_THREATS]], field.walks(mover)

    def room(square: Square) -> float:
        return min((dist(square, each) for each in threats), default=0)

    spots = sorted(walks.nearest_first(field.free, _squares_in_a_move(field, mover)), key=room, reverse=True)
    for spot in takewhile(lambda square: room(square) > room(mover.at), spots):
        if not watching or in_sight(field.ground, spot, watching.at):
            way = walks.path_to(spot)
            if moves_for(field, mover, way) == 1:
                return way
    raise Refusal("cornered", who=mover.name)


def into_cover(field: Field, mover: AnyCombatant) -> Path:
    """To the nearest square with cover from the closest foe in sight."""
    ground, walks, foes = field.ground, field.walks(mover), field.foes_of(mover)
    beside_cover = widened(terrain_of(ground.rows).cover) & (field.free | as_set([mover.at]))
    if foes:
        threat = next((each for each in foes if in_sight(ground, mover.at, each.at)), foes[0])
        for spot in walks.nearest_first(beside_cover):
            if has_cover(ground, spot, threat.at):
                return walks.path_to(spot)
    raise Refusal("no-cover", who=mover.name)


def to_the_edge(field: Field, mover: AnyCombatant) -> Path:
    """It must be clear of foes, since nobody flees toward one who bars the door."""
    goals = terrain_of(field.ground.rows).edge & (field.free | as_set([mover.at]))
    if way := field.walks(mover).to_nearest(goals):
        return way
    raise Refusal("no-way-out", who=mover.name)


def _to_any(field: Field, mover: AnyCombatant, goals: Squares) -> Path:
    """Where others bar the way or stand on all the goals, it is the way that there would be without them."""
    way = field.walks(mover).to_nearest(goals & (field.free | as_set([mover.at])))
    if way := way or field.walks(mover, through_foes=True).to_nearest(goals):
        return way
    raise Refusal("no-way", who=mover.name)


def _flank(target: AnyCombatant, squares: list[Square], widest: int) -> Squares:
    return as_set(each for each in squares if arc_of(target, each) > widest)


def _squares_in_a_move(field: Field, mover: AnyCombatant) -> float:
    """At most, since metres are rounded and a diagonal step is always allowed."""
    return max(1.5, (field.game.stride(mover) + 0.5) / field.ground.scale)
