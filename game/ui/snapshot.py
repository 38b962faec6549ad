"""A cached picture of some widgets, which saves laying them out in each frame of a drag."""

from collections.abc import Callable

import pygame

from game.ui.frame import Ui
from game.ui.hit_area import Callback, HitArea


class Snapshot:
    def __init__(self) -> None:
        self._taken: tuple[tuple[int, int], float, int] | None = None
        self._layer: pygame.Surface | None = None
        self._spots: list[HitArea] = []
        self._keys: dict[str, Callback] = {}

    def draw(self, ui: Ui, draw: Callable[[], object], unchanged: bool) -> None:
        """Calls `draw`, or reuses its last picture if `unchanged` is true and there has been no input."""
        if not unchanged:
            self._layer = None
            draw()
            return
        moment = ui.surface.size, ui.scale, ui.inputs
        if self._layer and moment == self._taken:
            ui.hit_areas += self._spots
            ui.keys |= self._keys
        else:
            self._layer = self._take(ui, draw)
            self._taken = None if ui.needs_layout or ui.focus else moment
        ui.surface.blit(self._layer)

    def _take(self, ui: Ui, draw: Callable[[], object]) -> pygame.Surface:
        screen, first, keys = ui.surface, len(ui.hit_areas), ui.keys.copy()
        ui.surface = layer = pygame.Surface(screen.size, pygame.SRCALPHA)
        try:
            draw()
        finally:
            ui.surface = screen
        self._spots = ui.hit_areas[first:]
        self._keys = {key: act for key, act in ui.keys.items() if keys.get(key) is not act}
        layer.set_alpha(255, pygame.RLEACCEL)  # Most of it is empty.
        return layer
