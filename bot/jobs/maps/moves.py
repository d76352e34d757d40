"""Where a combatant can go by tapping."""

from msgspec import Struct

from bot.engine.request import Request
from bot.jobs.fight import picker
from bot.jobs.fight.picker import ChoiceRef
from rules.aims import moves_on_a_map
from rules.battlefield import moving, routes
from rules.battlefield.field import Field
from rules.battlefield.view import MapView
from rules.model.choice import Choice
from rules.orders import NO_ORDER, Order
from rules.systems import SYSTEMS
from rules.views import view_of_map


class Way(Struct, frozen=True):
    choice: Choice
    target: str
    metres: int
    moves: int


class Ways(Struct, frozen=True):
    who: str
    here: ChoiceRef
    ways: tuple[Way, ...]
    to_a_square: Choice
    stride: int
    order: Order
    others: tuple[str, ...]
    map: MapView | None


def ways(request: Request, ref: ChoiceRef) -> Ways:
    """What the tapper's combatant is offered, for its turn or ahead of it."""
    table = request.table(ref.fight_id)
    fight, system = table.fight, SYSTEMS[table.fight.system]
    field, name = Field(fight, system.ON_A_MAP), picker.tappers_combatant(request, table, ref)
    if refusal := system.why_not_move(fight, name):
        raise refusal
    mover, choices = fight.combatants[name], moves_on_a_map(fight, name)
    by_goal = {(each.move.verb, each.move.to): each for each in choices}
    return Ways(
        who=name,
        here=picker.ref_for(request, table, name),
        ways=tuple(
            Way(
                choice=by_goal[route.move.verb, route.move.to],
                target=route.move.target,
                metres=field.ground.length(route.way),
                moves=1 if route.arrives else max(2, routes.moves_for(field, mover, route.way)),
            )
            for route in moving.on_offer(field, name)
        ),
        to_a_square=choices[0],
        stride=system.ON_A_MAP.stride(mover),
        order=table.orders.get(name, NO_ORDER),
        others=picker.others_for(request, table, name),
        map=view_of_map(fight, secrets=request.is_gm(table)),
    )
