"""What each message says and offers. It is made from views alone, and knows Discord's limits but not its library."""
