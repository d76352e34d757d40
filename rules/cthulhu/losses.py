"""What outlasts a fight beside wounds: lost sanity, and the wear of weapons."""

from rules.basics.structs import replace
from rules.cthulhu.state import Combatant, Gear, State
from rules.model.fight import Losses, loss_key, split_loss_key
from rules.model.option import Option

HEALING = {"san": Option("san"), "weapon": Option("repair", "switch")}


def losses_of(combatant: Combatant) -> Losses:
    """Its lost sanity and the wear of each weapon."""
    wear = {loss_key("weapon", name): gear.wear for name, gear in combatant.state.gear.items()}
    return {"san": combatant.state.sanity_lost} | wear


def with_losses(state: State, losses: Losses) -> State:
    """The state with these losses in place of its own."""
    by_kind = {split_loss_key(key): lost for key, lost in losses.items()}
    wear = {name: lost for (kind, name), lost in by_kind.items() if kind == "weapon"}
    gear = {name: replace(state.gear.get(name, Gear()), wear=wear.get(name, 0)) for name in (*state.gear, *wear)}
    return replace(state, gear=gear, sanity_lost=losses.get("san", 0))
