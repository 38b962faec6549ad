"""Everywhere that a move can end, and a cheapest move to each."""

import heapq
from collections import deque
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from typing import NamedTuple

import numpy as np

from game.core.events import Refusal
from game.geometry.grid import Cell
from game.rulesets.animals.manner import ROTATIONS, Kind
from game.rulesets.animals.mover import Mover, Pose
from game.rulesets.animals.search import bits
from game.rulesets.animals.search.flood import Flood
from game.rulesets.animals.search.prices import Points, step_prices
from game.rulesets.animals.search.table import table_for
from game.rulesets.animals.search.window import Indices, Window


class Ending(NamedTuple):
    cell: Cell
    facing: int
    kind: Kind
    cost: int


class Reach:
    """The moves that begin with a prefix. Costs and moves include it, and a refused prefix reaches nothing.

    The search finds costs only. A move is traced back when it is asked for.
    """

    def __init__(self, mover: Mover, prefix: str = "") -> None:
        self.mover, self.prefix, self.budget = mover, prefix, mover.budget
        poses = mover.poses(prefix)
        start = Pose(mover.animal.at, mover.animal.facing) if isinstance(poses, Refusal) else poses[-1]
        board = mover.footing.board
        self._table = table = table_for(mover.manner, start.memory, len(board.grid.facings))
        self.window = window = Window.around(board, [start.cell], 0 if mover.held else mover.stride)
        self._start = start.facing * window.size + window.index(*start.cell)
        self._drawn = frozenset(() if isinstance(poses, Refusal) else mover.provoked(poses))
        if mover.held or isinstance(poses, Refusal):
            self._depths: Points = np.zeros(table.layers * window.size, np.int16)
            self._depths[self._start] = self.budget + 1 if mover.animal.in_play and not prefix else 0
        elif table.turns_freely and window.size <= bits.LARGEST_WINDOW:
            self._depths = self._search_turning_freely(start)
        else:
            flood = Flood(table, window, step_prices(window, mover.footing, mover.no_passing))
            deque(flood.spread(np.array([self._start]), self.budget - start.spent), maxlen=0)
            self._depths = flood.depths

    def _search_turning_freely(self, start: Pose) -> Points:
        """The rule function takes each first step, which may be a guaranteed one, and bits do the rest."""
        mover, window, table, full = self.mover, self.window, self._table, self.budget + 1
        spins = [start]
        for letter in ROTATIONS:
            pose: Pose | Refusal = start
            for _ in range(table.facings // 2):
                if isinstance(pose, Pose) and isinstance(pose := mover.advance(pose, letter), Pose):
                    spins.append(pose)
        steps = [step for spin in spins if isinstance(step := mover.advance(spin, "F"), Pose)]
        starts = steps if len(table.memories) > 1 else [start]
        depths = np.zeros((len(table.memories), table.facings, window.size), np.int16)
        for spin in spins:
            depths[0, spin.facing, window.index(*spin.cell)] = full - spin.spent
        depths[-1] = bits.spread(
            window,
            step_prices(window, mover.footing, mover.no_passing),
            mover.manner.rotation_cost,
            ((full - pose.spent, pose.facing, window.index(*pose.cell)) for pose in starts),
        )
        return depths.ravel()

    @cached_property
    def depths(self) -> dict[Kind, Points]:
        """By kind, facing and the window's cell: 1 + the points left on stopping there, or 0 if it cannot."""
        layers = self._depths.reshape(len(self._table.memories), self._table.facings, -1)
        taken = [self.window.index(*cell) for cell in self.mover.no_stopping if cell in self.window]
        depths = {}
        for kind, (first, *others) in self._table.kinds.items():
            depths[kind] = best = layers[first].copy()
            for memory in others:
                np.maximum(best, layers[memory], out=best)
            best[:, taken] = 0
        return depths

    @cached_property
    def cells(self) -> "Cells":
        """Each cell where it can stop, with the lowest cost of each kind of move that does."""
        return Cells(self)

    def ends(self, cell: Cell) -> dict[tuple[int, Kind], int]:
        """The lowest cost of each facing and kind of move that ends in a cell."""
        if cell not in self.window:
            return {}
        index = self.window.index(*cell)
        return {
            (facing, kind): self.budget + 1 - depth
            for kind, depths in self.depths.items()
            for facing, depth in enumerate(depths[:, index].tolist())
            if depth
        }

    def move(self, cell: Cell, facing: int, kind: Kind) -> str:
        """A cheapest move to one of `ends`, and of those one that draws the fewest attacks."""
        if (facing, kind) not in self.ends(cell):
            raise KeyError((cell, facing, kind))
        return self._trace(self._nodes(cell, [facing], kind), {})

    def moves(self) -> Iterator[tuple[Ending, str]]:
        """Every ending, cheapest first, with its move."""
        known: dict[int, str] = {}
        endings = [Ending(cell, *end, cost) for cell in self.cells for end, cost in self.ends(cell).items()]
        for ending in sorted(endings, key=lambda ending: ending.cost):
            nodes = self._nodes(ending.cell, [ending.facing], ending.kind)
            yield ending, self._trace(nodes, {} if self.mover.watchers else known)

    def through(self, cell: Cell) -> str | None:
        """A cheapest move to a waypoint, where it need not be able to stop. A walk if there is one."""
        if cell in self.window and not (cell in self.mover.no_passing and self.mover.stop(cell)):
            for kind in self._table.kinds:
                if nodes := self._nodes(cell, range(self._table.facings), kind):
                    return self._trace(nodes, {})
        return None

    def _nodes(self, cell: Cell, facings: Iterable[int], kind: Kind) -> list[int]:
        """The cheapest nodes of this description."""
        index, count, size = self.window.index(*cell), self._table.facings, self.window.size
        nodes = [
            (memory * count + way) * size + index for way in facings for memory in self._table.kinds[kind]
        ]
        depths = self._depths.take(nodes).tolist()
        best = max(*depths, 1)
        return [node for node, depth in zip(nodes, depths, strict=True) if depth == best]

    def _trace(self, ends: list[int], known: dict[int, str]) -> str:
        """Works back to the start along letters that waste no point. `known` gathers moves already traced."""
        known[self._start] = self.prefix
        queue = [(0, 0, 0, node, "", self._drawn, node) for node in sorted(ends)]
        seen = set()
        while True:
            *_, node, rest, drawn, end = heapq.heappop(queue)
            if node in known:
                return known.setdefault(end, known[node] + rest)
            if (node, drawn) not in seen:
                seen.add((node, drawn))
                for letter, before, pose in self._ways_into(node):
                    more = drawn.union(self.mover.watchers.get(pose.cell, ()) if letter in ROTATIONS else ())
                    rank = len(more) - len(self._drawn), pose.spent, len(rest) + 1
                    heapq.heappush(queue, (*rank, before, letter + rest, more, end))

    def _ways_into(self, node: int) -> Iterator[tuple[str, int, Pose]]:
        """Each last letter of a cheapest move to a node, with the node and the pose before it."""
        window, table, full = self.window, self._table, self.budget + 1
        layer, index = divmod(node, window.size)
        spent = full - self._depths.item(node)
        for letter, earlier, way in table.sources[layer]:
            origin = index if way is None else index - window.offsets[way]
            before = earlier * window.size + origin
            if depth := self._depths.item(before):
                memory, facing = divmod(earlier, table.facings)
                pose = Pose(window.place(origin), facing, full - depth, table.memories[memory])
                after = self.mover.advance(pose, letter)
                if isinstance(after, Pose) and after.spent == spent:
                    yield letter, before, pose


class Cells(Mapping[Cell, dict[Kind, int]]):
    """Read from the search's arrays as needed, because a large budget reaches a million cells."""

    def __init__(self, reach: Reach) -> None:
        self._window, self._full = reach.window, reach.budget + 1
        self._depths = {kind: depths.max(axis=0) for kind, depths in reach.depths.items()}
        self.indices: Indices = np.flatnonzero(np.maximum.reduce(list(self._depths.values())))

    def arrays(self) -> tuple[Indices, Indices, Points]:
        """The column, row and lowest cost of each."""
        depths = np.maximum.reduce([depths.take(self.indices) for depths in self._depths.values()])
        return *self._window.place(self.indices), self._full - depths

    def __getitem__(self, cell: Cell) -> dict[Kind, int]:
        if cell in self._window:
            index = self._window.index(*cell)
            if costs := {kind: self._full - it.item(index) for kind, it in self._depths.items() if it[index]}:
                return costs
        raise KeyError(cell)

    def __iter__(self) -> Iterator[Cell]:
        return iter(self._window.cells(self.indices))

    def __len__(self) -> int:
        return len(self.indices)
