"""What concerns one person, in all their fights."""
