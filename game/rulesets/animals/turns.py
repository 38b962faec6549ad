"""How many turns an animal needs to get to each cell."""

from collections.abc import Iterator, Mapping

import numpy as np
from numpy.typing import NDArray

from game.geometry.grid import Cell
from game.rulesets.animals.arena import Arena
from game.rulesets.animals.manner import Memory
from game.rulesets.animals.mover import Footing
from game.rulesets.animals.schema import NORMAL
from game.rulesets.animals.search.distances import island
from game.rulesets.animals.search.flood import Flood, distinct
from game.rulesets.animals.search.prices import step_prices
from game.rulesets.animals.search.table import table_for
from game.rulesets.animals.search.window import Indices, Window
from game.rulesets.animals.state import Animal, AnimalState


class Turns(Mapping[Cell, int]):
    """The fewest turns after which the animal can stand in each cell: 0 for its own, absent if never."""

    def __init__(self, window: Window, counts: NDArray[np.int32]) -> None:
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
        """The counts of many cells at once, indexed `[row, column]`, with -1 for those that are absent."""
        window = self._window
        ys, xs = np.mgrid[rows.start : rows.stop, columns.start : columns.stop]
        inside = (window.columns.start <= xs) & (xs < window.columns.stop)
        inside &= (window.rows.start <= ys) & (ys < window.rows.stop)
        return np.asarray(self._counts.take(window.index(xs, ys) * inside))


def count_turns(
    arena: Arena, state: AnimalState, animal: Animal, speed: str | None, limit: int | None
) -> Turns:
    """From a fresh turn, with no other animal about. A speed that winds alternates with the normal one."""
    board, role = arena.board, state.role_of(animal)
    speed = arena.speed_named(state, animal, speed or NORMAL)
    winds = state.phase != "combat" and arena.speeds(state, animal)[speed].winds
    manner = arena.manner(state, animal, attacked=False)
    table = table_for(manner, Memory(), len(arena.grid.facings))
    burst = arena.budget(state, animal, speed)
    steady = arena.budget(state, animal) if winds else burst

    window = island(board, animal.at)
    if limit is not None:
        near = Window.around(board, [animal.at], limit * manner.stride(max(steady, burst)))
        window = min(window, near, key=lambda it: it.size)
    prices = step_prices(window, Footing.of(board, animal.stats, role))
    leaves = np.array([False, *(role == "fugitive" and it.refuge for it in board.terrains)]).take(
        window.numbers
    )
    counts = np.full(window.size, -1, np.int32)
    counts[window.index(*animal.at)] = 0

    outdone = np.array(table.outdone, np.intp)[:, None] * table.facings * window.size

    def take_turn(flood: Flood, starts: Indices, points: int, turn: int) -> Indices:
        """The poses in which moves end, as nodes to start from.

        The flood is kept from turn to turn, so it goes over old ground only with more points than before.
        """
        starts = distinct(starts[flood.depths.take(starts) <= points])
        flood.depths[starts + outdone] = points + 1
        nodes = np.concatenate([starts[:0], *flood.spread(starts, points)])
        cells = nodes % window.size
        counts[cells[counts.take(cells) < 0]] = turn
        return np.asarray(nodes[~leaves.take(cells)] % (table.facings * window.size))

    walking = Flood(table, window, prices)
    running = Flood(table, window, prices) if winds else None
    start = np.array([animal.facing * window.size + window.index(*animal.at)])
    rested, winded = (start[:0], start) if animal.winded else (start, start[:0])
    turn = 0
    while (len(rested) or len(winded)) and (limit is None or turn < limit):
        turn += 1
        ran = take_turn(running, rested, burst, turn) if running else start[:0]
        rested, winded = take_turn(walking, np.concatenate((rested, winded)), steady, turn), ran
    return Turns(window, counts)
