"""From our messages to discord.py's."""

from collections.abc import Iterator
from io import BytesIO
from itertools import count
from typing import Any

import discord
from discord import ui

from bot.messages.parts import Form, Menu, Message
from bot.messages.taps import encode
from bot.text.escape import clip

_COLOUR = 0xB23A48
_ONE_LINE = 100


def payload(message: Message) -> dict[str, Any]:
    """Made afresh for each attempt, since sending uses a file up."""
    users = [discord.Object(user) for user in message.pings]
    fields: dict[str, Any] = {
        "content": message.content or None,
        "embeds": [
            discord.Embed(title=card.title or None, description=card.text, colour=_COLOUR) for card in message.cards
        ],
        "allowed_mentions": discord.AllowedMentions(everyone=False, users=users, roles=False, replied_user=False),
    }
    if message.rows:
        fields["view"] = _view(message)
    if message.files:
        fields["files"] = [discord.File(BytesIO(file.data), file.name) for file in message.files]
    return fields


def as_edit(message: Message) -> dict[str, Any]:
    fields = payload(message)
    return {"view": None, "attachments": fields.pop("files", [])} | fields


def modal(form: Form) -> ui.Modal:
    dialog = ui.Modal(title=clip(form.title, 45), custom_id=encode(form.tap))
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


def _view(message: Message) -> ui.View:
    view, places = ui.View(timeout=None), count()
    for number, row in enumerate(message.rows):
        if isinstance(row, Menu):
            options = [
                discord.SelectOption(
                    label=clip(each.label, 100), value=encode(each.tap, next(places)), default=each.style == "primary"
                )
                for each in row.entries
            ]
            view.add_item(
                ui.Select(custom_id=f"menu{number}", placeholder=row.placeholder, options=options, row=number)
            )
        else:
            for each in row:
                custom_id, style = encode(each.tap, next(places)), discord.ButtonStyle[each.style]
                view.add_item(ui.Button(label=clip(each.label, 80), custom_id=custom_id, style=style, row=number))
    # As with a form.
    view.stop()
    return view
