"""Whom a fight waits for: who is there, who is asked for an order, and until when."""
