"""Small games for tests, on boards drawn as text."""

from functools import cache

import numpy as np
from hypothesis import strategies as st

from game.content.library import Library
from game.core.dice import Dice
from game.core.ground import Board, Terrain
from game.geometry.grid import Grid
from game.geometry.layout import Layout
from game.geometry.raster import Raster
from game.rulesets.animals.rules import Animals
from game.rulesets.animals.schema import AnimalSetup, Options
from tests.rulesets.match import BareMatch

FLAT = Grid("flat")
HEXES = [Grid(shape, even) for shape in ("flat", "pointy") for even in (False, True)]
GRIDS = [*HEXES, Grid("square")]
MARKS = {
    ".": Terrain("grass"),
    "2": Terrain("woods", 2),
    "3": Terrain("mud", 3),
    "5": Terrain("marsh", 5),
    "~": Terrain("water", impassable=True),
    "#": Terrain("rock", impassable=True),
    "R": Terrain("burrow", refuge=True),
}
OPEN = ["." * 13] * 13


@cache
def config():
    return Library(Animals, []).resolved().plain()


def board(rows, grid=FLAT, corner=(0, 0)):
    """A space is off the board."""
    numbers = np.array([[[" ", *MARKS].index(mark) for mark in row] for row in rows], np.uint32)
    return Board(Layout(grid, 32, 32, 16), tuple(MARKS.values()), Raster([(corner, numbers)]))


def marked(marks, rows=OPEN):
    return ["".join(marks.get((x, y), mark) for x, mark in enumerate(row)) for y, row in enumerate(rows)]


def unit(name, at, facing="N", side=None, type="rabbit", **fields):
    """Hazel and Pip are of one side. A rabbit has 4 MP, 3 MA, AGI 2, SPD 2, STR 0 and 10 HP."""
    side = side or ("warren" if name in ("hazel", "pip") else "hunters")
    return (
        config()["types"][type]
        | {"id": name, "type": type, "side": side, "at": at, "facing": facing}
        | fields
    )


HAZEL = unit("hazel", (6, 8))
FAR_FOX = unit("fox", (0, 0), "SE")


class Match(BareMatch):
    def __init__(self, *units, rows=OPEN, grid=FLAT, corner=(0, 0), options=(), seed=0, **fields):
        fields |= {"map": "", "rules": "animals", "units": units or (HAZEL, FAR_FOX)}
        setup = AnimalSetup.model_validate(config() | fields | {"options": dict.fromkeys(options, True)})
        self.rules = Animals(setup, board(rows, grid, corner))
        self.state = self.rules.start(Dice(seed))
        self.events = []

    def ask(self, question, *words, who="hazel", **named):
        return getattr(self.rules, question)(self.state, who, *words, **named)

    def endings(self, who="hazel", **named):
        reach = self.ask("reach", who=who, **named)
        return {(cell, *end): cost for cell in reach.cells for end, cost in reach.ends(cell).items()}

    @property
    def acting(self):
        return next(iter(self.rules.to_act(self.state)), None)


def scatter(rng, size=9, grid=None, phase=None, most=3, **fields):
    """Hazel among four others on mixed ground, with any options and any way of moving."""
    grid = grid or rng.choice(GRIDS)
    phase = phase or rng.choice(["combat", "combat", "pursuit", "exploration"])
    middle = size // 2
    near = [(middle + dx, middle + dy) for dx in range(-2, 3) for dy in range(-2, 3)]
    cells = rng.sample(near, 5)
    rows = ["".join(rng.choices(".235~R ", (30, 6, 3, 2, 4, 1, 1), k=size)) for _ in range(size)]
    units = []
    roles = rng.sample(["fugitive", "pursuer"], 2)
    for number, name in enumerate(["hazel", "pip", "fox", "stoat", "owl"]):
        stats = {"spd_rating": rng.randint(-2, most - 2), "base_move": rng.randint(0, most), "spd_bonus": 0}
        stats |= {"large": rng.random() < 0.3, "role": roles[number > 1]}
        stats |= {"movement": rng.choice(["animal"] * 4 + ["vehicle"]), "ignores_ground": rng.random() < 0.1}
        units.append(unit(name, cells[number], rng.choice(grid.facings), **stats))
    options = [name for name in Options.model_fields if rng.random() < 0.6]
    rows = marked(dict.fromkeys(cells, "."), rows)
    return Match(*units, rows=rows, grid=grid, phase=phase, options=options, **fields)


seeds = st.integers(0, 2**32)
