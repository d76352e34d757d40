"""From an uploaded file or a config file to its text."""


def decode(data: bytes) -> str | None:
    """Text as editors in English- and German-speaking countries save it. None if it is no text."""
    # Here, since it takes a few MB and is seldom needed. Unlike the libraries that guess, it never misreads UTF-8.
    from bs4 import UnicodeDammit

    text = UnicodeDammit(data, user_encodings=["utf-8", "windows-1252"]).unicode_markup
    return None if text is None or "\0" in text else text
