"""What knows nothing of a fight: dice, names, limits, phrases and refusals."""
