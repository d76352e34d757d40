"""The real bot on real SQLite, in a simulated Discord in the browser."""
