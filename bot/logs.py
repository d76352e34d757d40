import logging


class Redacting(logging.Formatter):
    def __init__(self, secret: str) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")
        self._secret = secret

    def format(self, record: logging.LogRecord) -> str:
        return super().format(record).replace(self._secret, "[token]")


def start(level: str, token: str) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(Redacting(token))
    # The libraries stay quiet: their debug lines hold what people type, and their other lines nothing to act on.
    logging.basicConfig(level=max(logging.WARNING, logging.getLevelName(level.upper())), handlers=[handler])
    logging.getLogger("bot").setLevel(level.upper())
