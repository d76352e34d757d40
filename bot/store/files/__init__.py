"""The database as a file: its lock, its backups, and how sound they are."""
