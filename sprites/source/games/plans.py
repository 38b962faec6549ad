"""The terrain, heights and lines of each custom game's map."""

from game.geometry.plane import Point

from ..kits.boards import BoardPlan, along_sides, centres

RIDGES = BoardPlan(
    "flat",
    """
    PP..hh...~....h..PP
    P....h...~~..hh...P
    ....::....~..::....
    ....:.....f...:.PP.
    .PP......~~.....P..
    .PP......~.........
    ......,..f..,......
    .........~......PP.
    ..P.....~~......PP.
    .PP.:...f.....:....
    ....::..~....::....
    P...hh.M~~...h....P
    PP..h.MM~~...hh..PP
    """,
    """
    ....11.............
    ...1221......11....
    ...12321....1221...
    ....1221....1231...
    .....11......111...
    ...................
    ...................
    ...................
    ...111......11.....
    ...1321....1221....
    ...1221....12321...
    ....11......1221...
    .............11....
    """,
    [("road", centres("flat", (0, 6), (4, 6), (6, 6), (8, 6))), ("road", centres("flat", (10, 6), (18, 6)))],
)

ARENA = BoardPlan(
    "pointy",
    """
    ____#######____
    __##ssssss##___
    __#sssssssrs#__
    _#sssIssIsss#__
    _#sssssssssss#_
    #sssssOOsssss#_
    _#sssssssssss#_
    _#sssIssIsss#__
    __#srsssssss#__
    __##ssssss##___
    ____#######____
    """,
)

CROSSING = BoardPlan(
    "flat",
    """
    WWW..cc......WW...PPP..
    WW..ccc.......W....PP..
    .......,.....T.......cc
    ..T.....W...TT......ccc
    .......WW........T.....
    cc....WWW.....MM.......
    ccc.....,.....MMM..WW..
    ......T........M..WWW..
    ......T............W...
    ..WW......M....T.....T.
    .WWW.....MM...TT.......
    ..W...cc..M.......cc...
    .....ccc.......W..ccc..
    ...........,..WWW......
    """,
    lines=[
        ("river", along_sides("flat", (10.5, -0.7), (10.5, 4), (11.5, 7), (12.5, 9), (12.5, 13.7))),
        ("stream", along_sides("flat", (16.5, 6.5), (14.5, 7.7), (12.4, 8), (11.6, 8))),
        ("road", centres("flat", (0, 3), (2, 3), (5, 1), (7, 2), (9, 2), (12, 3), (15, 3), (17, 4), (22, 4))),
        ("road", centres("flat", (0, 8), (4, 8), (6, 8), (9, 9), (11, 9), (14, 10), (17, 9), (22, 9))),
        ("road", centres("flat", (2, 3), (4, 6), (6, 7), (6, 8))),
        ("road", centres("flat", (17, 4), (17, 9))),
    ],
)


def _walls(kind: str, *corners: Point) -> tuple[str, list[Point]]:
    """A line through the top left corners of some squares."""
    return kind, along_sides("square", *((x - 0.5, y - 0.5) for x, y in corners))


VAULT = BoardPlan(
    "square",
    """
    XXXXXXXXXXXXXXXXXXXXX
    X____XXX______XXXXXXX
    X________r____X_____X
    X________I__I_______X
    X____XX_____________X
    XX__XXX__r_O__X_____X
    XX__XXX____O__X__I__X
    X_____r__I__I_X_____X
    X______________r____X
    X_~~__XX______X_____X
    X_~~__XXXX__XXX__XXXX
    X____rXXXX_______rXXX
    XXXXXXXXXXXXXXXXXXXXX
    """,
    lines=[
        _walls("wall", (5, 2), (5, 3)),
        _walls("door", (5, 3), (5, 4)),
        _walls("door", (15, 8), (15, 9)),
        _walls("wall", (10, 10), (11, 10)),
        _walls("door", (11, 10), (12, 10)),
        _walls("wall", (18, 7), (18, 8)),
        _walls("door", (18, 8), (18, 9)),
        _walls("wall", (18, 9), (18, 10)),
        _walls("wall", (18, 7), (20, 7)),
    ],
)

SOUND = BoardPlan(
    "flat",
    """
    =======-..W.-==========
    ========-..--==========
    =========--============
    =======================
    ===============--======
    ======-=======-R-======
    =====-.-=======-=======
    =====-.W-==============
    ======--===============
    =======================
    =======================
    ============--=========
    ===========-...--======
    ==========-.WW.T.-=====
    """,
)

PLANS = {"ridges": RIDGES, "arena": ARENA, "crossing": CROSSING, "vault": VAULT, "sound": SOUND}
