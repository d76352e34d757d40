"""Puts the tokens onto the picture, also where several share a square."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from math import hypot
from typing import NamedTuple

from PIL import Image

from bot.pictures import palette, token_parts
from bot.pictures.sprites import Point, lettering, stamp
from bot.pictures.window import Window
from rules.battlefield.view import Token
from rules.ground.squares import STEPS, Square

_CORNERS = ((0.36, -0.38), (-0.36, -0.38), (0.4, 0.36), (-0.4, 0.36))
_SIZE_IN_A_CORNER = 0.54
_LABEL_SIZES = {1: 0.6, 2: 0.5, 3: 0.44}


class _Placed(NamedTuple):
    token: Token
    centre: Point
    cell: int


def draw_bodies(picture: Image.Image, window: Window, tokens: Sequence[Token]) -> None:
    """The shapes with their labels, above all halos so that none covers a neighbour."""
    placed = sorted(_placed(window, tokens), key=lambda each: (-each.cell, not each.token.down))
    for token, centre, cell in placed:
        if token.up:
            stamp(picture, token_parts.halo(cell, token.side), centre)
    for each in placed:
        _draw_body(picture, each)


def draw_gauges(picture: Image.Image, window: Window, tokens: Sequence[Token], facing_counts: bool) -> None:
    """The facing and health of those who stand, which nothing may cover."""
    standing = [each for each in _placed(window, tokens) if not each.token.down]
    if facing_counts:
        taken = {each.token.at for each in standing}
        for each in standing:
            _draw_pointer(picture, each, taken)
    for token, (x, y), cell in standing:
        stamp(picture, token_parts.health_bar(cell, token.health), (x, y + cell * 0.3))


def _placed(window: Window, tokens: Sequence[Token]) -> Iterator[_Placed]:
    """One token fills each square, and up to four more are small in its corners. The standing come first."""
    sharing: dict[Square, list[Token]] = defaultdict(list)
    for token in sorted(tokens, key=lambda token: (token.down, token.hidden, not token.up)):
        sharing[token.at].append(token)
    cell = window.cell
    for square, (first, *others) in sharing.items():
        x, y = window.centre(square)
        yield _Placed(first, (x, y), cell)
        for token, (across, down) in zip(others, _CORNERS, strict=False):
            yield _Placed(token, (x + across * cell, y + down * cell), round(cell * _SIZE_IN_A_CORNER))


def _draw_body(picture: Image.Image, placed: _Placed) -> None:
    token, (x, y), cell = placed
    size, widest = _LABEL_SIZES.get(len(token.label), _LABEL_SIZES[3]) * cell, round(cell * 0.66)
    if token.down:
        stamp(picture, token_parts.fallen_body(cell, token.side, token.hidden), (x, y))
        stamp(picture, lettering(token.label, round(size * 0.8), palette.INK, round(widest * 0.85)), (x, y))
        return
    if token.hidden:
        body, colour = token_parts.hidden_body(cell, token.side), palette.HIDDEN
    else:
        body, colour = token_parts.body(cell, token.side), palette.WHITE
    stamp(picture, body, (x, y))
    stamp(picture, lettering(token.label, round(size), colour, widest), (x, y - cell * 0.04))


def _draw_pointer(picture: Image.Image, placed: _Placed, taken: set[Square]) -> None:
    token, (x, y), cell = placed
    across, down = STEPS[token.facing]
    diagonal = bool(across and down)
    # Two who face each other would have their pointers on the same spot.
    short = not diagonal and (token.at[0] + across, token.at[1] + down) in taken
    squares = 0.35 if short else 0.46 if diagonal else 0.4
    distance = squares * cell / hypot(across, down)
    stamp(picture, token_parts.pointer(cell, token.facing, short), (x + across * distance, y + down * distance))
