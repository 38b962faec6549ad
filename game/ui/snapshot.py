"""A part of the screen that is shown again as it was, to save laying it out."""

from collections.abc import Callable

import pygame

from game.ui.frame import Ui
from game.ui.rect import Rect
from game.ui.spot import Act, Spot


class Snapshot:
    def __init__(self) -> None:
        self._taken: object = None
        self._picture = pygame.Surface((0, 0))
        self._spots: list[Spot] = []
        self._keys: dict[str, Act] = {}

    def draw(self, ui: Ui, rect: Rect, draw: Callable[[], object], calm: bool) -> None:
        """`draw` must cover the rectangle. `calm` vouches that only a key or a click could change it."""
        area = ui.pixels(rect).clip(ui.surface.get_clip())
        moment = (area, ui.scale, ui.inputs) if calm else None
        if moment and moment == self._taken:
            ui.surface.blit(self._picture, area)
            ui.spots += self._spots
            ui.keys |= self._keys
            return
        first, keys = len(ui.spots), ui.keys.copy()
        draw()
        self._taken = None if ui.unsettled or ui.typist else moment
        if self._taken:
            self._picture, self._spots = ui.surface.subsurface(area).copy(), ui.spots[first:]
            self._keys = {key: act for key, act in ui.keys.items() if keys.get(key) is not act}
