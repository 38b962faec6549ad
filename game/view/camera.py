"""Which part of the map is on screen."""

from dataclasses import dataclass, replace

from game.geometry.plane import Box, Point

MIN_ZOOM, MAX_ZOOM = 1 / 512, 16.0


@dataclass(frozen=True)
class Camera:
    """The map's pixel `(x, y)` is drawn at `offset + zoom * (x, y)`. The offset is in whole pixels."""

    offset: tuple[int, int] = (0, 0)
    zoom: float = 1.0

    @classmethod
    def fitting(cls, subject: Box, viewport: Box, at_most: float = MAX_ZOOM) -> "Camera":
        """The closest view that shows the whole of a part of the map within a part of the screen."""
        zoom = min(viewport.width / max(subject.width, 1), viewport.height / max(subject.height, 1), at_most)
        return cls(zoom=max(zoom, MIN_ZOOM)).looking_at(subject.centre, viewport.centre)

    def filling(self, whole: Box, screen: Box) -> "Camera":
        """This camera, zoomed out if need be to the point where the map just fills the screen."""
        zoom = min(self.zoom, max(screen.width / max(whole.width, 1), screen.height / max(whole.height, 1)))
        return self.zoomed(zoom, screen.centre).clamped(whole, screen)

    def clamped(self, whole: Box, screen: Box) -> "Camera":
        """This camera, panned to leave no needless gap between the map's edge and the screen's."""
        shown = Box(*self.to_screen(whole[:2]), *self.to_screen(whole[2:]))

        def shift(low: float, high: float) -> float:
            """The pan along one axis, given how far the map overhangs the screen at each end."""
            return (low - high) / 2 if low + high < 0 else min(low, 0) - min(high, 0)

        across = shift(screen.left - shown.left, shown.right - screen.right)
        return self.panned(across, shift(screen.top - shown.top, shown.bottom - screen.bottom))

    def to_screen(self, pixel: Point) -> Point:
        return self.offset[0] + pixel[0] * self.zoom, self.offset[1] + pixel[1] * self.zoom

    def to_map(self, point: Point) -> Point:
        return (point[0] - self.offset[0]) / self.zoom, (point[1] - self.offset[1]) / self.zoom

    def visible(self, viewport: Box) -> Box:
        """The part of the map under a part of the screen."""
        return Box(
            *self.to_map((viewport.left, viewport.top)), *self.to_map((viewport.right, viewport.bottom))
        )

    def looking_at(self, pixel: Point, point: Point) -> "Camera":
        """This camera, panned so that the map's pixel lies under a point on screen."""
        x, y = point[0] - pixel[0] * self.zoom, point[1] - pixel[1] * self.zoom
        return replace(self, offset=(round(x), round(y)))

    def panned(self, dx: float, dy: float) -> "Camera":
        return replace(self, offset=(self.offset[0] + round(dx), self.offset[1] + round(dy)))

    def zoomed(self, zoom: float, pointer: Point) -> "Camera":
        """This camera at another zoom, with the same spot under the pointer."""
        return Camera(zoom=min(max(zoom, MIN_ZOOM), MAX_ZOOM)).looking_at(self.to_map(pointer), pointer)
