"""The Bellman-Ford search, which follows a link from every cell of the window at once.

Its work grows with the number of links times the window's size, so it suits a long move under simple rules.
"""

from functools import lru_cache
from itertools import groupby, zip_longest
from typing import NamedTuple

import numpy as np
from numpy.typing import DTypeLike

from game.core.cancellation import check_cancelled
from game.movement.board.cost_array import BARRED, DEAREST, Ticks
from game.movement.board.search.dijkstra import dijkstra
from game.movement.board.search.graph import Labels, MoveGraph
from game.movement.board.transition_table import Link, TransitionTable
from game.movement.board.window import as_index

_NO_LINK = Link(plane=-1, direction=-1, price_row=0, fixed=DEAREST, takes_all=False)


class _Price(NamedTuple):
    """What some links cost. The rows and the fixed ticks are by facing."""

    rows: tuple[int, ...]
    fixed: tuple[int, ...]
    takes_all: bool


class _Batch(NamedTuple):
    """Links between two states that have the same prices, so that one subtraction serves them all."""

    price: _Price
    spans: list[tuple[slice, slice]]
    """Runs of the state's nodes, each with the run of the graph's nodes that they lead to."""


class _Prices(dict[_Price, Labels]):
    """What links cost from each of a state's nodes, or one number if that is all the same."""

    def __init__(self, rows: Ticks, full: int, dtype: DTypeLike) -> None:
        self._rows, self._full, self._dtype = rows, full, dtype

    def __missing__(self, price: _Price) -> Labels:
        if not any(price.rows) and len(set(price.fixed)) == 1:
            return np.array(min(price.fixed[0], self._full), self._dtype)
        ticks = self._rows[as_index(list(price.rows))]
        if price.takes_all:
            ticks = ticks & BARRED
        if any(price.fixed):
            ticks = ticks + np.array(price.fixed, np.int32)[:, None]
        self[price] = np.minimum(ticks, self._full).astype(self._dtype).ravel()
        return self[price]


class _Pass:
    """Follows the links from one state to one other, from every cell."""

    def __init__(self, batches: list[_Batch], prices: _Prices, source: Labels, labels: Labels) -> None:
        self._source, self._left = source, np.empty_like(source)
        self._batches = [
            (prices[price], price.takes_all, [(self._left[own], labels[theirs]) for own, theirs in spans])
            for price, spans in batches
        ]

    def run(self) -> None:
        for prices, takes_all, offers in self._batches:
            np.subtract(self._source, prices, out=self._left)
            if takes_all:
                np.sign(self._left, out=self._left)
            for offered, target in offers:
                np.maximum(target, offered, out=target)

    def repeat_while_changing(self, watched: Labels) -> None:
        before = b""
        while before != (before := watched.tobytes()):
            check_cancelled()
            self.run()


def sweep(graph: MoveGraph, start: int, full: int) -> Labels:
    """Return the labels of all nodes, given that of the start."""
    table, size = graph.table, graph.window.size
    # What comes before the first step happens in one cell, and is not worth a sweep.
    labels = dijkstra(graph, start, full, one_step=True)
    by_state = labels.reshape(len(table.states), -1)
    plan, prices = _plan(table, size, graph.offsets), _Prices(graph.prices, full, labels.dtype)
    passes: dict[int, dict[int, _Pass]] = {}
    first_links = (link for plane in labels[start % size :: size].nonzero()[0] for link in table.links[plane])
    changed = {link.plane // table.facings for link in first_links if graph.offsets[link.direction]}
    while changed:
        changed.remove(state := min(changed))
        source = by_state[state]
        if state not in passes:
            passes[state] = {to: _Pass(it, prices, source, labels) for to, it in plan[state].items()}
        # The links that stay in this state come first, and are followed until they gain nothing.
        for target, one_pass in passes[state].items():
            if target == state:
                # One facing is quicker to compare, and usually changes for nearly as long as any.
                one_pass.repeat_while_changing(source[:size])
                one_pass.repeat_while_changing(source)
            else:
                before = by_state[target].tobytes()
                one_pass.run()
                if before != by_state[target].tobytes():
                    changed.add(target)
        check_cancelled()
    return labels


@lru_cache(maxsize=64)
def _plan(table: TransitionTable, size: int, offsets: tuple[int, ...]) -> list[dict[int, list[_Batch]]]:
    """Return each state's batches by the state that they lead to, its own first."""
    plan = []
    for state in range(len(table.states)):
        by_facing = table.links[state * table.facings : (state + 1) * table.facings]
        targets = {link.plane // table.facings for links in by_facing for link in links}
        plan.append(
            {
                target: _batches(by_facing, target, size, offsets)
                for target in sorted(targets, key=lambda it: it != state)
            }
        )
    return plan


def _batches(by_facing: list[list[Link]], target: int, size: int, offsets: tuple[int, ...]) -> list[_Batch]:
    facings, margin = len(by_facing), max(offsets)
    batches: dict[_Price, _Batch] = {}
    for takes_all in (False, True):
        chosen = (
            [link for link in links if (link.plane // facings, link.takes_all) == (target, takes_all)]
            for links in by_facing
        )
        for links in zip_longest(*chosen, fillvalue=_NO_LINK):
            price = _Price(tuple(it.price_row for it in links), tuple(it.fixed for it in links), takes_all)
            batch = batches.setdefault(price, _Batch(price, []))
            # Facings whose links all add the same to a node, as most rotations do, share one span.
            shifts = [
                None if link is _NO_LINK else (link.plane - facing) * size + offsets[link.direction]
                for facing, link in enumerate(links)
            ]
            for shift, run in groupby(range(facings), shifts.__getitem__):
                if shift is not None:
                    members = list(run)
                    low, high = members[0] * size + margin, (members[-1] + 1) * size - margin
                    batch.spans.append((slice(low, high), slice(low + shift, high + shift)))
    return list(batches.values())
