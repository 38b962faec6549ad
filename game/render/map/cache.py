"""A least-recently-used cache whose size is counted in pixels."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from typing import Any, Generic, TypeVar

import pygame

T = TypeVar("T")

_OVERHEAD = 256
"""What an entry costs besides its surface, in pixels' worth of memory."""


class Cache(Generic[T]):
    def __init__(self, pixels: int) -> None:
        self.limit, self.held = pixels, 0
        self._entries: OrderedDict[Hashable, tuple[T, int]] = OrderedDict()

    def get(self, key: Hashable) -> T | None:
        entry = self._entries.get(key)
        if entry is None:
            return None
        self._entries.move_to_end(key)
        return entry[0]

    def put(self, key: Hashable, value: T, surface: pygame.Surface | None) -> T:
        """Stores and returns `value`, at the cost of `surface`. The newest entry stays, however large."""
        cost = _OVERHEAD + (surface.width * surface.height if surface else 0)
        self.held += cost - (self._entries.pop(key)[1] if key in self._entries else 0)
        self._entries[key] = value, cost
        while self.held > self.limit and len(self._entries) > 1:
            self.held -= self._entries.popitem(last=False)[1][1]
        return value

    def discard(self, is_unwanted: Callable[[Any], bool]) -> None:
        """Drops the entries whose keys pass a test."""
        for key in list(filter(is_unwanted, self._entries)):
            self.held -= self._entries.pop(key)[1]
