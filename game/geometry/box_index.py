"""Finds the boxes that meet an area, among thousands."""

from collections.abc import Sequence

import numpy as np

from game.geometry.plane import Box


class BoxIndex:
    """A list of boxes that can be searched quickly."""

    def __init__(self, boxes: Sequence[Sequence[float]]) -> None:
        # `np.array` would hold up every other thread until it had been through them all.
        edges = np.fromiter((edge for box in boxes for edge in box), float, 4 * len(boxes))
        self.left, self.top, self.right, self.bottom = edges.reshape(-1, 4).T
        self.sizes = np.maximum(self.right - self.left, self.bottom - self.top)

    @property
    def whole(self) -> Box:
        return Box(self.left.min(), self.top.min(), self.right.max(), self.bottom.max())

    def meeting(self, box: Box, smallest: float = 0) -> list[int]:
        """The indices of the boxes that meet `box` and are at least `smallest` across."""
        across = (self.left <= box.right) & (self.right >= box.left)
        down = (self.top <= box.bottom) & (self.bottom >= box.top)
        return np.flatnonzero(across & down & (self.sizes >= smallest)).tolist()
