"""The commands and taps for maps."""
