"""Dijkstra's search, a whole bucket of equally dear nodes at a time. It suits the largest searches."""

from collections.abc import Iterator

import numpy as np

from game.core.cancellation import check_cancelled
from game.movement.board.cost_array import BARRED
from game.movement.board.search.graph import Labels, MoveGraph
from game.movement.board.window import Indices, distinct


class Frontier:
    """A search that can go on from further starts, and then visits only the nodes that they improve."""

    def __init__(self, graph: MoveGraph, highest: int) -> None:
        self.labels = graph.no_labels(highest)
        self._size, self._prices = graph.window.size, graph.prices.ravel()
        offsets, planes = np.array(graph.offsets), np.arange(graph.table.planes)
        self._paid, self._taking_all = (
            # What each link adds to a node to give its target, and to give the place of its price.
            np.array([(plane - planes) * self._size + offsets[way], (row - planes) * self._size, fixed])
            for plane, way, row, fixed in graph.table.link_arrays.values()
        )
        self._may_take_all = (self._taking_all[2] < BARRED).any(axis=0)

    def spread(self, starts: Indices, full: int) -> Iterator[Indices]:
        """Give the starts a label, and yield the nodes whose labels rise, highest first."""
        labels = self.labels
        waiting = starts[labels.take(starts) < full]
        labels[waiting] = full
        while len(waiting):
            check_cancelled()
            found = labels.take(waiting)
            label = int(found.max())
            due = found == label
            nodes, waiting = distinct(waiting[due]), waiting[~due]
            yield nodes
            planes = nodes // self._size
            targets, prices, fixed = self._follow(self._paid, nodes, planes)
            reached = [waiting, self._improve(targets, label - fixed - prices)]
            if len(opening := nodes[self._may_take_all.take(planes)]):
                targets, prices, fixed = self._follow(self._taking_all, opening, opening // self._size)
                reached.append(self._improve(targets, ((fixed < label) & (prices < BARRED)).astype(np.intp)))
            waiting = np.concatenate(reached)

    def _follow(self, links: Indices, nodes: Indices, planes: Indices) -> tuple[Indices, Labels, Indices]:
        to_target, to_price, fixed = links.take(planes, axis=2)
        return to_target + nodes, self._prices.take(to_price + nodes), fixed

    def _improve(self, targets: Indices, offered: Labels) -> Indices:
        better = offered > self.labels.take(targets)
        targets = targets[better]
        np.maximum.at(self.labels, targets, offered[better].astype(self.labels.dtype))
        return targets


def frontier(graph: MoveGraph, start: int, full: int) -> Labels:
    """Return the labels of all nodes, given that of the start."""
    search = Frontier(graph, full)
    for _ in search.spread(np.array([start]), full):
        pass
    return search.labels
