"""The shortest ways from one place, round some shapes, up to a distance."""

import heapq
import math
from collections.abc import Iterator, Sequence

import numpy as np

from game.geometry.plane import Box, Point, between, length
from game.rulesets.infantry.contact import entries
from game.rulesets.infantry.rings import LastBends, Rings
from game.rulesets.infantry.scenery import Shapes
from game.rulesets.infantry.shapes import SLACK, TOLERANCE
from game.rulesets.infantry.walls import Walls, point

_FEW = 4
"""So many legs are quicker to try one by one than as an array."""
_DETOUR = 0.02
"""A long way round has to gain something, or a snapped route would flicker between near equals."""


class Ways:
    """Searched once, when it is made. Nothing changes it after that, so threads may share it."""

    def __init__(
        self, barriers: Sequence[Shapes], origin: Point, radius: float, room: Box, limit: float
    ) -> None:
        self.origin, self.room, self.limit = origin, room, limit
        self._barriers = barriers
        self.walls = Walls(
            [shape for group in barriers for shape in group.all], origin, radius, limit + TOLERANCE
        )
        self.rings = Rings(self.walls, origin, room)
        self.distances = np.full(len(self.rings.points), np.inf)
        self.previous: dict[int, int] = {}
        self._search()
        self._last_bends = LastBends(self.rings, self.distances)

    def _search(self) -> None:
        """Dijkstra's search. The legs that leave a ring are worked out when it is first reached."""
        legs: dict[int, list[tuple[int, float]]] = {}
        opened: set[int] = set()
        self.distances[0] = 0
        queue = [(0.0, 0)]
        while queue:
            far, node = heapq.heappop(queue)
            if far > self.distances[node]:
                continue
            if (ring := node // self.rings.sides) not in opened:
                opened.add(ring)
                for start, end, leg in self._open_legs(ring, far):
                    legs.setdefault(start, []).append((end, leg))
            for end, leg in legs.get(node, ()):
                if far + leg < self.distances[end] and far + leg <= self.limit + TOLERANCE:
                    self.distances[end], self.previous[end] = far + leg, node
                    heapq.heappush(queue, (far + leg, end))

    def _open_legs(self, ring: int, far: float) -> Iterator[tuple[int, int, float]]:
        points = self.rings.points
        starts, ends = self.rings.legs_from(ring)
        lengths = abs(points[ends] - points[starts])
        useful = far + lengths <= np.minimum(self.distances[ends], self.limit + TOLERANCE)
        starts, ends, lengths = starts[useful], ends[useful], lengths[useful]
        clear = np.isinf(self.walls.free_run(points[starts], points[ends]))
        return zip(starts[clear].tolist(), ends[clear].tolist(), lengths[clear].tolist(), strict=True)

    def path(self, node: int) -> list[Point]:
        nodes = [node]
        while nodes[-1]:
            nodes.append(self.previous[nodes[-1]])
        return list(dict.fromkeys(map(point, self.rings.points[nodes[::-1]].tolist())))

    def to(self, goal: Point) -> list[Point] | None:
        """The shortest path, the origin first; None if there is none within the limit."""
        paths = [[*path, goal]] if (path := self._before(goal)) else []
        for lifted in map(point, self.rings.lifted(complex(*goal))):
            if self.room.holds(lifted) and self._is_open(lifted, goal) and (path := self._before(lifted)):
                paths.append([*path, lifted, goal])
        return min(paths, key=length, default=None)

    def towards(self, goal: Point) -> list[Point]:
        """A path that ends as near the goal as the limit and the shapes allow, heading straight for it."""
        best, least = (0, self.origin), math.inf
        # The origin is always tried, since the best few of the others may all be blocked.
        for node in dict.fromkeys([*self._last_bends.to(goal)[: _FEW - 1].tolist(), 0]):
            start, gone = point(self.rings.points[node]), float(self.distances[node])
            away = math.dist(start, goal)
            run = min(self.limit - gone, away)
            if run <= 0 or away - run + _DETOUR * (gone + run) >= least:
                continue
            run = max(min(run, self._free_run(start, between(start, goal, run / away)) - TOLERANCE), 0)
            if (miss := away - run + _DETOUR * (gone + run)) < least:
                best, least = (node, between(start, goal, run / away)), miss
        return [*self.path(best[0]), best[1]]

    def _before(self, goal: Point) -> list[Point] | None:
        """The shortest path up to its last bend."""
        nodes = self._last_bends.to(goal, self.limit + SLACK)
        for node in nodes[:_FEW].tolist():
            if self._is_open(point(self.rings.points[node]), goal):
                return self.path(node)
        if len(rest := nodes[_FEW:]):
            runs = self.walls.free_run(self.rings.points[rest], np.full(len(rest), complex(*goal)))
            if runs.max() == math.inf:
                return self.path(int(rest[runs.argmax()]))
        return None

    def _is_open(self, start: Point, end: Point) -> bool:
        return not any(any(entries((start, end), self.walls.radius, group)) for group in self._barriers)

    def _free_run(self, start: Point, end: Point) -> float:
        met = (entry for group in self._barriers for entry in entries((start, end), self.walls.radius, group))
        return min((entry.along for entry in met), default=math.inf)
