"""Dijkstra's search over a table, a whole bucket of equally dear nodes at a time."""

from collections.abc import Iterator

import numpy as np

from game.rulesets.animals.search.prices import BARRED, Points
from game.rulesets.animals.search.table import Table
from game.rulesets.animals.search.window import Indices, Window


class Flood:
    """A *node* is `layer * window.size + cell`. Its *depth* is 1 + the most points left on getting there.

    Depth 0 means out of reach, so the pages of layers that few moves get to are never touched.
    """

    def __init__(self, table: Table, window: Window, prices: Points) -> None:
        self.depths: Points = np.zeros(table.layers * window.size, np.int16)
        self._table, self._size = table, window.size
        # Rows of prices: none for a rotation, the ground's for a step, and then those for a free step.
        rows = [np.zeros((1, window.size), np.int16), prices]
        if table.has_free_steps:
            rows.append((prices == BARRED) * np.int16(BARRED))
        self._prices = np.concatenate(rows).ravel()
        row = (1 + table.way % len(prices) + ~table.ground * len(prices)) * (table.way < table.facings)
        step = np.array([*window.offsets, 0]).take(table.way)
        to_node = table.layer_change * window.size + step
        to_price = (row - np.arange(table.layers)) * window.size + step
        self._edges = np.array([to_node, to_price, table.fixed])

    def spread(self, starts: Indices, points: int) -> Iterator[Indices]:
        """Spend the points from each start. Yields, nearest first, the nodes that are deeper than before."""
        depths, full = self.depths, points + 1
        waiting = starts[depths.take(starts) < full]
        depths[waiting] = full
        while len(waiting):
            found = depths.take(waiting)
            depth = int(found.max())
            due = found == depth
            nodes, waiting = distinct(waiting[due]), waiting[~due]
            yield nodes
            layers = nodes // self._size
            to_node, to_price, fixed = self._edges.take(layers, axis=2)
            targets, prices = to_node + nodes, self._prices.take(to_price + nodes)
            after = depth - fixed - prices
            if full - depth <= self._table.opening:
                sure = self._table.guaranteed.take(layers, axis=1) & (fixed < depth) & (prices < BARRED)
                np.maximum(after, 1, out=after, where=sure)
            better = after > depths.take(targets)
            targets = targets[better]
            np.maximum.at(depths, targets, after[better].astype(np.int16))
            waiting = np.concatenate((waiting, targets))


def distinct(numbers: Indices) -> Indices:
    """Sorts in place, and drops repeats. Several times quicker than `np.unique` on a few hundred."""
    numbers.sort()
    first = np.ones(len(numbers), bool)
    np.not_equal(numbers[1:], numbers[:-1], out=first[1:])
    return numbers[first]
