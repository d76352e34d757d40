"""What a character has lost, and brings from one fight to the next."""

from collections.abc import Iterator, Mapping
from typing import Any

from rules.basics import limits
from rules.basics.phrase import Phrase, phrase
from rules.basics.structs import replace
from rules.model.fight import AnyCombatant, AnyFight, Healing, Losses, split_loss_key
from rules.model.option import Option
from rules.systems import SYSTEMS


def losses_of(system: str, combatant: AnyCombatant) -> Losses:
    """What the combatant has lost in this fight or brought into it."""
    losses = {"hp": _hp_lost(combatant)} | SYSTEMS[system].losses_of(combatant)
    return {key: lost for key, lost in losses.items() if lost}


def with_losses(system: str, combatant: AnyCombatant, losses: Losses) -> AnyCombatant:
    """The combatant with these losses in place of its own."""
    # By the difference, since hit points above the sheet's are no loss.
    hp = limits.clamp(combatant.hp + _hp_lost(combatant) - losses.get("hp", 0))
    return replace(combatant, hp=hp, state=SYSTEMS[system].with_losses(combatant.state, losses))


def own_losses(system: str, combatant: AnyCombatant) -> Losses:
    """Those that the character takes out of the fight."""
    losses = losses_of(system, combatant)
    return added_up(combatant.healing.own, combatant.healing.here, losses) if combatant.healing else losses


def returned(system: str, combatant: AnyCombatant, sheet: Any, losses: Losses) -> AnyCombatant:
    """A character comes back to a fight, and has this sheet and these losses by now.

    What it has lost elsewhere counts at once. Healing and a new sheet wait for the next fight, or leaving would pay.
    """
    combatant = replace(combatant, later_sheet=None if sheet == combatant.sheet else sheet)
    own, here = own_losses(system, combatant), losses_of(system, combatant)
    if losses == own:
        return combatant
    for key in own | losses:
        here[key] = here.get(key, 0) + max(0, losses.get(key, 0) - own.get(key, 0))
    combatant = with_losses(system, combatant, here)
    here = losses_of(system, combatant)
    return replace(combatant, healing=None if here == losses else Healing(losses, here))


def with_healing_settled(fight: AnyFight) -> AnyFight:
    """What has healed both outside the fight and in it must not cancel the next wound as well."""
    for name, combatant in fight.combatants.items():
        if not combatant.healing:
            continue
        here = losses_of(fight.system, combatant)
        if any(here.get(key, 0) < lost for key, lost in combatant.healing.here.items()):
            healing = Healing(own_losses(fight.system, combatant), here)
            fight = replace(fight, combatants=fight.combatants | {name: replace(combatant, healing=healing)})
    return fight


def healed(system: str, losses: Losses, amounts: Mapping[str, int]) -> Losses:
    """What is left after healing between fights. `amounts` go by the options' names, and with none all is healed."""
    for name, amount in amounts.items():
        limits.option(name, amount)
    options = {"hp": Option("hp"), **SYSTEMS[system].HEALING}
    left = {}
    for key, lost in losses.items():
        option = options[split_loss_key(key)[0]]
        wholly = not amounts or (option.kind == "switch" and option.name in amounts)
        cure = lost if wholly else min(lost, amounts.get(option.name, 0))
        left[key] = lost - max(0, cure)
    return {key: lost for key, lost in left.items() if lost}


def is_hurt(losses: Losses) -> bool:
    """Gains, as of sanity, do not count."""
    return any(lost > 0 for lost in losses.values())


def describe_losses(losses: Losses) -> Iterator[Phrase]:
    for key, lost in losses.items():
        kind, name = split_loss_key(key)
        yield phrase(f"loss-{kind}", change=f"{-lost:+}", name=name)


def added_up(losses: Losses, before: Losses, after: Losses) -> Losses:
    """`losses`, changed by as much as `after` differs from `before`. What has healed already does not heal twice."""
    total = {}
    for key in losses | before | after:
        lost, old, new = (each.get(key, 0) for each in (losses, before, after))
        # Below 0 is a gain, as of sanity. It stands only as far as one of them had it.
        total[key] = max(lost + new - old, min(0, lost, new))
    return {key: lost for key, lost in total.items() if lost}


def _hp_lost(combatant: AnyCombatant) -> int:
    return max(0, int(combatant.sheet.hp) - combatant.hp)
