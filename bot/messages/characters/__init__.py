"""The forms and messages for characters and NPCs."""
