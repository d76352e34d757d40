"""The private messages about maps."""
