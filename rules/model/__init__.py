"""What a fight is made of, and what a game must provide. The games and the referee both build on this."""
