def decode(data: bytes) -> str | None:
    """Text as editors in English- and German-speaking countries save it. None if it is no text."""
    # Here, since it takes 3 MB and is seldom needed.
    from charset_normalizer import from_bytes

    match = from_bytes(data, cp_isolation=["utf_8", "utf_16", "cp1252"], threshold=1.0).best()
    return None if match is None else str(match)
