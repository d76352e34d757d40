"""Reading sheets, as far as it is the same for every system: text → tidy text → entries → outlines."""
