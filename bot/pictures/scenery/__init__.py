"""What the ground looks like: floors, walls and cover, and which of them each layout has."""
