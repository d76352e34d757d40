"""From our messages to discord.py's."""

from collections.abc import Iterator, Sequence
from io import BytesIO
from itertools import count
from typing import Any, TypeAlias

import discord
from discord import ui

from bot.messages.parts import ActionRow, Form, Menu, Message
from bot.messages.taps import encode
from bot.text.escape import clip

Payload: TypeAlias = dict[str, Any]
"""Arguments for one of discord.py's ways of sending."""

_COLOUR = 0xB23A48
_ONE_LINE = 100
_BUTTON, _MENU = discord.ComponentType.button.value, discord.ComponentType.select.value
_STYLES = {style.name: style.value for style in discord.ButtonStyle}


def payload(message: Message) -> Payload:
    """Made afresh for each attempt, since sending uses a file up."""
    users = [discord.Object(user) for user in message.pings]
    fields: Payload = {
        "content": message.content or None,
        "embeds": [
            discord.Embed(title=card.title or None, description=card.text, colour=_COLOUR) for card in message.cards
        ],
        "allowed_mentions": discord.AllowedMentions(everyone=False, users=users, roles=False, replied_user=False),
    }
    if message.rows:
        fields["view"] = _Components(message.rows)
    if message.files:
        fields["files"] = [discord.File(BytesIO(file.data), file.name) for file in message.files]
    return fields


def as_edit(message: Message) -> Payload:
    fields = payload(message)
    return {"view": None, "attachments": fields.pop("files", [])} | fields


def modal(form: Form, interaction: int) -> ui.Modal:
    """Phones show a form as it was when they first saw its id, so no two have the same."""
    dialog = ui.Modal(title=clip(form.title, 45), custom_id=encode(form.tap, f"{interaction:x}"))
    for field in form.fields:
        entry: ui.TextInput[ui.Modal] = ui.TextInput(
            custom_id=field.key,
            style=discord.TextStyle.long if field.longest > _ONE_LINE else discord.TextStyle.short,
            default=field.text or None,
            placeholder=clip(field.hint, 100) or None,
            required=field.required,
            max_length=field.longest,
        )
        dialog.add_item(ui.Label(text=clip(field.label, 45), component=entry))
    # discord.py would keep it in memory, where a restart loses it. `cogs/router.py` takes the answer instead.
    dialog.stop()
    return dialog


def filled_in(components: list[Any]) -> Iterator[tuple[str, str]]:
    for component in components:
        if "custom_id" in component:
            yield component["custom_id"], (component.get("value") or "").strip()
        else:
            yield from filled_in(component.get("components") or [component["component"]])


class _Components(ui.View):
    """Only what is sent. `cogs/router.py` takes the taps, so discord.py need neither build items nor keep them."""

    def __init__(self, rows: Sequence[ActionRow]) -> None:
        super().__init__(timeout=None)
        places = count()
        self._rows = [{"type": discord.ComponentType.action_row.value, "components": _row(row, places)} for row in rows]
        self.stop()

    def to_components(self) -> list[dict[str, Any]]:
        return self._rows


def _row(row: ActionRow, places: Iterator[int]) -> list[dict[str, Any]]:
    if not isinstance(row, Menu):
        return [
            {
                "type": _BUTTON,
                "style": _STYLES[each.style],
                "label": clip(each.label, 80),
                "custom_id": encode(each.tap, next(places)),
            }
            for each in row
        ]
    options = [
        {"label": clip(each.label, 100), "value": encode(each.tap, next(places)), "default": each.style == "primary"}
        for each in row.entries
    ]
    return [{"type": _MENU, "custom_id": f"menu{next(places)}", "placeholder": row.placeholder, "options": options}]
