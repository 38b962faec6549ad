"""What each plain tile of a board is drawn as. The kits' tilesets have one tile for each look."""

from dataclasses import dataclass

from game.geometry.plane import Point

AROUND = "around"
"""As a look's ground: whichever open ground most of the cell's neighbours have."""
OPEN_GROUNDS = "grass", "sand", "flagstones", "street"


@dataclass(frozen=True)
class Look:
    name: str
    ground: str = ""
    """One of the coats' `GROUNDS`, or `AROUND`. A cell that its surface covers wholly needs none."""
    surface: str = ""
    """What lies over the ground: `path`, `water`, `ford`, `sea`, `shoals`, `wall`, `bedrock` or `pit`."""
    prop: str = ""
    """The family of the prop that fills the cell."""
    details: tuple[tuple[str, float], ...] = ()
    """Families of small props, each with the share of cells that have one."""
    group: tuple[str, ...] = ()
    """Families of single trees or houses, which make way for a road. `prop` serves where there is none."""
    group_size: Point = (1, 1)
    crossing: str = ""
    """`bridge` or `ford`, which is laid across the water and joins paths."""
    alone_on: str = "grass"
    """The ground in place of `AROUND`, if no neighbour has open ground."""

    @property
    def low(self) -> bool:
        """Whether its prop is undergrowth, which a road or a river cuts through."""
        return bool(self.prop) and not self.group and self.ground != AROUND


LOOKS = (
    Look("grass", "grass", details=(("tussocks", 0.24), ("posy", 0.12), ("pebbles", 0.04))),
    Look("meadow", "meadow", prop="meadow"),
    Look("tall_grass", "tall_grass", prop="tall_grass"),
    Look("heather", "heather", prop="heather"),
    Look("brambles", "brambles", prop="brambles"),
    Look("woods", "woods", prop="woods", group=("tree",)),
    Look("pines", "woods", prop="pines", group=("pine",)),
    Look("hedge", AROUND, prop="thicket"),
    Look("path", AROUND, "path"),
    Look("sand", "sand", details=(("pebbles", 0.06),)),
    Look("soil", "soil"),
    Look("crops", "crops"),
    Look("mud", "mud", prop="mud"),
    Look("marsh", "marsh", prop="marsh"),
    Look("scree", "scree", prop="scree"),
    Look("rock", AROUND, prop="rock"),
    Look("water", surface="water", details=(("lilies", 0.15),)),
    Look("ford", surface="ford", crossing="ford"),
    Look("bridge", surface="water", crossing="bridge"),
    Look("sea", surface="sea", details=(("whitecap", 0.22),)),
    Look("shoals", surface="shoals"),
    Look("burrow", AROUND, prop="burrow"),
    Look("town", "street", group=("cottage", "cottage", "barn", "farmhouse"), group_size=(0.18, 0.22)),
    Look("wall", surface="wall"),
    Look("floor", "flagstones", details=(("pebbles", 0.05),)),
    Look("bedrock", surface="bedrock"),
    Look("rubble", AROUND, prop="rubble", alone_on="flagstones"),
    Look("pit", AROUND, "pit", alone_on="flagstones"),
    Look("pillar", AROUND, prop="column", alone_on="sand"),
)
NUMBERS = {look.name: number for number, look in enumerate(LOOKS, 1)}
"""How looks are stored in arrays, where 0 is a cell that has none."""
HEIGHT = "height"
"""The `scenery` of a tile that only gives its cell an elevation."""
