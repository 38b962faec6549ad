"""Everywhere that a move can end, and a cheapest move to each."""

import heapq
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import reduce
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.core.costs import Cost
from game.core.events import Refusal
from game.geometry.grid import Cell
from game.movement.board.lazy import lazy
from game.movement.board.mover import Mover, Pose
from game.movement.board.points import points_number, to_points
from game.movement.board.search.dijkstra import dijkstra
from game.movement.board.search.frontier import frontier
from game.movement.board.search.graph import Labels, MoveGraph
from game.movement.board.search.sweep import sweep
from game.movement.board.window import Indices

_FEW_LINKS = 72
_LARGEST_SWEEP = 100_000
_FEW_STEPS = 14


def quickest_search(graph: MoveGraph, steps: int) -> Callable[[MoveGraph, int, int], Labels]:
    """Return the search to use for a move that can pay for about so many steps. The bounds were measured."""
    if steps <= _FEW_STEPS:
        return dijkstra
    return sweep if graph.table.link_count <= _FEW_LINKS and graph.window.size <= _LARGEST_SWEEP else frontier


class Ending(NamedTuple):
    cell: Cell
    facing: int
    kind: str
    cost: Cost


class Reach:
    """The moves that begin with a prefix. Costs and moves include it, and a refused prefix reaches nothing.

    The search finds costs only. A move is traced back through the judge when it is asked for.
    """

    def __init__(self, mover: Mover, prefix: str = "") -> None:
        self.mover, self.prefix, self.budget, self.window = mover, prefix, mover.budget, mover.window
        self._full = mover.ticks + 1
        self._poses = poses = mover.poses(prefix) if prefix else [mover.start]
        start = mover.start if isinstance(poses, Refusal) else poses[-1]
        self._table = table = mover.table(start.state)
        plane = table.numbers[start.state] * table.facings + start.facing
        self._start = plane * self.window.size + self.window.index(*start.cell)
        if mover.held or isinstance(poses, Refusal):
            self._labels: Labels = np.zeros(table.planes * self.window.size, np.int32)
            self._labels[self._start] = self._full if mover.on_board and not prefix else 0
        else:
            graph = MoveGraph(table, self.window, mover.array.prices(table.pricings))
            search = quickest_search(graph, mover.max_steps - mover.rules.free_steps)
            self._labels = search(graph, self._start, self._full - start.spent)

    @lazy
    def _drawn(self) -> frozenset[str]:
        """The ids of those whose attacks the prefix draws."""
        return frozenset(() if isinstance(self._poses, Refusal) else self.mover.provoked(self._poses))

    @lazy
    def stops(self) -> dict[str, Labels]:
        """By kind, facing and the window's index: 1 + the ticks left on stopping there, or else 0."""
        return self.best_labels(self._table.facings)

    def best_labels(self, facings: int) -> dict[str, Labels]:
        """Return `stops`, or with 1 for `facings`, the best of its facings."""
        window, table = self.window, self._table
        no_stopping = self.mover.no_stopping(window) if self.mover.stop_rules else None
        apart = facings if no_stopping is None else max(facings, len(no_stopping))
        by_state = self._labels.reshape(len(table.states), -1, window.size)
        best = {}
        for kind, states in table.endings.items():
            labels = np.maximum.reduce(by_state[states].reshape(-1, apart, window.size), initial=0)
            if no_stopping is not None:
                np.copyto(labels, 0, where=no_stopping)
            best[kind] = labels if apart == facings else np.maximum.reduce(labels, keepdims=True)
        return best

    @lazy
    def cells(self) -> "ReachedCells":
        """Each cell where a move can end, with the lowest cost of each kind of move that does."""
        return ReachedCells(self)

    def cost(self, label: int) -> Cost:
        """Return the cost of a move that ends with this entry in `stops`."""
        return to_points(self._full - label, self.mover.scale)

    def ends(self, cell: Cell) -> dict[tuple[int, str], Cost]:
        """Return the lowest cost of each facing and kind of move that ends in a cell."""
        if cell not in self.window:
            return {}
        index = self.window.index(*cell)
        return {
            (facing, kind): self.cost(label)
            for kind, labels in self.stops.items()
            for facing, label in enumerate(labels[:, index].tolist())
            if label
        }

    def move(self, cell: Cell, facing: int, kind: str) -> str:
        """Return a cheapest move to one of `ends`, and of those one that draws the fewest attacks."""
        if (facing, kind) not in self.ends(cell):
            raise KeyError((cell, facing, kind))
        return self._trace(self._nodes(cell, [facing], kind), {}, cell)

    def moves(self) -> Iterator[tuple[Ending, str]]:
        """Yield every ending, cheapest first, with its move."""
        known: dict[int, str] = {}
        endings = [Ending(cell, *end, cost) for cell in self.cells for end, cost in self.ends(cell).items()]
        for ending in sorted(endings, key=lambda ending: ending.cost):
            nodes = self._nodes(ending.cell, [ending.facing], ending.kind)
            yield ending, self._trace(nodes, {} if self.mover.watchers else known)

    def through(self, cell: Cell) -> str | None:
        """Return a cheapest move to a waypoint, where it need not be able to stop. A walk if there is one."""
        if cell in self.window and (cell in self.cells or not self.mover.is_trap(cell)):
            for kind in self._table.kinds:
                if nodes := self._nodes(cell, range(self._table.facings), kind, finished=False):
                    return self._trace(nodes, {}, cell)
        return None

    def report(self) -> dict[str, object]:
        """Return the answer of `reach --json`."""
        mover, names = self.mover, self.mover.board.grid.facings
        poses = [
            {
                "cell": list(cell),
                "facing": names[facing] if mover.faces else None,
                "kind": kind,
                "cost": points_number(cost),
                "move": move,
            }
            for (cell, facing, kind, cost), move in self.moves()
        ]
        report: dict[str, object] = {"budget": points_number(self.budget), "poses": poses}
        if mover.held:
            report["refused"] = {"rule": mover.held.rule, "text": mover.held.text}
        return report

    def _nodes(self, cell: Cell, facings: Iterable[int], kind: str, finished: bool = True) -> list[int]:
        """Return the cheapest nodes of this description."""
        table, index, size = self._table, self.window.index(*cell), self.window.size
        states = [state for state in table.kinds[kind] if table.may_end[state] or not finished]
        nodes = [(state * table.facings + way) * size + index for way in facings for state in states]
        labels = self._labels.take(nodes).tolist()
        best = max(*labels, 1)
        return [node for node, label in zip(nodes, labels, strict=True) if label == best]

    def _trace(self, ends: list[int], known: dict[int, str], goal: Cell | None = None) -> str:
        """Work back to the start along symbols that waste no point. `known` gathers moves already traced.

        A unit with no facing zigzags for free, so given the `goal`, it keeps near the straight line to it.
        """
        rules, watchers = self.mover.rules, self.mover.watchers
        known[self._start] = self.prefix
        queue: list[tuple[int, int, float, int, int, tuple[str, ...], frozenset[str], int]]
        queue = [(0, 0, 0, 0, node, (), self._drawn, node) for node in sorted(ends)]
        seen = set()
        while True:
            *_, node, rest, drawn, end = heapq.heappop(queue)
            if node in known:
                return known.setdefault(end, rules.extend(known[node], rules.join(rest)))
            if (node, drawn) not in seen:
                seen.add((node, drawn))
                for symbol, before, pose in self._ways_into(node):
                    more = drawn.union(
                        watchers.get(pose.cell, ()) if rules.step_kind(symbol).rotation else ()
                    )
                    drift = self._drift(pose.cell, goal) if goal and not self.mover.faces else 0
                    rank = len(more) - len(self._drawn), pose.spent, drift, len(rest) + 1
                    heapq.heappush(queue, (*rank, before, (symbol, *rest), more, end))

    def _drift(self, cell: Cell, goal: Cell) -> float:
        """Return how far a cell is from the straight line between the start and a goal, times its length."""
        start = self.window.cell(self._start % self.window.size)
        (x0, y0), (x1, y1), (x, y) = map(self.mover.board.layout.centre, (start, goal, cell))
        return abs((x1 - x0) * (y - y0) - (y1 - y0) * (x - x0))

    def _ways_into(self, node: int) -> Iterator[tuple[str, int, Pose]]:
        """Yield each last symbol of a cheapest move to a node, with the node and the pose before it."""
        window, table = self.window, self._table
        plane, index = divmod(node, window.size)
        label = self._labels.item(node)
        for symbol, earlier, direction in table.sources[plane]:
            origin = index if direction is None else index - window.offsets[direction]
            before = earlier * window.size + origin
            if (label_before := self._labels.item(before)) >= label:
                state, facing = divmod(earlier, table.facings)
                pose = Pose(window.cell(origin), facing, table.states[state], self._full - label_before)
                after = self.mover.advance(pose, symbol)
                if (
                    isinstance(after, Pose)
                    and after.spent == self._full - label
                    and table.numbers.get(after.state) == plane // table.facings
                ):
                    yield symbol, before, pose


class ReachedCells(Mapping[Cell, dict[str, Cost]]):
    """A mapping that reads the search's arrays as needed, because a large budget reaches a million cells."""

    def __init__(self, reach: Reach) -> None:
        self._window, self._full, self._scale = reach.window, reach.mover.ticks + 1, reach.mover.scale
        self._labels = reach.best_labels(1)
        self.indices: Indices = reduce(np.maximum, self._labels.values()).ravel().nonzero()[0]

    def arrays(self) -> tuple[Indices, Indices, NDArray[np.intp]]:
        """Return the column, the row and the lowest cost of each cell, rounded up to whole points."""
        labels = np.maximum.reduce([labels.take(self.indices) for labels in self._labels.values()])
        return *self._window.cell(self.indices), -((labels.astype(np.intp) - self._full) // self._scale)

    def __getitem__(self, cell: Cell) -> dict[str, Cost]:
        if cell in self._window:
            index = self._window.index(*cell)
            labels = {kind: it.item(index) for kind, it in self._labels.items()}
            if costs := {kind: to_points(self._full - it, self._scale) for kind, it in labels.items() if it}:
                return costs
        raise KeyError(cell)

    def __iter__(self) -> Iterator[Cell]:
        return iter(self._window.cells(self.indices))

    def __len__(self) -> int:
        return len(self.indices)
