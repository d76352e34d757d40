"""Keeps the images that were used last, within a budget of memory."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import wraps
from threading import Lock
from typing import ParamSpec

from PIL.Image import Image

_Arguments = ParamSpec("_Arguments")
_BYTES_PER_PIXEL = 4
_BYTES_PER_ENTRY = 1000


class Cache:
    """Decorates functions that make an image. Threads share the results, so nobody may draw on one."""

    def __init__(self, megabytes: float) -> None:
        self.budget = int(megabytes * 10**6)
        self.used = 0
        self._entries: OrderedDict[Hashable, tuple[Image, int]] = OrderedDict()
        self._lock = Lock()

    def __call__(self, make: Callable[_Arguments, Image]) -> Callable[_Arguments, Image]:
        @wraps(make)
        def cached(*args: _Arguments.args, **kwargs: _Arguments.kwargs) -> Image:
            key = (make, args, *kwargs.items())
            with self._lock:
                if entry := self._entries.get(key):
                    self._entries.move_to_end(key)
                    return entry[0]
            image = make(*args, **kwargs)
            # The key keeps a background's file alive.
            files = sum(len(each) for each in (*args, *kwargs.values()) if isinstance(each, bytes))
            self._keep(key, image, image.width * image.height * _BYTES_PER_PIXEL + files + _BYTES_PER_ENTRY)
            return image

        return cached

    def clear(self) -> None:
        with self._lock:
            self._entries.clear()
            self.used = 0

    def _keep(self, key: Hashable, image: Image, weight: int) -> None:
        with self._lock:
            if key in self._entries or weight > self.budget:
                return
            self._entries[key] = image, weight
            self.used += weight
            while self.used > self.budget:
                _, (_, freed) = self._entries.popitem(last=False)
                self.used -= freed


SPRITES = Cache(megabytes=6)
TILES = Cache(megabytes=3)
"""Floor tiles are many and cheap, so they must not push out the sprites."""
BOARDS = Cache(megabytes=13)
BACKGROUNDS = Cache(megabytes=11)
"""These two have room for the largest of their kind."""
CACHES = (SPRITES, TILES, BOARDS, BACKGROUNDS)
