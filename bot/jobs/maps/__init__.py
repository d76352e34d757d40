"""What people do with a map: laying it out, keeping it, and moving on it."""
