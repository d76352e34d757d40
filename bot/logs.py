"""The log, which never holds the token, and in which ERROR means that the host should act."""

import logging

import aiohttp
import discord
from discord.gateway import ReconnectWebSocket

_LOST_CONNECTION = (
    OSError,
    aiohttp.ClientError,
    discord.ConnectionClosed,
    discord.GatewayNotFound,
    discord.HTTPException,
    ReconnectWebSocket,
)


class Redacting(logging.Formatter):
    def __init__(self, secret: str) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")
        self._secret = secret

    def format(self, record: logging.LogRecord) -> str:
        return super().format(record).replace(self._secret, "[token]")


def start(level: str, token: str) -> None:
    """Log to standard error at this level, with the token blanked out."""
    handler = logging.StreamHandler()
    handler.setFormatter(Redacting(token))
    # For the lines that `_calm_reconnects` lowers after their logger has let them pass.
    handler.setLevel(level.upper())
    # The libraries stay quiet: their debug lines hold what people type, and their other lines nothing to act on.
    logging.basicConfig(level=max(logging.WARNING, logging.getLevelName(level.upper())), handlers=[handler])
    logging.getLogger("bot").setLevel(level.upper())
    for name in ("discord.shard", "discord.gateway"):
        logging.getLogger(name).addFilter(_calm_reconnects)


def _calm_reconnects(record: logging.LogRecord) -> bool:
    """discord.py logs a lost connection as an error with a traceback, and then reconnects by itself."""
    error = record.exc_info[1] if record.exc_info else None
    if isinstance(error, _LOST_CONNECTION):
        record.msg, record.args = "%s (%s: %s)", (record.getMessage(), type(error).__name__, error)
        record.levelno, record.levelname, record.exc_info = logging.WARNING, "WARNING", None
    return True
