"""The Bellman-Ford search, which follows a link from every cell of the window at once.

Its work grows with the number of links times the window's size, so it suits a long move under simple rules.
"""

from typing import NamedTuple

import numpy as np

from game.core.cancellation import check_cancelled
from game.movement.board.cost_array import BARRED
from game.movement.board.search.graph import Labels, MoveGraph


class _Sweep(NamedTuple):
    """One link, as views that line each cell up with the one that the link leads to."""

    source: Labels
    price: Labels
    target: Labels
    takes_all: bool


def sweep(graph: MoveGraph, start: int, full: int) -> Labels:
    """Return the labels of all nodes, given that of the start."""
    table, labels = graph.table, graph.no_labels(full)
    labels[start] = full
    by_state = labels.reshape(len(table.states), -1)
    sweeps = _sweeps(graph, labels, full)
    successors = [set[int]() for _ in table.states]
    for plane, links in enumerate(table.links):
        successors[plane // table.facings].update(link.plane // table.facings for link in links)

    changed = {start // by_state.shape[1]}
    while changed:
        check_cancelled()
        changed.remove(state := min(changed))
        before = {other: by_state[other].tobytes() for other in successors[state]}
        for source, price, target, takes_all in sweeps[state]:
            left = source - price
            np.maximum(target, left > 0 if takes_all else left, out=target)
        changed.update(other for other, old in before.items() if by_state[other].tobytes() != old)
    return labels


def _sweeps(graph: MoveGraph, labels: Labels, full: int) -> list[list[_Sweep]]:
    """Return the links out of each state."""
    table, size, offsets = graph.table, graph.window.size, graph.offsets
    planes, margin = labels.reshape(table.planes, size), max(offsets)
    prices: dict[tuple[int, int, bool], Labels] = {}
    sweeps: list[list[_Sweep]] = [[] for _ in table.states]
    for plane, links in enumerate(table.links):
        source = planes[plane, margin:-margin]
        for link in links:
            if (key := link[2:]) not in prices:
                price = graph.prices[link.price_row, margin:-margin]
                total = (price & BARRED if link.takes_all else price) + link.fixed
                prices[key] = np.minimum(total, full).astype(labels.dtype)
            first = margin + offsets[link.direction]
            target = planes[link.plane, first : first + len(source)]
            sweeps[plane // table.facings].append(_Sweep(source, prices[key], target, link.takes_all))
    return sweeps
