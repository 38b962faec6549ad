"""The shortest paths from one point, round some shapes, up to a distance."""

import heapq
import math
from collections.abc import Iterator, Sequence

import numpy as np

from game.core.cancellation import check_cancelled
from game.geometry.plane import Box, Point, between, length
from game.movement.table.barriers import Barriers
from game.movement.table.contact import contacts
from game.movement.table.corners import CornerRings, LastBends
from game.movement.table.features import ShapeIndex
from game.movement.table.shapes import SLACK, TOLERANCE, as_point

_LEGS_TRIED_SINGLY = 4
"""Up to this many legs are quicker to try one by one than as an array."""
_DETOUR_PENALTY = 0.02
"""The cost of each centimetre of a snapped route, without which it would flicker between near equals."""


class ShortestPaths:
    """The result of one search. It never changes after it is made, so threads may share it."""

    def __init__(
        self, avoided: Sequence[ShapeIndex], origin: Point, radius: float, room: Box, limit: float
    ) -> None:
        self.origin, self.room, self.limit = origin, room, limit
        self._avoided = avoided
        self.barriers = Barriers(
            [shape for group in avoided for shape in group.all], origin, radius, limit + TOLERANCE
        )
        self.rings = CornerRings(self.barriers, origin, room)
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
            distance, node = heapq.heappop(queue)
            if distance > self.distances[node]:
                continue
            if (ring := node // self.rings.sides) not in opened:
                check_cancelled()
                opened.add(ring)
                for start, end, leg in self._open_legs(ring, distance):
                    legs.setdefault(start, []).append((end, leg))
            for end, leg in legs.get(node, ()):
                if distance + leg < self.distances[end] and distance + leg <= self.limit + TOLERANCE:
                    self.distances[end], self.previous[end] = distance + leg, node
                    heapq.heappush(queue, (distance + leg, end))

    def _open_legs(self, ring: int, distance: float) -> Iterator[tuple[int, int, float]]:
        points = self.rings.points
        starts, ends = self.rings.legs_from(ring)
        lengths = abs(points[ends] - points[starts])
        useful = distance + lengths <= np.minimum(self.distances[ends], self.limit + TOLERANCE)
        starts, ends, lengths = starts[useful], ends[useful], lengths[useful]
        clear = np.isinf(self.barriers.free_run(points[starts], points[ends]))
        return zip(starts[clear].tolist(), ends[clear].tolist(), lengths[clear].tolist(), strict=True)

    def path(self, node: int) -> list[Point]:
        """The shortest path from the origin to a node."""
        nodes = [node]
        while nodes[-1]:
            nodes.append(self.previous[nodes[-1]])
        return list(dict.fromkeys(map(as_point, self.rings.points[nodes[::-1]].tolist())))

    def to(self, goal: Point) -> list[Point] | None:
        """The shortest path, the origin first; None if there is none within the limit."""
        paths = [[*path, goal]] if (path := self._path_to_last_bend(goal)) else []
        for lifted in map(as_point, self.rings.lifted(complex(*goal))):
            if (
                self.room.holds(lifted)
                and self._is_open(lifted, goal)
                and (path := self._path_to_last_bend(lifted))
            ):
                paths.append([*path, lifted, goal])
        return min(paths, key=length, default=None)

    def towards(self, goal: Point) -> list[Point]:
        """A path that ends as near the goal as the limit and the shapes allow, heading straight for it."""
        best, least = (0, self.origin), math.inf
        # The origin is always tried, since the best few of the others may all be blocked.
        for node in dict.fromkeys([*self._last_bends.to(goal)[: _LEGS_TRIED_SINGLY - 1].tolist(), 0]):
            start, travelled = as_point(self.rings.points[node]), float(self.distances[node])
            away = math.dist(start, goal)
            run = min(self.limit - travelled, away)
            if run <= 0 or away - run + _DETOUR_PENALTY * (travelled + run) >= least:
                continue
            run = max(min(run, self._free_run(start, between(start, goal, run / away)) - TOLERANCE), 0)
            if (miss := away - run + _DETOUR_PENALTY * (travelled + run)) < least:
                best, least = (node, between(start, goal, run / away)), miss
        return [*self.path(best[0]), best[1]]

    def _path_to_last_bend(self, goal: Point) -> list[Point] | None:
        """The shortest path to a goal, without its last straight leg."""
        nodes = self._last_bends.to(goal, self.limit + SLACK)
        for node in nodes[:_LEGS_TRIED_SINGLY].tolist():
            if self._is_open(as_point(self.rings.points[node]), goal):
                return self.path(node)
        if len(rest := nodes[_LEGS_TRIED_SINGLY:]):
            runs = self.barriers.free_run(self.rings.points[rest], np.full(len(rest), complex(*goal)))
            if runs.max() == math.inf:
                return self.path(int(rest[runs.argmax()]))
        return None

    def _is_open(self, start: Point, end: Point) -> bool:
        return not any(any(contacts((start, end), self.barriers.radius, group)) for group in self._avoided)

    def _free_run(self, start: Point, end: Point) -> float:
        met = (
            contact
            for group in self._avoided
            for contact in contacts((start, end), self.barriers.radius, group)
        )
        return min((contact.along for contact in met), default=math.inf)
