"""Which part of the map a demo shows, in the window and in exports, and how the camera glides there."""

from collections.abc import Iterable
from functools import reduce

from game.core.ground import Board
from game.geometry.plane import Box, Point, between
from game.session.demo.execution import PlayedStep
from game.session.demo.reading import Demo
from game.view.overlay import Area, CellTint, Item, Line
from game.view.presenter import AnyPresenter

GLIDE_SECONDS = 0.55


class Framing:
    """Chooses the view for each step in turn. The map holds still while a view shows enough."""

    def __init__(self, demo: Demo, presenter: AnyPresenter) -> None:
        self._demo, self._presenter = demo, presenter
        self._last: tuple[object, Box] | None = None

    def view(self, played: PlayedStep, lit: Box | None, size: Point, bars: Point = (0, 0)) -> Box:
        """The part of the map to show on a screen of `size`.

        It holds the step's camera and all of `lit`, which also stays clear of the `bars`: the heights that
        are covered at the top and the bottom of the screen.
        """
        extent, setting = self._demo.scenario.map.extent, (played.camera, size, bars)
        wanted = _clipped(self._subject(played), extent)
        if lit:
            lit = _clipped(lit, extent).grown(0.2 * self._radius(played))
        if self._last and self._last[0] == setting:
            last = self._last[1]
            if not lit or _holds(last, _padded(lit, bars, last.width / size[0])):
                return last
        if lit:
            both = wanted.joined(lit)
            scale = max(both.width / size[0], both.height / max(size[1] - sum(bars), 1))
            wanted = wanted.joined(_padded(lit, bars, scale))
        # The ragged rim of a hex map stays out of the view if it can.
        ground = self._presenter.ground
        inner = extent.grown(-min(ground.layout.size) / 2 if isinstance(ground, Board) else 0)
        self._last = setting, framed(wanted, size[0] / size[1], wanted.joined(inner))
        return self._last[1]

    def _radius(self, played: PlayedStep) -> float:
        return max(map(self._presenter.radius, played.state.units), default=1)

    def _subject(self, played: PlayedStep) -> Box:
        """What the step's camera names, or else everywhere that a unit stands in the demo."""
        pixel = self._presenter.ground.pixel
        if played.camera:
            return Box.around(map(pixel, played.camera)).grown(1.3 * self._radius(played))
        states = [state for other in self._demo.steps for state in (other.before, other.state)]
        places = [pixel(unit.at) for state in states for unit in state.units]
        return (
            Box.around(places).grown(8 * self._radius(played)) if places else self._demo.scenario.map.extent
        )


def lit_box(items: Iterable[Item]) -> Box | None:
    """The box round the regions and paths among some overlay items, or None if there are none."""
    boxes = []
    for item in items:
        match item:
            case Area(rings=rings):
                boxes += [Box.around(ring) for ring in rings if ring]
            case Line(points=points) if points:
                boxes.append(Box.around(points))
            case CellTint(board=board):
                boxes.append(board.layout.extent(*board.bounds))
    return reduce(Box.joined, boxes) if boxes else None


def glided(start: Box, end: Box, share: float) -> Box:
    """The view part of the way through a glide, which starts and stops gently.

    >>> glided(Box(0, 0, 20, 10), Box(10, 0, 50, 20), 0.5)
    Box(left=5.0, top=0.0, right=35.0, bottom=15.0)
    """
    eased = share * share * (3 - 2 * share)
    return Box(*between(start[:2], end[:2], eased), *between(start[2:], end[2:], eased))


def framed(wanted: Box, aspect: float, extent: Box) -> Box:
    """A view of this shape that holds what is wanted, and as little as it can of what is off the map.

    >>> framed(Box(0, 40, 20, 60), 2, Box(0, 0, 100, 100))
    Box(left=0, top=40.0, right=40, bottom=60.0)
    """
    width = max(wanted.width, wanted.height * aspect, 1)

    def start(middle: float, size: float, low: float, high: float) -> float:
        return (low + high - size) / 2 if size > high - low else min(max(middle - size / 2, low), high - size)

    left = start(wanted.centre[0], width, extent.left, extent.right)
    top = start(wanted.centre[1], width / aspect, extent.top, extent.bottom)
    return Box(left, top, left + width, top + width / aspect)


def _clipped(box: Box, extent: Box) -> Box:
    return box.within(extent) if extent.meets(box) else box


def _padded(box: Box, bars: Point, scale: float) -> Box:
    return box._replace(top=box.top - bars[0] * scale, bottom=box.bottom + bars[1] * scale)


def _holds(outer: Box, inner: Box) -> bool:
    return outer.grown(1).holds(inner[:2]) and outer.grown(1).holds(inner[2:])
