"""An attack and its defence, from the difficulties to the damage."""
