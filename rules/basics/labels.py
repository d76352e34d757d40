"""Label tables: the words that people type, as a TOML file for each language in a package's `labels` folder."""

import tomllib
from functools import cache
from importlib.resources import files

DEFAULT_LANGUAGE = "en"


class Labels:
    """One section of a package's label tables, in all languages."""

    def __init__(self, package: str, section: str) -> None:
        self._sections: dict[str, dict[str, list[str]]] = {
            language: table.get(section, {}) for language, table in _tables(package).items()
        }

    @property
    def languages(self) -> list[str]:
        """The default language comes first."""
        return list(self._sections)

    def entries(self) -> list[str]:
        """The keys for which any language has labels."""
        return list(dict.fromkeys(key for section in self._sections.values() for key in section))

    def of(self, key: str, language: str) -> list[str]:
        """The labels in one language, which may have none."""
        return self._sections.get(language, {}).get(key, [])

    def first(self, key: str, language: str) -> str:
        """The label to write, taken from the default language if this one has none."""
        return (self.of(key, language) or self.of(key, DEFAULT_LANGUAGE))[0]

    def every(self, key: str) -> list[str]:
        """The labels in all languages, since people mix them."""
        return list(dict.fromkeys(label for language in self._sections for label in self.of(key, language)))

    def pattern(self, key: str) -> str:
        """A regular expression for any of the labels."""
        return f"(?:{'|'.join(self.every(key))})"

    def letters(self, key: str) -> str:
        """All the labels in a row, to go between the brackets of a regular expression."""
        return "".join(self.every(key))


@cache
def _tables(package: str) -> dict[str, dict[str, dict[str, list[str]]]]:
    paths = {
        path.name.removesuffix(".toml"): path
        for path in files(package).joinpath("labels").iterdir()
        if path.name.endswith(".toml")
    }
    languages = sorted(paths, key=lambda language: (language != DEFAULT_LANGUAGE, language))
    return {language: tomllib.loads(paths[language].read_text("utf-8")) for language in languages}


COMMON_WORDS = Labels("rules", "words")
DIE_LETTERS = COMMON_WORDS.letters("die")
