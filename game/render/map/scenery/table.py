"""The finished look of a table: its grass, and the scenery that its plain shapes stand for."""

import math
from collections.abc import Collection, Iterator, Sequence
from functools import cached_property, partial
from itertools import groupby, pairwise
from random import Random

import numpy as np
import shapely

from game.content.scenery import kind_named, kind_of_shape
from game.content.tiled import ImageLayer, MapObject, TileMap
from game.core.ground import Table
from game.core.schema import keyword
from game.geometry.box_index import BoxIndex
from game.geometry.plane import Box, Point
from game.render.map.canvas import ChunkCanvas
from game.render.map.figures import Figure
from game.render.map.scenery import coats
from game.render.map.scenery.areas import area_props, longest_side, single_prop
from game.render.map.scenery.brush import Brush, Prop
from game.render.map.scenery.lattice import Lattice
from game.render.map.scenery.light import paint_drifts
from game.render.map.scenery.rivers import WIDEST_GAP, with_ends
from game.render.map.scenery.runs import DETAILS, LANES, VERGES, PropGroup, paths_within, rounded, run, strewn

_GRASS = "#657f3d"
_SMALLEST_SCALE = 1 / 40
"""Below this many of a chunk's pixels to one of the art's, props are too small to see."""
_WATER_WIDTHS = {"river": 44, "stream": 18, "pond": 0}
_SINGLE_KINDS = "building", "barn", "ruin", "crater"
_TUFT_GAP = 110
_TUFTS = "tufts", "tufts", "tufts", "tufts", "daisies", "buttercups", "stones"


def _brush(canvas: ChunkCanvas, scale: float) -> Brush:
    gap = max(4 * scale, 3 * canvas.window.step)
    return Brush(canvas.surface, Lattice(canvas.window, (gap, gap), scale), canvas.resources.sprites)


class TableCloth:
    """Grass under all of a table's layers, so that a gap in its tiles is no hole."""

    def __init__(self, tile_map: TileMap, scale: float) -> None:
        self.box, self._scale = tile_map.extent, scale

    def draw(self, canvas: ChunkCanvas) -> None:
        if canvas.far:
            canvas.surface.fill(_GRASS)
        else:
            _brush(canvas, self._scale).fill("cloth")


class TableScenery:
    """Draws the visible shapes of the shown layers whose kind is known."""

    def __init__(self, tile_map: TileMap, table: Table, scale: float, shown: Collection[int]) -> None:
        self.box, self._scale = tile_map.extent, scale
        self._grassy = not any(isinstance(layer, ImageLayer) and layer.picture for layer in tile_map.layers)
        self._areas: list[tuple[str, Figure]] = []
        self._groups: list[PropGroup] = []
        self._bare: list[shapely.Geometry] = []
        """Where no tufts of grass may stand."""
        self.drawn: set[int] = set()
        """The ids of the objects that need no other drawing."""
        marked = {feature.id for feature in table.features}
        for layer, item in tile_map.objects():
            if layer.id in shown and item.visible and (kind := _kind(item, item.id in marked)):
                add = self._add_area if item.closed else self._add_line
                if add(kind, [point for point, _ in groupby(item.points)]):
                    self.drawn.add(item.id)
        for feature in (one for one in table.features if one.painted):
            (outline,) = feature.outlines
            add = self._add_area if outline.closed else self._add_line
            look = kind_named(feature.name, outline.closed)
            if look and add(look.name, [table.pixel(point) for point in outline.points]):
                self.drawn.add(feature.id)
        self._end_rivers()
        self._area_boxes = BoxIndex([figure.box for _, figure in self._areas])
        self._group_boxes = BoxIndex([group.box for group in self._groups])

    def draw(self, canvas: ChunkCanvas) -> None:
        if canvas.draft:
            return
        brush, box = _brush(canvas, self._scale), canvas.window.box
        if self._grassy:
            paint_drifts(brush, 1.15)
        near = [self._areas[index] for index in self._area_boxes.meeting(box.grown(40 * self._scale))]
        for kind, surface in coats.TABLE_AREAS.items():
            for figure in (figure for own, figure in near if own == kind):
                brush.paint(
                    surface, brush.lattice.drawn([figure]), degrees=round(longest_side(figure.points))
                )
        props = []
        if self._scale / canvas.window.step >= _SMALLEST_SCALE:
            props = [
                prop for index in self._group_boxes.meeting(box) for prop in self._groups[index].meeting(box)
            ]
        brush.stand(prop for prop in props if prop.layer <= LANES)
        if water := [figure for kind, figure in near if kind in _WATER_WIDTHS]:
            brush.paint(coats.TABLE_WATER, brush.lattice.drawn(water))
        if self._grassy and self._scale / canvas.window.step >= 0.2:
            props += self._tufts(box)
        brush.stand(prop for prop in props if prop.layer > LANES)

    def _end_rivers(self) -> None:
        water = [figure for kind, figure in self._areas if kind in _WATER_WIDTHS]
        boxes, areas = BoxIndex([figure.box for figure in water]), []
        for kind, figure in self._areas:
            if _WATER_WIDTHS.get(kind) and figure.width:
                near = (water[index] for index in boxes.meeting(figure.box.grown(WIDEST_GAP * figure.width)))
                others = [other for other in near if other is not figure]
                areas += [(kind, part) for part in with_ends(figure, self.box, others)]
            else:
                areas.append((kind, figure))
        self._areas = areas

    def _add_line(self, kind: str, points: Sequence[Point]) -> bool:
        scale = self._scale
        for path in paths_within(points, self.box.grown(200 * scale)):
            if kind in _WATER_WIDTHS:
                curve = rounded(path, 40 * scale)
                self._areas.append((kind, Figure(curve, "#ffffff", width=_WATER_WIDTHS[kind] * scale)))
            elif kind in ("road", "path"):
                curve = rounded(path, 160 * scale)
                family, gap, layer = ("lane", 72, LANES) if kind == "road" else ("footpath", 66, VERGES)
                self._groups.append(
                    PropGroup(curve, scale, partial(strewn, family, curve, gap * scale, layer))
                )
            else:
                curve = path
                for ends in pairwise(path):
                    self._groups.append(PropGroup(ends, scale, partial(run, kind, *ends, scale)))
                    self._groups.append(
                        PropGroup(ends, scale, partial(strewn, "verge", ends, 96 * scale, VERGES))
                    )
            self._bare.append(shapely.LineString(curve))
        return len(points) > 1

    def _add_area(self, kind: str, points: Sequence[Point]) -> bool:
        if len(set(points)) < 3:
            return False
        if kind in _SINGLE_KINDS:
            if (prop := single_prop(kind, points, self._scale)) is None:
                return False
            group = PropGroup(points, self._scale, lambda _: [prop])
            group.box = group.box.grown(60 * self._scale * max(map(abs, prop.stretch)))
        else:
            group = PropGroup(points, self._scale, partial(area_props, kind, points, self._scale))
            self._areas.append((kind, Figure(points, "#ffffff")))
        self._groups.append(group)
        if kind != "orchard":
            self._bare.append(shapely.make_valid(shapely.Polygon(points)))
        return True

    def _tufts(self, box: Box) -> Iterator[Prop]:
        """Tufts, flowers and stones on the open grass: at most one in each square of a grid."""
        gap, box = _TUFT_GAP * self._scale, box.grown(40 * self._scale)
        for row in range(math.floor(box.top / gap), math.ceil(box.bottom / gap)):
            for column in range(math.floor(box.left / gap), math.ceil(box.right / gap)):
                rng = Random(hash((row, column)))
                at = (column + rng.random()) * gap, (row + rng.random()) * gap
                if rng.random() < 0.6 and not self._near_bare(at):
                    yield Prop(rng.choice(_TUFTS), rng.randrange(60), at, layer=DETAILS)

    def _near_bare(self, point: Point) -> bool:
        return bool(np.size(self._bare_tree.query(shapely.Point(point), "dwithin", 56 * self._scale)))

    @cached_property
    def _bare_tree(self) -> shapely.STRtree:
        return shapely.STRtree(self._bare)


def _kind(item: MapObject, marked: bool) -> str | None:
    """A shape's kind of scenery. A name counts beside a class only if the class is a mark."""
    kind = kind_of_shape(item)
    if kind is None and marked and item.shape != "tile" and keyword(item.class_name):
        kind = kind_named(item.name, item.closed)
    return kind.name if kind else None
