"""What every job stands on: the transaction, the write path, and what then happens by itself."""
