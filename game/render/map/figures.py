"""Outlines and discs in the map's pixels, drawn sharply at any zoom."""

from collections.abc import Sequence
from typing import NamedTuple

from game.geometry.plane import Box, Point, between
from game.render.svg_shapes import SvgShapes, circle, polygon, polyline
from game.view.camera import Camera

_WIDEST = 2000
"""Pixels on screen. The rasteriser's numbers overflow not far beyond."""


class Figure(NamedTuple):
    """A filled area if `width` is 0, or else a line of that width. A single point is a disc."""

    points: Sequence[Point]
    colour: str
    opacity: float = 1
    width: float = 0
    screen_width: float = 0
    """The least width on screen, in pixels."""
    closed: bool = False

    @property
    def box(self) -> Box:
        return Box.around(self.points).grown(self.width / 2)

    def draw(self, svg: SvgShapes, camera: Camera) -> None:
        width = min(max(self.width * camera.zoom, self.screen_width), _WIDEST)
        points, frame = (
            [camera.to_screen(point) for point in self.points],
            Box(0, 0, *svg.size).grown(width + 4),
        )
        if len(points) == 1:
            if frame.holds(points[0]):
                svg.fill(circle(points[0], width / 2), self.colour, self.opacity)
            return
        closed = self.closed or not width
        points = _clipped(points, closed, frame)
        if len(points) > 1 and width:
            svg.stroke(polygon(points) if closed else polyline(points), self.colour, width, self.opacity)
        elif len(points) > 2:
            svg.fill(polygon(points), self.colour, self.opacity)


def _clipped(points: list[Point], closed: bool, frame: Box) -> list[Point]:
    """The points clipped to the frame, by the Sutherland-Hodgman algorithm."""
    for edge, axis, side in zip(frame, (0, 1, 0, 1), (1, 1, -1, -1), strict=True):
        depths = [(point[axis] - edge) * side for point in points]
        if min(depths, default=0) >= 0:
            continue
        kept = []
        for index, (point, depth) in enumerate(zip(points, depths, strict=True)):
            before = depths[index - 1]
            if (index or closed) and (depth < 0) != (before < 0):
                kept.append(between(points[index - 1], point, before / (before - depth)))
            if depth >= 0:
                kept.append(point)
        points = kept
    return points
