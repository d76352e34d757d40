"""How damage to stored data shows."""

import zlib

from msgspec import DecodeError

UNREADABLE = (DecodeError, UnicodeDecodeError, zlib.error)
"""What reading a damaged value raises. One such value must never stop what does not need it."""
