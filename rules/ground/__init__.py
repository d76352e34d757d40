"""The geometry of a map: squares, sight and ways. It knows no fight and no game."""
