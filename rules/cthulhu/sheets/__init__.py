"""Reading, writing and describing a Cthulhu sheet."""
