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
