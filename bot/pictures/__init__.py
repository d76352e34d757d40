"""The picture of a battle map, and the backgrounds that are uploaded for it."""
