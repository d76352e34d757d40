"""The order as it is shown. An NPC's AP are no secret."""

from rules.invincibles import order
from rules.invincibles.state import Combatant, Fight, is_down
from rules.phrase import Phrase, phrase
from rules.system import Standing


def heading(fight: Fight) -> Phrase:
    return phrase("heading-round", round=fight.round)


def standings(fight: Fight, secrets: bool) -> dict[str, Standing]:
    ranked = sorted(
        fight.combatants.values(), key=lambda each: (not is_down(each), order.precedence(each)), reverse=True
    )
    return {each.name: _standing(each, begun=fight.round > 0) for each in ranked}


def _standing(combatant: Combatant, begun: bool) -> Standing:
    state, fighting = combatant.state, not is_down(combatant)
    conditions = (("waiting", state.waiting), ("exhausted", state.exhausted), ("fleeing", state.fleeing))
    notes = tuple(phrase(f"condition-{name}") for name, holds in conditions if holds and fighting)
    return Standing(phrase("lead-ap", ap=state.ap) if begun and fighting else None, notes, {"ap": state.ap})
