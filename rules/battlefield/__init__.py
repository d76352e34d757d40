"""A fight on a map: who stands where, whom they reach and see, and how they move. Each game says what that means."""
