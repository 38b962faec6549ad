"""The shortest ways from one place, round some shapes, up to a distance."""

import heapq
import math
from collections.abc import Iterator, Sequence

import numpy as np

from game.geometry.plane import Box, Point, length
from game.rulesets.infantry.rings import Rings
from game.rulesets.infantry.shapes import TOLERANCE, Shape
from game.rulesets.infantry.walls import Walls, point

_FIRST_TRY = 8


class Ways:
    """Searched once, when it is made. Nothing changes it after that, so threads may share it."""

    def __init__(
        self, shapes: Sequence[Shape], origin: Point, radius: float, room: Box, limit: float
    ) -> None:
        self.origin, self.room, self.limit = origin, room, limit
        self.walls = Walls(shapes, origin, radius, limit + TOLERANCE)
        self.rings = Rings(self.walls, origin, room)
        self.distances = np.full(len(self.rings.points), np.inf)
        self.previous: dict[int, int] = {}
        self._search()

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
        target = complex(*goal)
        paths = [[*path, goal]] if (path := self._before(target)) else []
        for lifted in self.rings.lifted(target):
            steps_in = np.isinf(self.walls.free_run(np.array([lifted]), np.array([target]))[0])
            if steps_in and self.room.holds(point(lifted)) and (path := self._before(lifted)):
                paths.append([*path, point(lifted), goal])
        return min(paths, key=length, default=None)

    def _before(self, goal: complex) -> list[Point] | None:
        """The shortest path up to its last bend."""
        nodes, totals = self._approaches(goal)
        nodes = nodes[totals <= self.limit + TOLERANCE + 1e-9]
        # One of the best few is nearly always open, which saves testing the others.
        for batch in (nodes[:_FIRST_TRY], nodes[_FIRST_TRY:]):
            if len(batch):
                runs = self.walls.free_run(self.rings.points[batch], np.full(len(batch), goal))
                if runs.max() == math.inf:
                    return self.path(int(batch[runs.argmax()]))
        return None

    def _approaches(self, goal: complex) -> tuple[np.ndarray, np.ndarray]:
        """The nodes that could be the last bend, best first, and the length of the way by each."""
        nodes = self.rings.tangents_to(goal)
        totals = self.distances[nodes] + abs(goal - self.rings.points[nodes])
        order = totals.argsort(kind="stable")[: np.isfinite(totals).sum()]
        return nodes[order], totals[order]

    def towards(self, goal: Point) -> list[Point]:
        """A path that ends as near the goal as the limit and the shapes allow, heading straight for it."""
        target = complex(*goal)
        # The origin is always tried, since the best few of the others may all be blocked.
        nodes = np.append(self._approaches(target)[0][:_FIRST_TRY], 0)
        starts = self.rings.points[nodes]
        away = np.maximum(abs(target - starts), 1e-12)
        headings = (target - starts) / away
        left = np.clip(self.limit - self.distances[nodes], 0, away)
        runs = np.minimum(self.walls.free_run(starts, starts + headings * left) - TOLERANCE, left).clip(0)
        # A long way round has to gain something, or the route would flicker between near equals.
        best = int((away - runs + 0.02 * (self.distances[nodes] + runs)).argmin())
        return [*self.path(int(nodes[best])), point(starts[best] + headings[best] * runs[best])]
