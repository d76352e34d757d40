"""The commands and taps that concern one person."""
