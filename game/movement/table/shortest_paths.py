"""The shortest paths from one point, round some shapes, up to a distance."""

import heapq
import math
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

import numpy as np

from game.core.cancellation import check_cancelled
from game.geometry.plane import Box, Point, between, length
from game.movement.table.barriers import Barriers
from game.movement.table.contact import contacts
from game.movement.table.corners import CornerRings, LastBends
from game.movement.table.features import ShapeIndex
from game.movement.table.shapes import SLACK, TOLERANCE, as_point

_RINGS_AT_ONCE = 40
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
        self.distances, self.previous = self._search()
        self._last_bends = LastBends(self.rings, self.distances)

    def _search(self) -> tuple[np.ndarray, np.ndarray]:
        """Dijkstra's search: each node's distance, and the node before it on its shortest path.

        Testing legs is the slow part, so it is done for many rings at once, when the first of them is due.
        """
        distances, previous = {0: 0.0}, {0: 0}
        legs: defaultdict[int, list[tuple[int, float]]] = defaultdict(list)
        opened: set[int] = set()
        queue, sides, limit = [(0.0, 0)], self.rings.sides, self.limit + TOLERANCE
        while queue:
            distance, node = heapq.heappop(queue)
            if distance > distances[node]:
                continue
            if node // sides not in opened:
                check_cancelled()
                waiting = dict.fromkeys(other // sides for _, other in [(distance, node), *sorted(queue)])
                rings = [ring for ring in waiting if ring not in opened][:_RINGS_AT_ONCE]
                opened.update(rings)
                for start, end, leg in self._open_legs(rings, distance, self._by_node(distances, np.inf)):
                    legs[start].append((end, leg))
            for end, leg in legs[node]:
                if (total := distance + leg) <= limit and total < distances.get(end, math.inf):
                    distances[end], previous[end] = total, node
                    heapq.heappush(queue, (total, end))
        return self._by_node(distances, np.inf), self._by_node(previous, 0)

    def _by_node(self, values: Mapping[int, float], default: float) -> np.ndarray:
        array = np.full(len(self.rings.points), default)
        array[list(values)] = list(values.values())
        return array

    def _open_legs(
        self, rings: list[int], least: float, known: np.ndarray
    ) -> Iterator[tuple[int, int, float]]:
        """The clear legs from some rings that could shorten a `known` distance: start, end and length.

        No node of the rings is nearer to the origin than `least`.
        """
        points, origin, limit = self.rings.points, complex(*self.origin), self.limit + TOLERANCE
        nearest = abs(self.rings.centres[rings] - origin) - self.rings.radii[rings]
        starts, ends = self.rings.legs_from(np.array(rings), limit + TOLERANCE - np.maximum(nearest, least))
        lengths = abs(points[ends] - points[starts])
        at_best = np.maximum(abs(points[starts] - origin), least) + lengths
        useful = at_best <= np.minimum(known[ends], limit)
        starts, ends, lengths = starts[useful], ends[useful], lengths[useful]
        clear = np.isinf(self.barriers.free_run(points[starts], points[ends]))
        return zip(starts[clear].tolist(), ends[clear].tolist(), lengths[clear].tolist(), strict=True)

    def path(self, node: int) -> list[Point]:
        """The shortest path from the origin to a node."""
        nodes = [node]
        while nodes[-1]:
            nodes.append(int(self.previous[nodes[-1]]))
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
