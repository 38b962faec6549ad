"""Small custom games for tests, on boards drawn as text."""

from functools import cache

import numpy as np

from game.content.library import Library
from game.core.dice import Dice
from game.core.edges import EdgeKind, EdgeLine
from game.core.events import Refusal
from game.core.ground import Board, Terrain
from game.geometry.grid import Grid
from game.geometry.layout import Layout
from game.geometry.raster import Raster
from game.rulesets.custom.rules import Custom
from game.rulesets.custom.schema import CustomSetup
from tests.lines import DOOR, FLAT, GRIDS, RIVER, ROAD, WALL
from tests.rulesets.match import BareMatch

CLIFF = EdgeKind("cliff", impassable=True)
MARKS = {
    ".": Terrain("grass"),
    "w": Terrain("woods", 2, blocks_sight=True),
    "m": Terrain("marsh", 5),
    "~": Terrain("water", impassable=True),
}
OPEN = ["." * 9] * 11
GUN = {"range": 3, "arc": "ahead", "roll": "2d6", "needs": 8, "damage": "1d6+1"}


@cache
def config():
    return Library(Custom, []).resolved().plain()


def marked(marks, rows=OPEN):
    return ["".join(marks.get((x, y), mark) for x, mark in enumerate(row)) for y, row in enumerate(rows)]


def board(rows=OPEN, grid=FLAT, lines=(), heights=None):
    """A space is off the board. Each line is a kind and cells: a road joins them, an edge parts two."""
    numbers = np.array([[[" ", *MARKS].index(mark) for mark in row] for row in rows], np.uint32)
    plain = Board(Layout(grid, 32, 32, 16), tuple(MARKS.values()), Raster([((0, 0), numbers)]))
    drawn = []
    for number, (kind, *cells) in enumerate(lines, 1):
        points = [complex(*plain.pixel(cell)) for cell in cells]
        if not kind.along:
            middle, across = sum(points) / 2, (points[1] - points[0]) * 0.1j
            points = [middle - across, middle + across]
        drawn.append(EdgeLine(number, "", kind, tuple((point.real, point.imag) for point in points)))
    return plain.with_elevation(heights or {}).with_lines(drawn)


def unit(name, at, facing="N", **fields):
    """Units from `a` to `m` are blue, and the rest red."""
    side = "blue" if name < "n" else "red"
    stats = {"modes": ["walk"], "counters": {"armour": 9}, "attacks": ["gun"]}
    facing = facing if fields.get("faces", True) else ""
    return stats | {"id": name, "type": "piece", "side": side, "at": at, "facing": facing} | fields


A, FAR_Z = unit("a", (4, 8)), unit("z", (0, 0), "SE")


class Match(BareMatch):
    """Unless they are given, `a` is at 4,8 facing north, with the mode `walk` of 4 points."""

    def __init__(self, *units, ground=None, modes=None, game=None, gun=None, setup=None, **walk):
        fields = {
            "map": "",
            "rules": "custom",
            "game": game or {},
            "modes": {"walk": {"points": 4} | walk} | (modes or {}),
            "attacks": {"gun": gun or GUN},
            "types": {"piece": {"modes": ["walk"]}},
            "units": units or (A, FAR_Z),
        }
        self.rules = Custom(CustomSetup.model_validate(config() | fields | (setup or {})), ground or board())
        self.errors = [flaw.text for flaw in self.rules.flaws() if flaw.severity == "error"]
        self.state = None if self.errors else self.rules.start(Dice())
        self.events = []

    def ask(self, question, *words, who="a", **named):
        return getattr(self.rules, question)(self.state, who, *words, **named)

    def cost(self, move):
        """What a move of `a` costs, or the id of the rule that refuses it."""
        walk = self.ask("preview", move)
        return walk.rule if isinstance(walk, Refusal) else walk.cost

    def endings(self, **named):
        reach = self.ask("reach", **named)
        return {(cell, way): cost for cell in reach.cells for (way, _), cost in reach.ends(cell).items()}

    @property
    def to_act(self):
        return "".join(self.rules.to_act(self.state))


KNOBS = {
    "steps": [
        {"ahead": {}, "behind": {"extra": 1}},
        {"ahead": {}, "ahead_side": {"turns": True}, "side": {"extra": "1/3"}},
        {"ahead_side": {"extra": 0.5}, "behind_side": {"extra": 1, "turns": True}},
    ],
    "rotation_cost": [0, 0.5, 2],
    "straight": [1, 2],
    "max_rotations": [0, 1, 2],
    "min_steps": [1, 2],
    "turns_when_stuck": [True],
    "headings": [{"NE": "impassable", "SW": 1}, {"SE": 0.5}],
    "terrain": [{"woods": "impassable"}, {"water": 2, "marsh": 1.5}],
    "edges": [{"road": 0.5}, {"road": "impassable", "wall": 1, "river": "impassable"}],
    "stop_in": [["woods"]],
    "climb": [{"up": 1}, {"down": 0.5, "most": 1}],
    "diagonal": [[0, 1], [0.5], []],
    "cut_corners": [False],
    "zones": [{"stop": True}, {"enter": 1, "leave": 0.5}, {"between": False}, {"leave": "impassable"}],
    "first_step": [True],
}


def scatter(rng, most=4):
    """`a` among four others, on ground of every sort, under random knobs."""
    grid: Grid = rng.choice(GRIDS)
    near = [(x, y) for x in range(2, 7) for y in range(2, 7)]
    while True:
        cells = rng.sample(near, 5)
        rows = ["".join(rng.choices(".wm~ ", (40, 6, 2, 3, 1), k=9)) for _ in range(9)]
        kinds = rng.choices([WALL, DOOR, RIVER, CLIFF, ROAD, ROAD], k=14)
        starts = rng.choices([*near, cells[0], cells[0]], k=14)
        lines = [(kind, at, rng.choice(grid.neighbours(at))) for kind, at in zip(kinds, starts, strict=True)]
        heights = {cell: rng.randint(1, 2) for cell in rng.sample(near, 6)}
        shapes = [{}, {}, {"faces": False}, {"length": rng.randint(2, 3)}]
        shapes += [{"size": 2}] if grid.shape == "square" else []
        units = [
            unit(name, at, rng.choice(grid.facings), zone=rng.random() < 0.7, **rng.choice(shapes))
            for name, at in zip("abcyz", cells, strict=True)
        ]
        knobs = {name: rng.choice(values) for name, values in KNOBS.items() if rng.random() < 0.3}
        match = Match(
            *units,
            ground=board(marked(dict.fromkeys(cells, "."), rows), grid, lines, heights),
            game={"stacking": rng.randint(1, 2), "order": rng.choice(["listed", "alternating", "side"])},
            points=rng.randint(1, most),
            flies=rng.random() < 0.12,
            **knobs,
        )
        if not match.errors:
            return match
