"""How each surface is painted. Lengths are pixels of the art, and distances are positive inside."""

from dataclasses import dataclass

from game.geometry.plane import Point

Stop = tuple[float, str, float]
"""A distance from the outline, and the colour and opacity there."""


@dataclass(frozen=True)
class Coat:
    """One layer of paint along the outline of a mask, and inside it."""

    blur: float
    """How much the outline is rounded. Stops must lie within about twice this distance of it."""
    stops: tuple[Stop, ...]
    """From outside to inside. The first is clear, and the last holds for all that is deeper."""
    texture: str = ""
    """If there is one, it gives the colours, and the stops give only the opacity."""
    roughness: float = 0.1
    shift: Point = (0, 0)


def _fill(texture: str, blur: float, start: float, end: float, roughness: float, opacity: float = 1) -> Coat:
    return Coat(blur, ((start, _SHADOW, 0), (end, _SHADOW, opacity)), texture, roughness)


def _shadow(blur: float, shift: Point, opacity: float) -> Coat:
    return Coat(blur, ((-1.5 * blur, _SHADOW, 0), (blur, _SHADOW, opacity)), roughness=0, shift=shift)


_SHADOW, _FOAM, _SHALLOWS = "#1c2c2a", "#dcf0ec", "#88c4c8"
_WALL_TOP = 0, -7
GROUND_BLUR, WATER_BLUR, PATH_BLUR = 16, 21, 8

GROUNDS = {
    "grass": _fill("grass", GROUND_BLUR, -4, 4, 0.3),
    "meadow": _fill("meadow", GROUND_BLUR, -22, 8, 0.28),
    "sand": _fill("sand", GROUND_BLUR, -14, 0, 0.4),
    "street": _fill("street", GROUND_BLUR, -10, 2, 0.32),
    **{
        name: _fill(name, GROUND_BLUR, -12, 0, 0.42)
        for name in ("tall_grass", "heather", "woods", "brambles", "marsh", "mud", "scree")
    },
    "soil": _fill("soil", GROUND_BLUR, -4, 0, 0.15),
    "crops": _fill("crops", GROUND_BLUR, -3, -1, 0.15),
    "flagstones": _fill("flagstones", GROUND_BLUR, -3, -1.5, 0.3),
}
"""What can lie under all else on a board. Where two meet, the later one's edge lies over the earlier."""

PATH = (
    Coat(PATH_BLUR, ((-14, "#b4b468", 0), (-1, "#b4b468", 0.5)), roughness=0.3),
    _fill("path", PATH_BLUR, -1, 1, 0.3),
    Coat(PATH_BLUR, ((-1, "#a08458", 0), (0.5, "#a08458", 0.55), (5, "#a08458", 0)), roughness=0.3),
)
BANK = (
    Coat(WATER_BLUR, ((-20, "#24603f", 0), (-5, "#24603f", 0.22))),
    Coat(WATER_BLUR, ((-2.5, "#705c3c", 0), (-1.2, "#705c3c", 1)), roughness=0.13, shift=(-0.5, -2.5)),
)
BEACH = (_fill("sand", WATER_BLUR, -26, -17, 0.3),)
WATER = (_fill("water", WATER_BLUR, -1, 0, 0.1),)
DEEP = (Coat(40, ((0, "#20508c", 0), (50, "#20508c", 0.3)), roughness=0.05),)
SEA = (_fill("sea", WATER_BLUR, -1, 22, 0.1),)
SHOALS = (_fill("shoals", WATER_BLUR, -30, 14, 0.25),)
FORD = (_fill("shallows", WATER_BLUR, -16, 8, 0.2),)
SHORE = (
    Coat(
        WATER_BLUR,
        (
            (-2.6, "#bca878", 0),
            (-1.4, "#bca878", 1),
            (0.8, "#bca878", 1),
            (1.8, _FOAM, 0.85),
            (3, _FOAM, 0.8),
            (4.2, _SHALLOWS, 0.7),
            (8.5, _SHALLOWS, 0.6),
            (10, _SHALLOWS, 0.32),
            (26, _SHALLOWS, 0),
        ),
    ),
)
SURF = (Coat(WATER_BLUR, ((11, _FOAM, 0), (12.5, _FOAM, 0.6), (15, _FOAM, 0)), roughness=0.13),)

PIT = (
    Coat(
        7,
        ((-5, "#48443e", 0), (-3, "#48443e", 0.5), (-1, "#b8b0a0", 0.9), (0.5, "#443e3a", 1)),
        roughness=0.25,
    ),
    Coat(7, ((1, "#08080c", 0), (7, "#08080c", 0.35)), roughness=0.4),
    Coat(16, ((0, "#08080c", 0), (10, "#08080c", 0.65), (26, "#08080c", 1)), roughness=0.15, shift=(0, 7)),
)
BEDROCK = (
    _shadow(10, (4, 6), 0.7),
    _fill("bedrock", 7, -2, -1, 0.35),
    Coat(
        7,
        ((-3.5, "#1c1c22", 0), (-2, "#1c1c22", 0.9), (0, "#8c8880", 0.7), (4.5, "#8c8880", 0)),
        roughness=0.35,
    ),
    Coat(30, ((0, "#14141a", 0), (45, "#14141a", 0.6)), roughness=0.05),
)
WALL = (
    _shadow(8, (8, 11), 0.65),
    Coat(3, ((-1.6, "#2c2824", 0), (-0.4, "#2c2824", 1), (1.5, "#5c5044", 1)), roughness=0, shift=(0, 5)),
    Coat(3, ((0, _SHADOW, 0), (1, _SHADOW, 1)), "masonry", 0, _WALL_TOP),
    Coat(
        3,
        ((-1.6, "#2c2824", 0), (-0.4, "#2c2824", 1), (1, "#f0e8d4", 0.7), (3, "#f0e8d4", 0)),
        "",
        0,
        _WALL_TOP,
    ),
    Coat(20, ((0, "#40342c", 0), (26, "#40342c", 0.42)), roughness=0, shift=_WALL_TOP),
)


def _field(texture: str, verge: str) -> tuple[Coat, ...]:
    return Coat(6, ((-11, verge, 0), (-1, verge, 0.55)), roughness=0.3), _fill(texture, 6, -1.5, 3, 0.3)


TABLE_AREAS = {
    "wood": (Coat(14, ((-14, "#2d4022", 0), (8, "#2d4022", 0.75)), roughness=0.3),),
    "scrub": (Coat(10, ((-8, "#43562c", 0), (4, "#43562c", 0.55)), roughness=0.35),),
    "orchard": (Coat(6, ((-6, "#bcc072", 0), (0, "#bcc072", 0.5), (5, "#a9bd62", 0.2)), roughness=0.45),),
    "rocks": (Coat(10, ((-9, "#77715f", 0), (4, "#77715f", 0.75)), roughness=0.35),),
    "marsh": (_fill("fen", 10, -7, 4, 0.35),),
    "ploughland": _field("ploughed", "#7d7747"),
    "cabbages": _field("cabbages", "#7d7747"),
    "stubble": (_fill("stubble", 6, -5, 4, 0.25, 0.9),),
    "yard": (_fill("yard", 12, -10, 9, 0.3),),
    "field": (
        Coat(6, ((-10, "#7b6c40", 0), (-1, "#7b6c40", 0.7)), roughness=0.3),
        Coat(6, ((-2, "#3c3420", 0), (2, "#3c3420", 0.6)), roughness=0.35, shift=(2, 2)),
        _fill("wheat", 6, 0, 2, 0.4),
    ),
}
"""From the bottom up."""
TABLE_WATER = (
    Coat(
        7, ((-15, "#3c5028", 0), (-9, "#56582f", 0.6), (-5, "#7d7048", 1), (-1, "#4f4630", 1)), roughness=0.3
    ),
    _fill("river", 7, -1, 0.5, 0.2),
    Coat(7, ((-1, "#36462f", 0), (0, "#36462f", 0.75), (7, "#46583f", 0)), roughness=0.2),
)
