"""The panels that concern one person."""
