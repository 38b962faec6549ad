"""Moves the window's camera through a demo."""

from game.app.map_view import MapView
from game.geometry.plane import Box
from game.ui.frame import Ui
from game.ui.rect import Rect
from game.view.demo.framing import GLIDE_SECONDS, Framing, glided, lit_box
from game.view.demo.player import DemoPlayer
from game.view.overlay import Item

_TOOLBAR, _HINT_BAR = 50, 52
"""Points that are covered at the top of the map, and at its foot while the viewer plays."""


class DemoCamera:
    """Glides to each step's view, and widens it for a reach that would not fit."""

    def __init__(self, demo_player: DemoPlayer, map_view: MapView) -> None:
        self._demo_player, self._map_view = demo_player, map_view
        self._framing = Framing(demo_player.demo, demo_player.client.presenter)
        self._view: Box | None = None
        self._index, self._screen = demo_player.index, (0.0, 0.0)
        self._glide: tuple[Box, float] | None = None
        """The view that the glide began from, and the time."""
        self._lit: tuple[tuple[Item, ...], Box | None] = (), None
        map_view.margins = 0, 0, 0, 0

    def recentre(self) -> None:
        """Goes back to the step's view, after the viewer has moved the camera."""
        self._map_view.fit(self._view)

    def update(self, ui: Ui, rect: Rect) -> None:
        """Aims the camera for this frame, at a map that fills `rect`."""
        demo_player, screen = self._demo_player, (ui.screen.width, ui.screen.height)
        if (items := demo_player.lit_items()) is None:
            ui.request_frame(0.03)
        elif items != self._lit[0]:
            self._lit = items, lit_box(items)
        # The map must not slide away between the two clicks of a move.
        planning = demo_player.attempt is not None and demo_player.attempt.controls.planning
        if (items is not None and not planning) or self._view is None or screen != self._screen:
            bars = _TOOLBAR, _HINT_BAR if demo_player.attempt else 0
            view = self._framing.view(demo_player.current, self._lit[1], (rect.width, rect.height), bars)
            if (view, demo_player.index) != (self._view, self._index):
                self._go_to(
                    ui, rect, view, glide=screen == self._screen and demo_player.client.playback.speed > 0
                )
            self._screen = screen
        if self._glide and self._view:
            start, began = self._glide
            share = min((ui.now - began) / GLIDE_SECONDS, 1)
            self._map_view.fit(glided(start, self._view, share))
            self._glide = self._glide if share < 1 else None
            ui.request_frame()

    def _go_to(self, ui: Ui, rect: Rect, view: Box, glide: bool) -> None:
        area = ui.pixels(rect)
        seen = self._map_view.camera.visible(Box(*area.topleft, *area.bottomright))
        self._view, self._index = view, self._demo_player.index
        far = max(abs(now - wanted) for now, wanted in zip(seen, view, strict=True)) > 0.005 * view.width
        self._glide = (seen, ui.now) if glide and far else None
        self._map_view.fit(view)
