"""Measurements. docs/speed.md and docs/pace.md have the figures and their method."""
