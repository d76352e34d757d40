"""HTTP responses as Discord gives them."""

import json
from typing import Any

from aiohttp import web


def respond(body: Any, status: int = 200) -> web.Response:
    # discord.py reads JSON only under exactly this content type, with no charset.
    return web.Response(body=json.dumps(body).encode(), status=status, content_type="application/json")


def refuse(status: int, code: int, message: str) -> web.Response:
    return respond({"code": code, "message": message}, status)


def slow_down(seconds: int) -> web.Response:
    response = respond({"message": "You are being rate limited.", "retry_after": seconds, "global": True}, 429)
    # Without it, discord.py takes the answer for Cloudflare's.
    response.headers["Via"] = "1.1 google"
    return response


def as_stored(node: Any) -> Any:
    """A command without the optional fields that hold their default."""
    if isinstance(node, dict):
        return {key: as_stored(value) for key, value in node.items() if value is not False and value != []}
    return [as_stored(each) for each in node] if isinstance(node, list) else node


def untranslated(node: Any) -> Any:
    """Commands as Discord lists them unless it is asked for their translations."""
    if isinstance(node, dict):
        return {key: untranslated(value) for key, value in node.items() if not key.endswith("_localizations")}
    return [untranslated(each) for each in node] if isinstance(node, list) else node
