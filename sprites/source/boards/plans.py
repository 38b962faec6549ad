"""The terrain of the bundled maps, a letter a cell."""

from typing import NamedTuple

from .grid import FLAT, POINTY, SQUARE, Grid

CROPS = "cgklq"  # Cabbage, grain, carrots, lettuce, pumpkins: the order of the tile's variants.
LEGEND = {
    ".": "grass",
    ",": "meadow",
    "p": "path",
    "s": "sand",
    "o": "soil",
    "B": "bridge",
    "U": "burrow",
    "t": "tall_grass",
    "h": "heather",
    "W": "woods",
    ":": "scree",
    "f": "ford",
    "x": "brambles",
    "m": "mud",
    "M": "marsh",
    "~": "water",
    "R": "rock",
    "H": "hedge",
    "#": "wall",
    **dict.fromkeys(CROPS, "crops"),
}


class Plan(NamedTuple):
    name: str
    grid: Grid
    picture: str

    @property
    def rows(self) -> list[str]:
        return self.picture.split()


MEADOW = Plan(
    "meadow",
    FLAT,
    """
    WWW..,,..tt~t..WWWW
    WWx.,,....t~t..WWWW
    Wx..U.......~~..WWW
    ..Uss...,....Bpp.xW
    ...sU..,,..pp.~.pp.
    ,U.......pp...~...p
    ,,...t...p....~~.,,
    ....tt..p.pp...~.,,
    .R..t..pp...pp~....
    .....pp.......fp.t.
    .pppp...,,.mM~~.ppp
    p....t..,.MMM~~M...
    ..WWttt...MM~~MM.tt
    .WWWxtt...M~~MMm.tW
    """,
)

HEATH = Plan(
    "heath",
    POINTY,
    """
    WWW..hhh..::RR::.hh
    WW..hhhh..:RRR:...h
    W....hh....:::...U.
    ..,.......h.:...s..
    ......R:..hh...Us..
    hh....::......p...U
    hhh......pppppp....
    .h.pppppp......hh..
    ...p.....~~~..hhh.U
    ppp..hh.~~~~~..h...
    ....hhh.~~~~~s.....
    .t...h..M~~~s...:R.
    tt.....MMM.....::R:
    t..:R...Mm..hh..::.
    ...::......hhhh....
    hh.....xx...hhh..WW
    hhh...tt.....h..WWW
    """,
)

GARDEN = Plan(
    "garden",
    SQUARE,
    """
    WW,###############
    W..#.....pp.....W#
    .,.#.ccc.pp.kkkk.#
    .U...ccc.pp.oooo.#
    ..x#.lll.pp.qqqq.#
    t..#.....pp......#
    pppppppppppppppp,#
    pppppppppppppppp,#
    ...#HH.HHppHH.HHH#
    t,.#.....pp...~~,#
    tt.#.ggg.pp.,~~~.#
    t..#.ggo.pp.,~~~.#
    W.x#W....pp......#
    WW.######pp#######
    """,
)

PLANS = (MEADOW, HEATH, GARDEN)
