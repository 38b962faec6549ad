"""How many turns a unit needs to get to each cell."""

from collections.abc import Iterator, Mapping, Sequence

import numpy as np
from numpy.typing import NDArray

from game.geometry.grid import Cell
from game.movement.board.mover import Mover
from game.movement.board.points import to_ticks
from game.movement.board.search.frontier import Frontier
from game.movement.board.search.graph import MoveGraph
from game.movement.board.window import BoardWindow, Indices, distinct


class TurnCounts(Mapping[Cell, int]):
    """The fewest turns after which the unit can stand in each cell: 0 for its own, absent if never."""

    def __init__(self, window: BoardWindow, counts: NDArray[np.int32]) -> None:
        self._window, self._counts = window, counts

    def __getitem__(self, cell: Cell) -> int:
        count: int = self._counts.item(self._window.index(*cell)) if cell in self._window else -1
        if count < 0:
            raise KeyError(cell)
        return count

    def __iter__(self) -> Iterator[Cell]:
        return iter(self._window.cells(np.flatnonzero(self._counts >= 0)))

    def __len__(self) -> int:
        return int(np.count_nonzero(self._counts >= 0))

    def array(self, columns: range, rows: range) -> NDArray[np.int32]:
        """Return the counts of many cells at once, indexed `[row, column]`, with -1 for absent ones."""
        return self._window.rectangle(self._counts, columns, rows)


def count_turns(
    mover: Mover,
    limit: int | None = None,
    burst: Mover | None = None,
    tired: bool = False,
    exits: Sequence[bool] = (),
) -> TurnCounts:
    """Count the turns of a mover that is at the start of a fresh turn, up to a limit.

    `burst` is the same mover with a larger budget, which it may not use in two turns in a row, nor in the
    first if it is `tired`. `exits` says, by terrain number, where a move that ends there leaves the board.
    """
    window = BoardWindow.island(mover.board, mover.start.cell)
    if limit is not None:
        steps = limit * max(mover.max_steps, (burst or mover).max_steps) + mover.costs.footprint.extent
        near = BoardWindow.around(mover.board, [mover.start.cell], steps)
        window = min(window, near, key=lambda it: it.size)
    table = mover.table(mover.rules.start)
    graph = MoveGraph(
        table, window, mover.costs.over(window, mover.scale, table.motions).prices(table.pricings)
    )
    poses = table.facings * window.size
    may_stop = np.broadcast_to(~mover.no_stopping(window), (table.facings, window.size)).ravel()
    may_end = np.array(table.may_end)
    always_ends = may_stop.all() and may_end.all()
    stays = ~np.array(exits).take(window.terrain_numbers) if any(exits) else np.ones(window.size, bool)
    outdone = [it for it, state in enumerate(table.states) if it and mover.rules.no_better_than_start(state)]
    to_outdone = np.array(outdone, np.intp)[:, None] * poses
    counts = np.full(window.size, -1, np.int32)
    counts[window.index(*mover.start.cell)] = 0

    def take_turn(search: Frontier, starts: Indices, full: int, turn: int) -> Indices:
        """Return the poses in which moves end, as nodes to start from.

        The search is kept from turn to turn, so it goes over old ground only with more points than before.
        """
        starts = distinct(starts[search.labels.take(starts) < full])
        search.labels[starts + to_outdone] = full
        nodes = np.concatenate([starts[:0], *search.spread(starts, full)])
        if not always_ends:
            nodes = nodes[may_end.take(nodes // poses) & may_stop.take(nodes % poses)]
        cells = nodes % window.size
        counts[cells[counts.take(cells) < 0]] = turn
        return np.asarray(nodes[stays.take(cells)] % poses)

    steady, fast = (to_ticks(it.budget, mover.scale) + 1 for it in (mover, burst or mover))
    walking, running = Frontier(graph, steady), Frontier(graph, fast) if burst else None
    start = np.array([mover.start.facing * window.size + window.index(*mover.start.cell)])
    rested, winded = (start[:0], start) if tired else (start, start[:0])
    turn = 0
    while (len(rested) or len(winded)) and (limit is None or turn < limit):
        turn += 1
        ran = take_turn(running, rested, fast, turn) if running else start[:0]
        rested, winded = take_turn(walking, np.concatenate((rested, winded)), steady, turn), ran
    return TurnCounts(window, counts)
