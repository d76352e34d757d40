"""The `replace` to use for every struct: `replace(combatant, hp=0)` is a copy with that field changed.

mypy takes any keyword for msgspec's own. It checks names and types for that of dataclasses, which is called alike.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from dataclasses import replace
else:
    from msgspec.structs import replace  # noqa: TID251

__all__ = ["replace"]
