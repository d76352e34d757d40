"""Which move a tapped button stands for, and for whom. The table's buttons serve everybody."""

from collections.abc import Iterator

from bot.engine.request import Request
from bot.engine.stale import SomeoneElses, Stale
from bot.jobs.common import rights
from bot.jobs.common.short_ids import label_id, move_name, name_behind, short_id, stands_for
from bot.jobs.fight import picker
from bot.jobs.fight.picker import AHEAD, ChoiceRef, Offer
from bot.store.table import Table
from rules import referee
from rules.aims import ways_to_go
from rules.basics.refusal import Refusal
from rules.basics.structs import replace
from rules.model.choice import Choice
from rules.orders import NO_ORDER
from rules.views import view


class NeedsPicker(Refusal):
    """A tap that must be confirmed, or be told whom it is for."""

    def __init__(self, ref: ChoiceRef) -> None:
        super().__init__("confirm")
        self.ref = ref


def to_describe(request: Request, ref: ChoiceRef) -> tuple[Offer, ChoiceRef]:
    """What the form for a button is about, and the choice that it sends back."""
    table = request.table(ref.fight_id)
    shown = picker.offer_at(request, table, ref)
    if not ref.for_all and shown.here.who == short_id(picker.named_by(table, ref)):
        return replace(shown, selected=chosen(request, table, ref)), ref
    is_clear = shown.here.prompt_id != AHEAD or (len(shown.others) == 1 and not shown.orders.order.runs)
    if not (is_clear and picker.counterpart(list(shown.choices), ref)):
        raise NeedsPicker(ref)
    return shown, shown.ref(shown.selected)


def as_the_tappers(request: Request, table: Table, ref: ChoiceRef) -> ChoiceRef:
    """A button of the table's that was made for somebody else serves the tapper's own combatant."""
    if not (name := picker.named_by(table, ref)):
        raise Stale
    is_gms_too = request.is_gm(table) and not (ref.for_all and rights.standing(request, table))
    if is_gms_too or rights.is_own(request, table, name):
        return ref
    if not ref.for_all:
        raise SomeoneElses(table.id, Refusal("not-yours", who=name))
    shown = picker.offer_at(request, table, ref)
    is_clear = len(shown.others) == 1 and label_id(shown.selected.label) == ref.label
    # On an old message the tapper's turn may have come, and a double tap would then make two moves.
    if not is_clear or ref.prompt_id != table.prompt_id or shown.orders.order.runs:
        raise NeedsPicker(ref)
    return shown.ref(shown.selected)


def chosen(request: Request, table: Table, ref: ChoiceRef) -> Choice:
    """The choice that a button promises. If that has changed or its moment has passed, the button is stale."""
    name = rights.named(request, table, name_behind(ref.who, table.fight.combatants))
    for choice in _on_offer(table, ref, name):
        if stands_for(ref.move, move_name(choice.move)) and ref.label in ("", label_id(choice.label)):
            return choice
    raise Stale


def _on_offer(table: Table, ref: ChoiceRef, name: str) -> Iterator[Choice]:
    fight = table.fight
    if ref.prompt_id == AHEAD and ref.edition == table.orders.get(name, NO_ORDER).edition:
        yield from picker.offered(fight, name, in_turn=False)
        yield from ways_to_go(fight, name)
    elif ref.prompt_id == table.prompt_id:
        yield from referee.choices(fight, name)
        # The picker also has attacks that need preparing, and the table's buttons for an NPC are others than its own.
        yield from picker.offered(fight, name, in_turn=True)
        yield from ways_to_go(fight, name)
        yield from (each for each in view(fight).choices if each.move.who == name)
