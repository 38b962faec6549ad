"""Lines of sight that were tested before. Most units have not moved since they last looked round."""

import threading

import numpy as np

from game.movement.table.sight import TableSight

_ENDS_KEPT = 2048
_UNTESTED, _BLOCKED, _CLEAR = range(3)


class SightMemory:
    """Threads may share it."""

    def __init__(self, sight: TableSight) -> None:
        self._sight, self._lock = sight, threading.Lock()
        self._numbers: dict[complex, int] = {}
        self._lines = np.zeros((0, 0), np.int8)
        """What is known of the line between two ends, by their numbers. It is the same from either end."""

    def clear_lines(self, eyes: np.ndarray, points: np.ndarray) -> np.ndarray:
        """Whether the line from each eye (row) to each point (column) is clear. Both are complex numbers."""
        with self._lock:
            numbers, lines = self._numbered([*eyes.tolist(), *points.tolist()]), self._lines
        starts, ends = numbers[: len(eyes)], numbers[len(eyes) :]
        known = lines[starts[:, None], ends]
        if (untested := known == _UNTESTED).any():
            rows, columns = untested.any(axis=1).nonzero()[0], untested.any(axis=0).nonzero()[0]
            found = np.where(self._tested(eyes[rows], points[columns]), _CLEAR, _BLOCKED)
            known[rows[:, None], columns] = found
            lines[starts[rows, None], ends[columns]] = lines[ends[columns], starts[rows, None]] = found
        return np.asarray(known == _CLEAR)

    def _numbered(self, ends: list[complex]) -> np.ndarray:
        """The number of each end. When there is no room for more, everything is forgotten."""
        if len(self._numbers) + len(set(ends).difference(self._numbers)) > len(self._lines):
            size = max(_ENDS_KEPT, 2 * len(ends))
            self._numbers, self._lines = {}, np.zeros((size, size), np.int8)
        return np.array([self._numbers.setdefault(end, len(self._numbers)) for end in ends])

    def _tested(self, eyes: np.ndarray, points: np.ndarray) -> np.ndarray:
        # Each eye costs a pass over all the walls, so the fewer ends serve as eyes.
        if len(eyes) > len(points):
            return self._tested(points, eyes).T
        return np.asarray(np.isinf(self._sight.blocked(eyes, points)))
