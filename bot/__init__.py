"""Riposte's Discord and SQLite side. docs/architecture.md shows how its folders fit together."""
