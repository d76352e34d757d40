"""Losing hit points, and what the table hears of it."""

from rules.basics import limits
from rules.basics.phrase import Phrase, phrase
from rules.model.fight import AnyCombatant
from rules.model.scene import AnyScene


def health_word(combatant: AnyCombatant) -> Phrase:
    """All that the table learns of an NPC's hit points."""
    hp, full = combatant.hp, combatant.full_hp
    if hp >= full:
        return phrase("health-unhurt")
    if hp <= 0:
        return phrase("health-down")
    return phrase("health-wounded") if hp * 3 > full else phrase("health-badly-wounded")


def harm(scene: AnyScene, name: str, lost: int) -> None:
    """Take hit points. The table does not hear how many an NPC loses, for that would give its armour away."""
    scene.update(name, hp=limits.clamp(scene[name].hp - lost))
    hurt = scene[name]
    health = health_word(hurt)
    # Of a burst's bullets, only those that change what the table sees of an NPC.
    known = any(event.facts == {"who": name, "health": health} for event in scene.events)
    shown = None if known else ("health",)
    scene.tell_about(name, "harmed", shown, lost=lost, armor=hurt.protection, hp=hurt.hp, health=health)
