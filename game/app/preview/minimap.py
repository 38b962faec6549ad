"""A small picture of the whole map, shown while only a part of it is in view."""

import pygame

from game.app.map_view import MapView
from game.geometry.plane import Point
from game.render.map import MapPainter
from game.ui import widgets
from game.ui.frame import Ui
from game.ui.hit_area import Gestures, HitArea
from game.ui.rect import Rect
from game.view import palette

_LARGEST, _THINNEST = (168, 126), 12


class Minimap(Gestures):
    _map_view: MapView

    def __init__(self) -> None:
        self._rect = Rect(0, 0, 1, 1)
        self._drawn: tuple[MapPainter, int, float] | None = None
        self._picture = pygame.Surface((1, 1))

    def draw(self, ui: Ui, room: Rect, map_view: MapView) -> None:
        """Draws the minimap in the bottom right corner of `room`."""
        self._map_view, whole = map_view, map_view.extent
        seen, slack = map_view.camera.visible(map_view.viewport), 12 * ui.scale / map_view.camera.zoom
        if seen.grown(slack).holds(whole[:2]) and seen.grown(slack).holds(whole[2:]):
            return
        scale = min(_LARGEST[0] / max(whole.width, 1), _LARGEST[1] / max(whole.height, 1))
        width, height = whole.width * scale, whole.height * scale
        frame = room.cut_right(max(width, _THINNEST) + 10).cut_bottom(max(height, _THINNEST) + 10)
        rect = self._rect = frame.middle(width, height)
        if self._drawn != (wanted := (map_view.painter, map_view.painter.version, ui.scale)):
            self._drawn, self._picture = wanted, map_view.painter.picture(whole, scale * ui.scale)
        widgets.floating(ui, frame)
        ui.add(HitArea(frame.inset(0), "Minimap", gestures=self))
        ui.image(self._picture, rect.centre)
        x, y = rect.x + (seen.left - whole.left) * scale, rect.y + (seen.top - whole.top) * scale
        view = Rect(x, y, seen.width * scale, seen.height * scale).within(rect)
        marker = ui.pixels(view.middle(max(view.width, 6), max(view.height, 6)))
        pygame.draw.rect(ui.surface, palette.INK, marker.inflate(2, 2), ui.px(2) + 2)
        pygame.draw.rect(ui.surface, palette.ACCENT, marker, ui.px(2))

    def press(self, at: Point, button: int) -> None:
        self.move(at)

    def move(self, at: Point) -> None:
        whole, rect = self._map_view.extent, self._rect
        shares = (at[0] - rect.x) / (rect.width or 1), (at[1] - rect.y) / (rect.height or 1)
        across, down = (min(max(share, 0), 1) for share in shares)
        self._map_view.look_at((whole.left + across * whole.width, whole.top + down * whole.height))
