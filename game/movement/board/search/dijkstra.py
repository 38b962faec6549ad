"""Dijkstra's search, one node at a time. It needs no preparation, so it suits a short move."""

from game.movement.board.cost_array import BARRED
from game.movement.board.search.graph import Labels, MoveGraph


def dijkstra(graph: MoveGraph, start: int, full: int) -> Labels:
    """Return the labels of all nodes, given that of the start."""
    found = graph.no_labels(full)
    # Python reads single values from a memoryview several times as fast as from an array.
    labels, prices = found.data, graph.prices.ravel().data
    links, size, offsets = graph.table.links, graph.window.size, graph.offsets
    labels[start] = full
    waiting = {full: [start]}
    while waiting:
        label = max(waiting)
        for node in waiting.pop(label):
            if labels[node] > label:
                continue
            source, index = divmod(node, size)
            for plane, direction, price_row, fixed, takes_all in links[source]:
                price = prices[price_row * size + index]
                left = label - fixed - price
                if takes_all:
                    left = int(label > fixed and price < BARRED)
                if left > 0 and left > labels[target := plane * size + index + offsets[direction]]:
                    labels[target] = left
                    waiting.setdefault(left, []).append(target)
    return found
