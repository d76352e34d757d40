"""Players' characters and the GM's NPC library, as they are stored between fights."""
