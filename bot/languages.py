LANGUAGES = ("en", "de")
"""Each has a folder of catalogues in `text/`. The first serves everyone else."""


def language_of(locale: str) -> str:
    return next((language for language in LANGUAGES if locale.startswith(language)), LANGUAGES[0])
