"""Which side can get to each part of a table in the fewest turns, to within about half a centimetre."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import shapely
from shapely.geometry.base import BaseGeometry

from game.geometry.plane import Point
from game.movement.table.analysis import FreeSpace, free_space
from game.movement.table.judge import PathJudge
from game.movement.table.shapes import TOLERANCE, polygons_of

_OUTLINE_ERROR = 0.06
_LONGEST_STEP = 1.5
"""In radii. A barrier is two radii thick to the centre of a base, so no step jumps one."""
_ALIKE_RADII = 0.5
"""A base that is no more than this wider than the smallest is taken to stand wherever the smallest can."""
_LEAST_GAIN = 1.0
"""Square centimetres: the race is over after a turn in which less new ground than this is reached."""


@dataclass(frozen=True)
class _Front:
    """How far the alike bases of one side have got. They spread as one area, however many they are."""

    side: str
    space: FreeSpace
    distance: float
    places: BaseGeometry
    """Where the bases stood at first."""
    swept: BaseGeometry
    """All that has been passed over."""

    @cached_property
    def stops(self) -> BaseGeometry:
        """Where a base can have stopped."""
        return polygons_of(self.swept & self.space.standing)

    def advanced(self) -> "_Front":
        starts = self.places if self.swept.is_empty else self.space.next_starts(self.swept)
        return replace(self, swept=self.space.swept(starts, self.distance, _LONGEST_STEP * self.space.radius))


@dataclass(frozen=True)
class _Turn:
    """The race after a turn. The areas still include ground on which no base can stand."""

    fronts: Sequence[_Front]
    won: Mapping[str, BaseGeometry]
    """By side: what it alone reached first, in this turn or earlier."""
    taken: BaseGeometry
    """What any side has reached."""


class Race:
    """A race between the bases of some sides. Turns are kept, so that looking further costs only the rest."""

    def __init__(self, bases: Sequence[tuple[str, PathJudge]]) -> None:
        """Each base is given by its side and its judge. There must be at least one."""
        starts: defaultdict[tuple[str, FreeSpace, float], list[Point]] = defaultdict(list)
        for side, judge in bases:
            starts[side, free_space(judge, _OUTLINE_ERROR), judge.limits.distance_cm].append(judge.at)
        fronts = [
            _Front(*alike, shapely.MultiPoint(points), shapely.Polygon()) for alike, points in starts.items()
        ]
        self._smallest = min((front.space for front in fronts), key=lambda space: space.radius)
        nothing = dict.fromkeys((side for side, _ in bases), shapely.Polygon())
        self._turns: Sequence[_Turn] = [_Turn(fronts, nothing, shapely.Polygon())]

    def shares(self, turns: int) -> tuple[dict[str, BaseGeometry], BaseGeometry]:
        """Within some turns: the ground that each side gets to first, and the ground that is tied."""
        last, standing = self._run(turns)[-1], self._smallest.standing
        tied = polygons_of(last.taken - shapely.union_all(list(last.won.values())))
        return {side: polygons_of(won & standing) for side, won in last.won.items()}, polygons_of(
            tied & standing
        )

    def turns_to(self, side: str, place: Point, turns: int) -> int | None:
        """The first turn in which a side can stop at a place, of those that `shares` has worked out."""
        point = shapely.Point(place)
        for number, turn in enumerate(self._turns[1 : turns + 1], 1):
            if any(front.side == side and front.stops.dwithin(point, 2 * TOLERANCE) for front in turn.fronts):
                return number
        return None

    def _run(self, turns: int) -> Sequence[_Turn]:
        done = self._turns
        while len(done) <= turns and (
            len(done) < 2 or done[-1].taken.area - done[-2].taken.area >= _LEAST_GAIN
        ):
            done = self._turns = [*done, self._after(done[-1])]
        return done[: turns + 1]

    def _after(self, last: _Turn) -> _Turn:
        fronts = [front.advanced() for front in last.fronts]
        reached = {
            side: shapely.union_all([self._claim(front) for front in fronts if front.side == side])
            for side in last.won
        }
        won = {}
        for side, area in reached.items():
            rivals = shapely.union_all([reached[other] for other in reached if other != side])
            won[side] = polygons_of(last.won[side] | polygons_of(polygons_of(area - last.taken) - rivals))
        return _Turn(fronts, won, polygons_of(shapely.union_all([last.taken, *reached.values()])))

    def _claim(self, front: _Front) -> BaseGeometry:
        """A front's area. The swept one has far fewer corners, and obstacles are cut out once at the end."""
        alike = front.space.radius - self._smallest.radius <= _ALIKE_RADII
        return front.swept if alike else front.stops
