"""Every piece in the scenery tileset, with the rules that it brings to a table."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from PIL import Image

from ..paint.fields import Point, Rng
from ..paint.relief import Relief
from ..paint.shapes import box, oval, rounded
from . import buildings, dressing, plants, works

SOLID = ("impassable", "blocks_sight")
HARD = ("hard_cover",)
RUN_VARIANTS = 4
# Each kind of obstacle, with the length in pixels of one piece of it.
RUNS: dict[str, tuple[Callable[[Rng], Relief], int]] = {
    "hedge": (partial(plants.hedge, tall=False), plants.HEDGE_LENGTH),
    "tall_hedge": (partial(plants.hedge, tall=True), plants.HEDGE_LENGTH),
    "wall": (works.wall, works.WALL_LENGTH),
    "wire": (works.wire, works.WIRE_LENGTH),
}


@dataclass(frozen=True)
class Piece:
    """One tile. Its `outline`, in pixels from the picture's centre, is where its `marks` apply."""

    name: str
    draw: Callable[[Rng], Image.Image]
    marks: tuple[str, ...] = ()
    outline: Sequence[Point] = ()


def scenery() -> Iterator[Piece]:
    """The stock pieces, in the order of their tile ids."""
    yield from _flat()
    yield from _obstacles()
    yield from _trees()
    yield from _structures()


def _variants(name: str, count: int, draw: Callable[[Rng], Image.Image]) -> Iterator[Piece]:
    return (Piece(f"{name}_{number}", draw) for number in range(1, count + 1))


def _flat() -> Iterator[Piece]:
    through: list[Point] = [(-200, 0), (200, 0)]
    bend = rounded([(-200, 0), (-90, 0), (0, 0), (0, 90), (0, 200)])
    branch = rounded([(200, 0), (90, 0), (0, 0), (0, 90), (0, 200)])
    straight = partial(dressing.lane, width=dressing.LANE_LENGTH + 40, height=112, paths=[through])
    yield from _variants("lane", 5, straight)
    yield Piece("lane_bend", partial(dressing.lane, width=200, height=200, paths=[bend]))
    yield Piece("lane_junction", partial(dressing.lane, width=200, height=200, paths=[through, bend, branch]))
    yield from _variants("lush", 2, partial(dressing.patch, code="#2f5a2a", strength=0.36))
    yield from _variants("dry", 2, partial(dressing.patch, code="#bab566", strength=0.34))
    yield Piece("leaf_litter", partial(dressing.patch, code="#2d4022", strength=0.7))
    yield from _variants("mud", 2, dressing.mud)
    yield from _variants("footpath", 3, dressing.footpath)
    yield from _variants("verge", 3, dressing.verge)
    yield from _variants("tufts", 3, dressing.tufts)
    yield Piece("daisies", partial(dressing.tufts, petals="#f0eedc"))
    yield Piece("buttercups", partial(dressing.tufts, petals="#ecd254"))
    yield from _variants("stones", 2, dressing.stones)
    yield Piece("pond", dressing.pond, ("impassable",), dressing.POND)


def lit(build: Callable[[Rng], Relief], upright: bool, rng: Rng) -> Image.Image:
    """A length of hedge, wall or wire, running east, or south if `upright`."""
    relief = build(rng)
    if upright:
        relief.turn()
    return relief.render(shadow=0.45)


def _obstacles() -> Iterator[Piece]:
    # These carry no class: a whole hedge is one polyline, so that it has one name and takes one test.
    for kind, (build, _) in RUNS.items():
        yield from _variants(f"{kind}_across", RUN_VARIANTS, partial(lit, build, False))
        yield from _variants(f"{kind}_down", RUN_VARIANTS, partial(lit, build, True))
    yield Piece("pillar", works.pillar)
    yield Piece("gate", works.gate)


def _trees() -> Iterator[Piece]:
    yield from _variants("oak", 3, partial(plants.tree, radius=46, greens=plants.OAK))
    yield from _variants("beech", 2, partial(plants.tree, radius=37, greens=plants.BEECH))
    yield from _variants("apple", 3, partial(plants.tree, radius=26, greens=plants.APPLE, fruit="#d4553a"))
    yield from _variants("bush", 3, partial(plants.tree, radius=14, greens=plants.HAWTHORN))


def _structures() -> Iterator[Piece]:
    for name, size, draw in (
        ("farmhouse", (224, 120), partial(buildings.house, colours=buildings.SLATE, dormers=3)),
        ("cottage", (168, 104), partial(buildings.house, colours=buildings.CLAY, dormers=2)),
        ("barn", (240, 128), partial(buildings.barn, colours=buildings.CLAY)),
        ("thatched_barn", (176, 104), partial(buildings.barn, colours=buildings.THATCH)),
        ("shed", (96, 64), partial(buildings.barn, colours=buildings.SLATE)),
    ):
        yield Piece(name, partial(draw, size=size), SOLID, box((0, 0), *size))
    yield Piece("ruin", buildings.ruin, HARD, box((0, 0), *buildings.RUIN_SIZE))
    rick = buildings.HAYSTACK_RADIUS
    yield Piece("haystack", buildings.haystack, SOLID, oval(rick, rick, 12))
    yield Piece("cart", buildings.cart)
    yield Piece("barrels", buildings.barrels)
    for number, radius in enumerate((42, 36, 32), 1):
        yield Piece(f"crater_{number}", partial(works.crater, radius=radius), HARD, oval(radius, radius))
    yield Piece("shell_scrape", partial(works.crater, radius=12))
    yield Piece("sandbag_pit", works.sandbag_pit, HARD, oval(works.PIT_RADIUS, works.PIT_RADIUS))
    yield Piece("sandbags", works.sandbags, HARD, box((0, 0), 92, 88))
