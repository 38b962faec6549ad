"""What the kits' maps start with."""

from game.geometry.grid import Cell, Shape
from game.geometry.plane import Point

from .boards import BoardPlan, Marker, along_sides, centres


def _markers(shape: Shape, ford: Cell, *units: tuple[Cell, str]) -> list[Marker]:
    cast = ("Clover", "warren", "rabbit"), ("Yarrow", "warren", "rabbit"), ("Ember", "hunters", "fox")
    markers = [
        Marker("unit", name, centres(shape, cell), {"facing": facing, "side": side, "type": kind})
        for (name, side, kind), (cell, facing) in zip(cast, units, strict=True)
    ]
    return [*markers, Marker("objective", "The ford", centres(shape, ford))]


_HEIGHTS = """
    ..........111..
    .........11211.
    .........12221.
    ..........1111.
    ...............
    ...............
    ...............
    ...............
    ...............
    ...............
    """

HEX = BoardPlan(
    "flat",
    """
    WW..,,.~.....WW
    Wx...,.~~.hh..W
    .U.s....~..hR..
    ...s...~~......
    ..,,.ppf.....t.
    ppppp..~pp..tt.
    ...t...~~.ppppp
    .ttt..M~~......
    W.t..MM~..,,..W
    WW..mM~~M..,.WW
    """,
    _HEIGHTS,
    [("fence", along_sides("flat", (9.5, 7.2), (12.5, 7.2)))],
    _markers("flat", (7, 4), ((2, 3), "SE"), ((1, 6), "NE"), ((13, 4), "SW")),
)

POINTY = BoardPlan(
    "pointy",
    """
    PP.hh..~.....PP
    P..hh..~..::..P
    ..U.....~..:R..
    ..s....~.......
    .,,.pppfp....h.
    pppp...~pp..hh.
    ...t...~~.ppppp
    .ttt..M~~......
    P.t..MM~..hh..P
    PP..mM~~M..h.PP
    """,
    _HEIGHTS,
    [("fence", along_sides("pointy", (9.5, 7.5), (12.5, 7.5)))],
    _markers("pointy", (7, 4), ((3, 3), "SE"), ((1, 6), "NE"), ((12, 4), "SW")),
)

SQUARE = BoardPlan(
    "square",
    """
    WW.,,..~.....WW
    W.U.,.~~.......
    ...s..~.....R..
    ..ssx.~~.......
    .......~~......
    pppppppffpp....
    .tt....~~..pppp
    .ttt..M~.......
    W.t..M~~..ccc.H
    WW..m~~M..coo.H
    """,
    _HEIGHTS,
    [
        ("wall", along_sides("square", (9.5, 9.5), (9.5, 7.5), (11.5, 7.5))),
        ("door", along_sides("square", (11.5, 7.5), (12.5, 7.5))),
        ("wall", along_sides("square", (12.5, 7.5), (13.5, 7.5), (13.5, 9.5))),
    ],
    _markers("square", (7, 5), ((2, 3), "SE"), ((1, 5), "E"), ((14, 4), "W")),
)

TABLE_LINES: list[tuple[str, str, list[Point]]] = [
    ("road", "Lane", [(-2, 31), (16, 30), (32, 27), (48, 29), (62, 25), (82, 23)]),
    ("road", "North lane", [(25, -2), (26, 12), (27, 27.5)]),
    ("path", "Footpath", [(47, 31), (48, 40), (53, 47), (54, 58)]),
    ("stream", "Brook", [(82, 36), (73, 40), (70, 47), (63, 51), (62, 58)]),
    ("hedge", "Field hedge", [(14, 51), (13.5, 34.5), (29, 32)]),
    ("hedge", "Lane hedge", [(21, 0), (22, 12), (22.6, 23)]),
    ("tall_hedge", "Tall hedge", [(68, 20.3), (80, 19)]),
    ("wall", "Yard wall", [(51, 42), (58, 42), (58, 31)]),
    ("fence", "Paddock fence", [(30, 4), (45, 3.5)]),
    ("wire", "Wire", [(66, 29), (65, 39)]),
]
TABLE_AREAS: list[tuple[str, str, list[Point]]] = [
    ("field", "Wheat field", [(16, 36.5), (31.5, 34.3), (33, 53), (16.5, 53)]),
    ("ploughland", "Ploughland", [(2, 2), (18.5, 2), (19.5, 13.5), (2, 14)]),
    ("wood", "Wood", [(51, 4), (60, 2), (66, 8), (63, 17), (54, 18), (49, 11)]),
    ("orchard", "Orchard", [(68, 2), (79, 2), (79, 16), (68, 17)]),
    ("yard", "Farmyard", [(31, 16), (45, 16), (45, 25), (31, 23.5)]),
    ("barn", "Barn", [(32, 9), (43, 9), (43, 15.5), (32, 15.5)]),
    ("building", "Cottage", [(36, 37), (46, 36), (46.6, 42.3), (36.6, 43.3)]),
]
TABLE_UNITS: list[tuple[str, str, str, Point]] = [
    ("Able", "allies", "rifle_squad", (6, 20)),
    ("Baker", "allies", "machine_gun_team", (6, 38)),
    ("Anton", "axis", "axis_rifle_squad", (75, 33)),
    ("Berta", "axis", "axis_machine_gun_team", (74, 24)),
]
"""Centimetres on the table, as are the lines and areas, each of which starts with its class and name."""
