"""A Discord on loopback, for the bot as a process of its own. The benchmarks use it too."""
