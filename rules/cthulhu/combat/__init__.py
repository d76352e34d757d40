"""What combatants do to each other, from the roll to hit to the wound."""
