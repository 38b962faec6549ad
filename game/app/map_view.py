"""The widget that shows the map. It handles panning and zooming, and passes clicks and drags to a tool."""

import math
from collections.abc import Iterable, Mapping
from typing import Literal, Protocol

from game.content.tiled import TileMap
from game.core.ground import Ground
from game.geometry.plane import Box, Point, between
from game.render.backdrop import Backdrop
from game.render.map import MapPainter
from game.render.overlay import OverlayPainter
from game.ui.frame import Ui
from game.ui.hit_area import LEFT, RIGHT, Gestures, HitArea
from game.ui.rect import Rect
from game.view.camera import Camera
from game.view.overlay import Item
from game.view.panel import Choice
from game.view.tool import Pointer, Tool

_CLICK_TOLERANCE = 6
"""Points that the pointer may move during a press that still counts as a click."""
_ZOOM_PER_NOTCH = 2**0.25
_KEY_PAN = 800
"""Points a second."""
_GLIDE_SECONDS = 0.35
_CLOSEST_FIT = 4
_LEAST_CLEARANCE = 16
"""Points between a revealed pixel and the edge of the view."""
_ARROWS = {"left": (1, 0), "right": (-1, 0), "up": (0, 1), "down": (0, -1)}


class MapSource(Protocol):
    """The parts of a scenario that a map view needs."""

    @property
    def map(self) -> TileMap: ...

    @property
    def ground(self) -> Ground | None: ...

    @property
    def tokens(self) -> Mapping[str, bytes]: ...


class MapView(Gestures):
    """Each frame, call `update` and then `paint`."""

    def __init__(self, scenario: MapSource) -> None:
        self.camera = Camera()
        self.margins = 8, 52, 8, 52
        """Points that a fitted map leaves free at the left, top, right and bottom, for what floats there."""
        self._subject: Box | None = scenario.map.extent
        """What is kept in view as the window changes, until the player moves the camera."""
        self._uncovered: Box | None = None
        """While the map fills the view, the part that must stay clear of the bars."""
        self._ui, self._rect, self._tool = Ui(), Rect(0, 0, 1, 1), Tool()
        self._press: tuple[Point, int] | None = None
        self._dragging: Literal["map", "tool", None] = None
        self._last: Point = (0, 0)
        self._glide: tuple[Point, Point, float] | None = None
        self._last_key_pan = 0.0
        self.whole = False
        """Whether the last frame showed no placeholder."""
        self.load(scenario)

    def load(self, scenario: MapSource) -> None:
        """Shows another map, or the same one read again, without moving the camera."""
        self.extent = scenario.map.extent
        self.painter = MapPainter(scenario.map, scenario.ground)
        self.overlay = OverlayPainter(scenario.tokens)
        self._backdrop = Backdrop(self.painter, self.overlay)

    # The camera

    @property
    def viewport(self) -> Box:
        """The part of the screen that nothing floats over, in pixels."""
        rect, (left, top, right, bottom) = self._rect, self.margins
        edges = rect.x + left, rect.y + top, rect.right - right, rect.bottom - bottom
        return Box(*(edge * self._ui.scale for edge in edges))

    @property
    def dragged(self) -> bool:
        return self._dragging == "map"

    def fit(self, subject: Box | None = None) -> None:
        """Keeps part or all of the map in view."""
        self._subject, self._uncovered, self._glide = subject or self.extent, None, None

    def fill_around(self, subject: Box, margin: float) -> None:
        """Keeps part of the map and a margin in view, zoomed out until the map fills the view."""
        self._subject, self._uncovered, self._glide = subject.grown(margin), subject, None

    def look_at(self, pixel: Point) -> None:
        """Glides until a pixel of the map is in the middle of the view."""
        self._subject, self._glide = None, (self.camera.to_map(self.viewport.centre), pixel, self._ui.now)
        self._ui.request_frame()

    def reveal(self, pixel: Point, radius: float = 0) -> None:
        """Glides to a pixel of the map, unless a token of `radius` there is wholly in sight."""
        view = self.viewport
        margin = min(max(radius * self.camera.zoom, _LEAST_CLEARANCE * self._ui.scale), view.height / 3)
        if self._press or view.grown(-margin).holds(self.camera.to_screen(pixel)):
            return
        target = self.camera.looking_at(pixel, view.centre).clamped(self.extent, view)
        if math.dist(target.offset, self.camera.offset) > 2:
            self.look_at(target.to_map(view.centre))

    def reveal_circle(self, pixel: Point, radius: float) -> None:
        """Glides just far enough to show a circle of `radius` points round a pixel of the map."""
        view, (x, y) = self.viewport, self.camera.to_screen(pixel)
        inner = view.grown(-min(radius * self._ui.scale, view.width / 2, view.height / 2))
        dx, dy = x - min(max(x, inner.left), inner.right), y - min(max(y, inner.top), inner.bottom)
        if dx or dy:
            self.look_at(self.camera.to_map((view.centre[0] + dx, view.centre[1] + dy)))

    def zoom(self, notches: float, about: Point | None = None) -> None:
        whole = Camera.fitting(self.extent, self.viewport).zoom
        zoom = max(self.camera.zoom * _ZOOM_PER_NOTCH ** min(max(notches, -8), 8), min(whole / 2, 0.25))
        self.move_camera(self.camera.zoomed(zoom, about or self.viewport.centre))

    def move_camera(self, camera: Camera) -> None:
        """Sets the camera for the player, panned back if the map would be wholly out of view."""
        view, left_top = self.viewport.grown(-40), camera.to_screen(self.extent[:2])
        right_bottom = camera.to_screen(self.extent[2:])
        dx = max(view.left - right_bottom[0], 0) + min(view.right - left_top[0], 0)
        dy = max(view.top - right_bottom[1], 0) + min(view.bottom - left_top[1], 0)
        self.camera, self._subject, self._glide = camera.panned(dx, dy), None, None

    def buttons(self) -> list[Choice]:
        return [
            Choice("", lambda: self.zoom(-2), "Zoom out", "-", "minus"),
            Choice("", lambda: self.zoom(2), "Zoom in", "=", "plus"),
            Choice("", self.fit, "Fit the map", "0", "fit"),
        ]

    # Each frame

    def update(self, ui: Ui, rect: Rect, tool: Tool, arrows: bool = True) -> None:
        """Moves the camera, and tells the tool where the pointer is. `arrows` lets the arrow keys pan."""
        self._ui, self._rect, self._tool = ui, rect.inset(0), tool
        pointed = ui.add(HitArea(rect.inset(0), "Map", wheel=self._wheel, gestures=self))
        if self._subject:
            self.camera = self._camera_for(self._subject)
        if self._glide:
            start, end, began = self._glide
            share = min((ui.now - began) / _GLIDE_SECONDS, 1)
            self.camera = self.camera.looking_at(
                between(start, end, 1 - (1 - share) ** 3), self.viewport.centre
            )
            self._glide = self._glide if share < 1 else None
            ui.request_frame()
        if arrows:
            self._pan_by_keys(ui)
        tool.pointer = (
            self._pointer(ui.pointer) if pointed and ui.pointer and self._dragging != "map" else None
        )

    def _camera_for(self, subject: Box) -> Camera:
        view, area = self.viewport, self._ui.pixels(self._rect)
        camera = Camera.fitting(subject, view, _CLOSEST_FIT * self._ui.scale)
        if not (part := self._uncovered):
            return camera
        under_bars = camera.filling(self.extent, Box(*area.topleft, *area.bottomright))
        if all(view.holds(under_bars.to_screen(corner)) for corner in (part[:2], part[2:])):
            return under_bars
        return camera.filling(self.extent, view)

    def _pan_by_keys(self, ui: Ui) -> None:
        held = [step for key, step in _ARROWS.items() if key in ui.held]
        for key, (dx, dy) in _ARROWS.items():
            # A tap may be over before the next frame.
            ui.bind(key, lambda dx=dx, dy=dy: self.move_camera(self.camera.panned(dx * 24, dy * 24)))  # type: ignore[misc]
        if held and self._last_key_pan:
            distance = _KEY_PAN * ui.scale * min(ui.now - self._last_key_pan, 0.05)
            self.move_camera(self.camera.panned(*(distance * sum(axis) for axis in zip(*held, strict=True))))
        self._last_key_pan = ui.now if held else 0
        ui.request_frame(0 if held else None)

    def paint(self, ui: Ui, items: Iterable[Item]) -> None:
        with ui.clipped(self._rect):
            wait = self._backdrop.paint(ui.surface, self.camera, items, ui.scale, ui.now)
        self.whole = wait != 0
        ui.request_frame(wait)
        if self.painter.rough:
            ui.spare_work = self.painter.work_ahead

    # Gestures

    def _pixels(self, at: Point) -> Point:
        return at[0] * self._ui.scale, at[1] * self._ui.scale

    def _pointer(self, at: Point) -> Pointer:
        ui = self._ui
        pixel, point = self.camera.to_map(self._pixels(at)), ui.scale / self.camera.zoom
        return Pointer(pixel, point, "ctrl" in ui.held, "shift" in ui.held)

    def _wheel(self, notches: float) -> None:
        self.zoom(notches, self._ui.pointer and self._pixels(self._ui.pointer))

    def press(self, at: Point, button: int) -> None:
        if self._dragging == "tool" and button == RIGHT:
            self._tool.waypoint(self._pointer(at))
        elif not self._press or self._press[1] == button:
            self._press, self._last, self._dragging = (at, button), at, None

    def move(self, at: Point) -> None:
        if not self._press:
            return
        start, button = self._press
        if not self._dragging and math.dist(start, at) > _CLICK_TOLERANCE:
            grabbed = (
                button == LEFT and "space" not in self._ui.held and self._tool.grab(self._pointer(start))
            )
            self._dragging = "tool" if grabbed else "map"
        if self._dragging == "map":
            (x, y), (last_x, last_y) = self._pixels(at), self._pixels(self._last)
            self.move_camera(self.camera.panned(x - last_x, y - last_y))
            self._last = at
        elif self._dragging == "tool":
            self._tool.drag(self._pointer(at))

    def release(self, at: Point, button: int) -> None:
        if not self._press or self._press[1] != button:
            return
        dragging, self._press, self._dragging = self._dragging, None, None
        if dragging == "tool":
            over_map = (area := self._ui.hit_area_at(at)) is not None and area.gestures is self
            self._tool.drop(self._pointer(at)) if over_map else self._tool.cancel()
        elif not dragging and button == LEFT and "space" not in self._ui.held:
            self._tool.click(self._pointer(at))
        elif not dragging and button == RIGHT:
            self._tool.cancel()

    def abandon(self) -> None:
        if self._dragging == "tool":
            self._tool.cancel()
        self._press, self._dragging = None, None
