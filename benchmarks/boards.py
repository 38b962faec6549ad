"""Searches on a board, beside their peers. Each function checks that the answers agree before it times them.

Times are seconds of this process's CPU for one query: the median of several, taken in turn.
"""

import heapq
import statistics
import time
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from typing import Any

import numpy as np

from game.content.catalogue import bundled_scenarios, scenario_card
from game.content.library import Library
from game.content.scenario import load_scenario
from game.core.costs import Cost
from game.core.dice import Dice
from game.core.ground import Board, Terrain
from game.geometry.grid import Cell, Grid
from game.geometry.layout import Layout
from game.geometry.raster import Raster
from game.movement.board.mover import Mover, Pose
from game.movement.board.points import to_points
from game.movement.board.reach import Reach
from game.rulesets.animals.rules import Animals
from game.rulesets.animals.schema import AnimalSetup, Options
from game.rulesets.custom.rules import Custom
from game.rulesets.custom.state import CustomState
from game.session.simulation import take

Times = dict[str, float]
Costs = dict[tuple[Cell, int, str], Cost]

GRID = Grid("flat")
TERRAINS = (Terrain(), Terrain(cost=2), Terrain(cost=3), Terrain(cost=5), Terrain(impassable=True))
SHARES = (0.6, 0.2, 0.1, 0.03, 0.07)
EVERY_OPTION = dict.fromkeys(Options.model_fields, True)


def free_turning(points: int) -> Times:
    """Time reach out of combat on 200x200: `hexside`, and `networkx`, `rustworkx` and `scipy` once built."""
    import networkx
    import rustworkx
    import scipy.sparse

    size = 200
    rules = _rules(size, phase="exploration", base_move=points, spd_bonus=0)
    nodes, source = size * size * 6, _node(size, (size // 2, size // 2), 0)
    edges = list(_edges(rules.ground, size))
    network = networkx.DiGraph()
    network.add_weighted_edges_from(edges)
    rust = rustworkx.PyDiGraph()
    rust.extend_from_weighted_edge_list(edges)
    tails, heads, weights = zip(*edges, strict=True)
    matrix = scipy.sparse.csr_array((weights, np.array([tails, heads], np.int32)), shape=(nodes, nodes))

    class Within(rustworkx.visit.DijkstraVisitor):  # type: ignore[misc]
        """The only way to stop rustworkx at a cost."""

        def __init__(self) -> None:
            self.costs: dict[int, float] = {}

        def discover_vertex(self, node: int, cost: float) -> None:
            if cost > points:
                raise rustworkx.visit.StopSearch
            self.costs[node] = cost

    def rust_stopping() -> dict[int, float]:
        rustworkx.dijkstra_search(rust, [source], float, visitor := Within())
        return visitor.costs

    queries: dict[str, Callable[[], Any]] = {
        "hexside": _query(rules),
        "networkx": lambda: networkx.single_source_dijkstra_path_length(network, source, cutoff=points),
        "rustworkx": lambda: rustworkx.dijkstra_shortest_path_lengths(rust, source, float),
        "stopping": rust_stopping,
        "scipy": lambda: scipy.sparse.csgraph.dijkstra(matrix, indices=source, limit=points),
    }
    ours = {
        _node(size, cell, facing): cost for (cell, facing, _), cost in _costs(queries["hexside"]()).items()
    }
    for peer in list(queries)[1:]:
        answer = queries[peer]()
        pairs = enumerate(answer.tolist()) if peer == "scipy" else answer.items()
        _agree(peer, ours, {source: 0} | {node: cost for node, cost in pairs if cost <= points})
    times = _timed(queries)
    times["rustworkx"] = min(times["rustworkx"], times.pop("stopping"))
    return times


def combat() -> Times:
    """Time reach with 13 MP and every option on: `hexside`, and a plain `heapq` search over the judge."""
    rules = _rules(100, spd_rating=11)
    ours = _query(rules)
    mover = ours().mover
    _agree("heapq", _costs(ours()), _plain_search(mover))
    return _timed({"hexside": ours, "heapq": lambda: _plain_search(mover)})


def board_size() -> Times:
    """Time the same combat query in the middle of a `small` 100x100 board and a `large` 1000x1000 one."""
    small, large = (_query(_rules(size, spd_rating=11)) for size in (100, 1000))
    shifted = {((x + 450, y + 450), *rest): cost for ((x, y), *rest), cost in _costs(small()).items()}
    _agree("the small board", _costs(large()), shifted)
    return _timed({"small": small, "large": large})


def custom_games() -> list[str]:
    """Return the names of the bundled scenarios that use the custom rules."""
    return [name for name, path in bundled_scenarios().items() if scenario_card(path).rules == Custom.name]


def custom_reach(name: str) -> Times:
    """Time the reach of each of a bundled game's types in each of its modes, all together, from the start.

    `hexside` and `heapq` are on its own map. `small` and `large` have that repeated to 100x100 and 1000x1000.
    """
    scenario = load_scenario(bundled_scenarios()[name])
    assert isinstance(scenario.ground, Board)
    boards = {
        "hexside": scenario.ground,
        "small": _repeated(scenario.ground, 100),
        "large": _repeated(scenario.ground, 1000),
    }
    queries = {key: _custom_query(Custom(scenario.setup, board)) for key, board in boards.items()}
    movers = [reach.mover for reach in queries["hexside"]()]
    for mover in movers:
        _agree("heapq", _costs(Reach(mover)), _plain_search(mover))
    for small, large in zip(queries["small"](), queries["large"](), strict=True):
        _agree("the small board", _costs(large), _costs(small))
    return _timed({**queries, "heapq": lambda: [_plain_search(mover) for mover in movers]})


def custom_reach_among_enemies(name: str, round_number: int) -> Times:
    """Time the same reaches once the computer has played up to a round, so that other units are near."""
    rules = load_scenario(bundled_scenarios()[name]).rules
    assert isinstance(rules, Custom)
    state = rules.start(Dice())
    while state.round < round_number and rules.to_act(state):
        state = take(rules, state, rules.choose(state)).state
    query = _custom_query(rules, state)
    movers = [reach.mover for reach in query()]
    for mover in movers:
        _agree("heapq", _costs(Reach(mover)), _plain_search(mover))
    return _timed({"hexside": query, "heapq": lambda: [_plain_search(mover) for mover in movers]})


def _custom_query(rules: Custom, later: CustomState | None = None) -> Callable[[], list[Reach]]:
    state = later or rules.start(Dice())
    one_of_each = {unit.type: unit for unit in state.units if unit.in_play}.values()

    def query() -> list[Reach]:
        reaches = [rules.reach(state, unit.id, mode) for unit in one_of_each for mode in unit.stats.modes]
        for reach in reaches:
            len(reach.cells)
        return reaches

    return query


def _repeated(board: Board, size: int) -> Board:
    """Return a board whose terrain and heights repeat to the right and downwards. Its lines do not."""
    columns, rows = board.bounds
    ys, xs = np.ix_(np.arange(size) % len(rows), np.arange(size) % len(columns))
    cells, elevations = (
        Raster([((columns.start, rows.start), raster.window(columns, rows)[ys, xs])])
        for raster in (board.cells, board.elevations)
    )
    return replace(board, cells=cells, elevations=elevations)


def _rules(size: int, phase: str = "combat", **stats: int) -> Animals:
    """Return a rabbit in the middle of mixed terrain, which is the same around it on a board of any size."""
    ground = np.random.default_rng(1).choice(len(TERRAINS), (1000, 1000), p=SHARES).astype(np.uint32) + 1
    ground[500, 500] = 1
    middle = slice(500 - size // 2, 500 + size // 2)
    board = Board(Layout(GRID, 32, 28, 16), TERRAINS, Raster([((0, 0), ground[middle, middle])]))
    config = Library(Animals, []).resolved().plain()
    unit = {"id": "hazel", "type": "rabbit", "side": "warren", "at": (size // 2, size // 2), "facing": "N"}
    fields = {"map": "", "rules": "animals", "phase": phase, "options": EVERY_OPTION}
    units = [config["types"]["rabbit"] | unit | stats]
    return Animals(AnimalSetup.model_validate(config | fields | {"units": units}), board)


def _query(rules: Animals) -> Callable[[], Reach]:
    """Return what the window does on selecting a unit: from the state to the lit cells and their costs."""
    state = rules.start(Dice())

    def query() -> Reach:
        reach = rules.reach(state, "hazel")
        len(reach.cells)
        return reach

    return query


def _costs(reach: Reach) -> Costs:
    return {(cell, *end): cost for cell in reach.cells for end, cost in reach.ends(cell).items()}


def _node(size: int, cell: Cell, facing: int) -> int:
    return (cell[1] * size + cell[0]) * 6 + facing


def _edges(board: Board, size: int) -> Iterator[tuple[int, int, float]]:
    for cell in ((x, y) for y in range(size) for x in range(size)):
        for facing, ahead in enumerate(GRID.neighbours(cell)):
            node = _node(size, cell, facing)
            yield from ((node, _node(size, cell, GRID.rotated(facing, turn)), 1.0) for turn in (-1, 1))
            if (terrain := board.terrain_at(ahead)) and not terrain.impassable:
                yield node, _node(size, ahead, facing), float(terrain.cost)


def _plain_search(mover: Mover) -> Costs:
    costs: Costs = {}
    queue, done = [(0, mover.start)], set()
    symbols = [kind.symbol for kind in mover.rules.steps]
    while queue:
        spent, pose = heapq.heappop(queue)
        if pose[:3] in done or not mover.rules.worth_searching(pose.state, mover.start.state):
            continue
        done.add(pose[:3])
        if not mover.stop_refusal(pose):
            costs.setdefault((pose.cell, pose.facing, pose.state.kind), to_points(spent, mover.scale))
        for symbol in symbols:
            if isinstance(after := mover.advance(pose, symbol), Pose):
                heapq.heappush(queue, (after.spent, after))
    return costs


def _agree(peer: str, ours: Mapping[Any, object], theirs: Mapping[Any, object]) -> None:
    if ours != theirs:
        raise AssertionError(f"{len(ours.items() ^ theirs.items())} costs differ from those of {peer}")


def _timed(queries: Mapping[str, Callable[[], object]], rounds: int = 7, at_least: float = 0.05) -> Times:
    """Each sample repeats its query for long enough that a coarse clock can measure it."""
    samples: dict[str, list[float]] = {name: [] for name in queries}
    for _ in range(rounds):
        for name, query in queries.items():
            calls, start = 0, time.process_time()
            while (elapsed := time.process_time() - start) < at_least:
                query()
                calls += 1
            samples[name].append(elapsed / calls)
    return {name: statistics.median(times) for name, times in samples.items()}
