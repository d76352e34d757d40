"""What the bot does with nobody asking. `bot/ticker.py` and `bot/delivery/sender.py` start it."""
