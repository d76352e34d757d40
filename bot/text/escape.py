"""Keeping users' text text, and within Discord's lengths."""

import re

_MARKUP = re.compile(r"[\\*_~`|\[\]<>]|&(?=#?\w+;)|^[-+](?=[ #-]|$)|^#")
_LIST_NUMBER = re.compile(r"^(\d+)([.)])(?= |$)")
_LINK_OR_MENTION = re.compile(r"(?<=@)|(?<=:)(?=/)|(?<=\w\.)(?=[^\W\d]{2})")
_ID = re.compile(r"<([@#])[!&]?[0-9]{15,20}>|<a?(:\w{1,32}:)[0-9]{15,20}>")


def without_ids(text: str) -> str:
    """The text without the long numbers as which Discord sends mentions, channels and a server's emoji."""
    return _ID.sub(lambda found: found[2] or f"{found[1]}…", text)


def escape(text: str) -> str:
    """A line that Discord shows as it is: no markup, link or mention. discord.py's escaper lets several through."""
    marked = _LIST_NUMBER.sub(r"\1\\\2", _MARKUP.sub(r"\\\g<0>", text))
    return _LINK_OR_MENTION.sub("\u200b", marked)


def size(text: str) -> int:
    """The text's length for Discord. Its docs leave open what a character is, so an emoji counts as two."""
    return len(text.encode("utf-16", "replace")) // 2 - 1


def clip(text: str, limit: int) -> str:
    """The text, cut to that `size` with an ellipsis."""
    if 2 * len(text) <= limit or size(text) <= limit:
        return text
    return text.encode("utf-16-le", "replace")[: 2 * limit - 2].decode("utf-16-le", "ignore").rstrip("\\") + "…"
