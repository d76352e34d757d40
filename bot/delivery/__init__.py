"""Getting messages to Discord: as the answer to an interaction, or to a channel for as long as it takes."""
