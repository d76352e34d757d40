"""What is done in a fight."""
