"""The referee's brush, which reveals ground under a shroud or covers it again."""

import math
from functools import partial

from game.core import limits
from game.core.area import CellSet
from game.core.ground import Board
from game.core.knowledge import WATCHERS
from game.core.referee import order
from game.core.secrets.known import knowledge_of
from game.geometry.plane import Point, between
from game.view import palette
from game.view.client import GameClient
from game.view.overlay import Item
from game.view.panel import Choice
from game.view.secrets import fog
from game.view.secrets.veil import BrushGlow
from game.view.tool import Pointer, Tool

_RADII_IN_CELLS, _RADII_IN_CM = (0, 1, 2, 4, 8), (2, 5, 10, 20, 40)
_SEE_THROUGH = 0.7
"""The shroud's opacity for a referee who sees everything."""


class ShroudBrush(Tool):
    """A stroke becomes one `@reveal` or `@cover`, so it is logged and can be undone."""

    def __init__(self, client: GameClient) -> None:
        self._client, self._presenter = client, client.presenter
        self._on_board = isinstance(client.presenter.ground, Board)
        self._radii = _RADII_IN_CELLS if self._on_board else _RADII_IN_CM
        self._size = 1
        self._verb = "reveal"
        self._side: str | None = None
        """None paints for every side."""
        self._stroke: list[Point] = []
        self._painted = CellSet()

    def _under(self, at: Point, area: CellSet) -> CellSet:
        return area.painted(*self._client.rules.secret_support.ground_near(at, self._radii[self._size]))

    def _extend(self, pixel: Point) -> None:
        """Continues the stroke to a pixel, leaving no gap however fast the pointer moved."""
        ground = self._presenter.ground
        if isinstance(ground, Board):
            spacing = min(ground.layout.size) / 2
        else:
            spacing = self._radii[self._size] * ground.pixels_per_cm / 2
        start = ground.pixel(self._stroke[-1]) if self._stroke else pixel
        count = int(math.dist(start, pixel) / spacing) if self._stroke else 1
        for number in range(1, count + 1):
            at = self._presenter.place_at(between(start, pixel, number / count))
            if at not in self._stroke[-1:] and len(self._stroke) < limits.WAYPOINTS:
                self._stroke.append(at)
                self._painted = self._under(at, self._painted)

    def click(self, pointer: Pointer) -> None:
        self.grab(pointer)
        self.drop(pointer)

    def grab(self, pointer: Pointer) -> bool:
        self._extend(pointer.at)
        return True

    def drag(self, pointer: Pointer) -> None:
        if self._stroke:
            self._extend(pointer.at)

    def drop(self, pointer: Pointer) -> None:
        if self._stroke:
            self._extend(pointer.at)
            points = (f"{x:.10g},{y:.10g}" for x, y in dict.fromkeys(self._stroke))
            self._client.act(order(self._verb, self._side or "all", self._radii[self._size], *points))
        self.cancel()

    def cancel(self) -> bool:
        painting, self._stroke, self._painted = bool(self._stroke), [], CellSet()
        return painting

    def overlay(self) -> list[Item]:
        presenter, items = self._presenter, self._shroud()
        if self.pointer:
            area = self._under(presenter.ground.locate(self.pointer.at), self._painted)
            colour = palette.ACCENT if self._verb == "reveal" else palette.LILAC
            items.append(BrushGlow(presenter.ground, presenter.scenario.map.extent, area, colour, 0.9))
        return items

    def _shroud(self) -> list[Item]:
        """The shroud that is being painted, for a referee whose own view has none."""
        view = self._client.view
        if view.seat.viewer is not None or not view.state.shroud:
            return []
        explored = knowledge_of(view.state, self._side or WATCHERS).explored
        return [fog.shroud(self._presenter, explored, _SEE_THROUGH)]

    def hint(self) -> str:
        return "Paint to"

    def bar(self) -> list[Choice]:
        whose = self._presenter.side_name(self._side) if self._side else "All sides"
        smaller, larger = partial(self._resize, -1), partial(self._resize, 1)
        return [
            *(
                Choice(verb.capitalize(), partial(self._use, verb), chosen=verb == self._verb)
                for verb in ("reveal", "cover")
            ),
            Choice(whose, self._next_side, "Whose shroud is painted. Click for the next.", icon="person"),
            Choice("", smaller, "Smaller brush", "[", "minus", enabled=self._size > 0),
            Choice("", larger, "Larger brush", "]", "plus", enabled=self._size < len(self._radii) - 1),
        ]

    def _use(self, verb: str) -> None:
        self._verb = verb

    def _resize(self, change: int) -> None:
        self._size += change

    def _next_side(self) -> None:
        sides = [None, *self._client.view.sides]
        self._side = sides[(sides.index(self._side) + 1) % len(sides)] if self._side in sides else None
