"""What several features need: who may act for whom, and how people name combatants."""
