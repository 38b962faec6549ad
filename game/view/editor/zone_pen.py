"""The gestures that draw a side's deployment zone, or take one away."""

import math
from collections.abc import Callable

from game.core.schema import DeploymentArea
from game.core.zones import Zone, zones
from game.geometry.plane import Box, Point
from game.view.client import GameClient
from game.view.overlay import Area, Item, Line, Tag
from game.view.panel import Choice
from game.view.tool import Pointer, Tool

_CLOSING = 12
"""Points from the first corner within which a click closes the outline."""


class ZonePen(Tool):
    """A drag makes a box, and clicks make the corners of any other shape."""

    def __init__(self, client: GameClient, side: Callable[[], str], revise: Callable[..., object]) -> None:
        """`side` gives the side that a new zone is for, and `revise` changes the scenario's fields."""
        self._client, self._presenter, self._side, self._revise = client, client.presenter, side, revise
        self._dragged_from: Point | None = None
        self._corners: list[Point] = []
        """The corners that have been clicked so far, like a unit's `at`."""

    def _zones(self) -> list[tuple[Zone, DeploymentArea]]:
        """Each zone, and how a scenario writes it. The map's zones become the scenario's at an edit."""
        setup, place = self._client.rules.setup, self._presenter.place_at
        shapes = zones(setup, self._client.rules.ground)
        written = setup.deployment or [
            DeploymentArea(side=zone.side, area=tuple(map(place, zone.outline))) for zone in shapes
        ]
        return list(zip(shapes, written, strict=True))

    def _add(self, area: list[Point]) -> None:
        added = {"side": self._side(), "area": area}
        self._revise(deployment=[*(written for _, written in self._zones()), added])

    def _close(self) -> None:
        corners, self._corners = self._corners, []
        self._add(corners)

    # Gestures

    def click(self, pointer: Pointer) -> None:
        ground, place, every = self._presenter.ground, self._presenter.place_at(pointer.at), self._zones()
        kept = [written for zone, written in every if not zone.inside(ground, [place])]
        if not self._corners and len(kept) < len(every):
            self._revise(deployment=kept)
        elif len(self._corners) > 2 and (place in self._corners or self._is_at_the_start(pointer)):
            self._close()
        elif place not in self._corners:
            self._corners.append(place)

    def _is_at_the_start(self, pointer: Pointer) -> bool:
        start = self._presenter.ground.pixel(self._corners[0])
        return math.dist(start, pointer.at) <= _CLOSING * pointer.point

    def grab(self, pointer: Pointer) -> bool:
        self._dragged_from = None if self._corners else pointer.at
        return self._dragged_from is not None

    def drop(self, pointer: Pointer) -> None:
        start, self._dragged_from = self._dragged_from, None
        if start:
            box = Box.around(map(self._presenter.place_at, (start, pointer.at)))
            self._add([(box.left, box.top), (box.right, box.bottom)])

    def cancel(self) -> bool:
        begun = bool(self._dragged_from or self._corners)
        self._dragged_from, self._corners = None, []
        return begun

    # What is shown

    def overlay(self) -> list[Item]:
        presenter, pointer = self._presenter, self.pointer
        colour = presenter.side_colour(self._side())
        if self._dragged_from and pointer:
            return [Area((Box.around([self._dragged_from, pointer.at]).corners,), colour, dashed=True)]
        ring = (
            *map(presenter.ground.pixel, self._corners),
            *([presenter.snap(pointer.at)] if pointer else []),
        )
        items: list[Item] = [Tag(corner, icon="fit", colour=colour, solid=True, size=10) for corner in ring]
        if len(set(ring)) > 1:
            items.append(Area((ring,), colour, dashed=True) if len(ring) > 2 else Line(ring, colour, 2, True))
        return items

    def hint(self) -> str:
        if self._corners:
            return "Click the next corner, or the first one to close the zone"
        return "Drag a box or click corners; click a zone to take it away"

    def bar(self) -> list[Choice]:
        if not self._corners:
            return []
        return [Choice("Close the zone", self._close, key="enter", enabled=len(self._corners) > 2)]
