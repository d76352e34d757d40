"""The languages that the bot speaks: one for each table in `labels`, with a folder of catalogues in `text`."""

from rules.basics.labels import DEFAULT_LANGUAGE, Labels

_DISCORD = Labels("bot", "discord")

LANGUAGES = tuple(_DISCORD.languages)
TYPED_WORDS = Labels("bot", "words")


def locales_of(language: str) -> list[str]:
    """Discord's names for the language."""
    return _DISCORD.of("locales", language)


def language_of(locale: str) -> str:
    """The language for one of Discord's locales. The default language serves those that have none."""
    return next((language for language in LANGUAGES if locale in locales_of(language)), DEFAULT_LANGUAGE)
