"""Dijkstra's search, one node at a time. It needs little preparation, so it suits a short move."""

from functools import lru_cache

from game.movement.board.cost_array import BARRED
from game.movement.board.search.graph import Labels, MoveGraph
from game.movement.board.transition_table import TransitionTable


def dijkstra(graph: MoveGraph, start: int, full: int, one_step: bool = False) -> Labels:
    """Return the labels of all nodes, given that of the start. `one_step` goes on only from its cell."""
    found, size = graph.no_labels(full), graph.window.size
    # Python reads single values from a memoryview several times as fast as from an array.
    labels, prices = found.data, graph.prices.ravel().data
    links = _links(graph.table, size, graph.offsets)
    labels[start] = full
    waiting = {full: [start]}
    while waiting:
        label = max(waiting)
        for node in waiting.pop(label):
            if labels[node] > label or (one_step and (node - start) % size):
                continue
            for to_target, to_price, fixed, takes_all in links[node // size]:
                if takes_all:
                    left = int(label > fixed and prices[node + to_price] < BARRED)
                else:
                    left = label - fixed - prices[node + to_price]
                if left > 0 and left > labels[target := node + to_target]:
                    labels[target] = left
                    waiting.setdefault(left, []).append(target)
    return found


@lru_cache(maxsize=64)
def _links(
    table: TransitionTable, size: int, offsets: tuple[int, ...]
) -> list[list[tuple[int, int, int, bool]]]:
    """Return each plane's links, with what they add to a node to give the target and the price's place."""
    return [
        [
            ((plane - source) * size + offsets[way], (row - source) * size, fixed, takes_all)
            for plane, way, row, fixed, takes_all in links
        ]
        for source, links in enumerate(table.links)
    ]
