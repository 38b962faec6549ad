"""The Bellman-Ford search, which follows a link from every cell of the window at once.

Its work grows with the number of links times the window's size, so it suits a long move under simple rules.
"""

from functools import lru_cache
from itertools import groupby, zip_longest
from typing import NamedTuple

import numpy as np

from game.core.cancellation import check_cancelled
from game.movement.board.cost_array import BARRED, DEAREST, Ticks
from game.movement.board.search.graph import Labels, MoveGraph
from game.movement.board.transition_table import Link, TransitionTable

_NO_LINK = Link(plane=-1, direction=-1, price_row=0, fixed=DEAREST, takes_all=False)


class _Batch(NamedTuple):
    """Links between two states that have the same prices, so that one subtraction serves them all."""

    price_rows: list[int]
    fixed: Ticks
    """Both are by facing."""
    takes_all: bool
    spans: list[tuple[slice, slice]]
    """Runs of the state's nodes, each with the run of the graph's nodes that they lead to."""


class _Pass:
    """Follows the links from one state to one other, from every cell."""

    def __init__(
        self, graph: MoveGraph, batches: list[_Batch], source: Labels, labels: Labels, full: int
    ) -> None:
        self._source, self._left = source, np.empty_like(source)
        self._batches = [
            (
                _prices(graph, batch, full).astype(labels.dtype),
                batch.takes_all,
                [(self._left[own], labels[theirs]) for own, theirs in batch.spans],
            )
            for batch in batches
        ]

    def run(self) -> None:
        for prices, takes_all, offers in self._batches:
            np.subtract(self._source, prices, out=self._left)
            if takes_all:
                np.sign(self._left, out=self._left)
            for offered, target in offers:
                np.maximum(target, offered, out=target)


def _prices(graph: MoveGraph, batch: _Batch, full: int) -> Ticks:
    """Return what a batch costs from each of its state's nodes, or one number if that is all the same."""
    if not any(batch.price_rows) and len(set(batch.fixed.flat)) == 1:
        return np.array(min(batch.fixed.item(0), full), np.int32)
    prices = graph.prices.take(batch.price_rows, axis=0)
    if batch.takes_all:
        prices &= BARRED
    if batch.fixed.any():
        prices += batch.fixed
    return prices.clip(0, full, out=prices).ravel()


def sweep(graph: MoveGraph, start: int, full: int) -> Labels:
    """Return the labels of all nodes, given that of the start."""
    table, labels = graph.table, graph.no_labels(full)
    labels[start] = full
    by_state = labels.reshape(len(table.states), -1)
    plan = _plan(table, graph.window.size, tuple(graph.offsets))
    passes: dict[int, dict[int, _Pass]] = {}
    changed = {start // by_state.shape[1]}
    while changed:
        changed.remove(state := min(changed))
        if state not in passes:
            passes[state] = {
                to: _Pass(graph, it, by_state[state], labels, full) for to, it in plan[state].items()
            }
        # The links that stay in this state come first, and are followed until they gain nothing.
        for target, one_pass in passes[state].items():
            before = by_state[target].tobytes()
            one_pass.run()
            while target == state and before != (before := by_state[target].tobytes()):
                check_cancelled()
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
    batches: dict[object, _Batch] = {}
    for takes_all in (False, True):
        chosen = (
            [link for link in links if (link.plane // facings, link.takes_all) == (target, takes_all)]
            for links in by_facing
        )
        for links in zip_longest(*chosen, fillvalue=_NO_LINK):
            fixed = np.array([[link.fixed] for link in links], np.int32)
            new = _Batch([link.price_row for link in links], fixed, takes_all, [])
            batch = batches.setdefault((takes_all, *(link[2:] for link in links)), new)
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
