"""Makes a Tiled project from a picture: a map, the resampled picture, and a scenario that plays at once."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from PIL import Image

from game.content import kits
from game.content.importing import tmx
from game.content.importing.picture_grid import PictureGrid, Size
from game.content.importing.pictures import encode_picture
from game.content.importing.starting_units import Unit, units_on_board, units_on_table
from game.content.importing.universal_vtt import PictureLine
from game.content.scenario import Scenario
from game.content.yaml_reader import read_yaml
from game.content.yaml_writer import yaml_text
from game.core import limits
from game.core.edges import EdgeLine
from game.core.ground import Board, Terrain
from game.core.painted_ground import edge_kinds
from game.core.problems import BadCall
from game.geometry.grid import Grid
from game.geometry.layout import Layout
from game.geometry.raster import Raster

SMALLEST_TABLE_CM = 20

_CELL_PIXELS = 52, 200
"""The least and most pixels across a cell. A map with smaller cells would be drawn as pixel art."""
_TABLE_TILES = range(16, 65)
"""How many of Tiled's squares a table may have along its longer side."""
_NOT_COPIED = ("name", "description", "map", "types", "units", "objectives", "obstacles_off", "round_limit")
"""The fields of a kit's scenario that belong to the kit's own map."""


@dataclass(frozen=True, eq=False)
class ImportedProject:
    """The files of a new project, by name. Nothing has been written yet."""

    kit: Scenario
    files: dict[str, bytes]
    grid: Grid | None = None

    def write(self, folder: Path) -> Path:
        """Write the files unless any is there already, and return the scenario's path. Raises `BadFile`."""
        kits.write_new_files(folder, self.files | {kits.PROJECT: kits.project_file(self.kit, self.grid)})
        return folder / kits.SCENARIO


def board_project(
    name: str,
    picture: Image.Image,
    grid: PictureGrid,
    lines: Sequence[PictureLine] = (),
    walls_drawn: bool = True,
) -> ImportedProject:
    """Return a board whose cells lie on those of a grid. `walls_drawn` says that the picture shows the walls.

    Raises `BadCall` if the grid has too few or too many cells.
    """
    if fault := grid_fault(grid, picture.size):
        raise BadCall(fault)
    kit = kits.load_kit("square" if grid.shape == "square" else "hex")
    cells = grid.cells_on(picture.size)
    layout = _layout(cells.grid, grid.pitch, picture.size)
    across, down = (ours / theirs for ours, theirs in zip(layout.pitch, grid.pitch, strict=True))
    left = layout.size[0] / 2 - cells.first_centre[0] * across
    top = layout.size[1] / 2 - cells.first_centre[1] * down
    art = _resized(picture, (round(picture.width * across), round(picture.height * down)))

    kinds, edges = edge_kinds(kit.setup.edges), []
    for number, line in enumerate(lines, 1):
        points = tuple((left + x * across, top + y * down) for x, y in line.points)
        kind = kinds[line.kind]
        edges.append(EdgeLine(number, "", kind, points, bare=kind.opens or not walls_drawn))
    on_board = Raster([((0, 0), cells.on_picture.astype(np.uint32))])
    board = Board(layout, (Terrain(),), on_board).with_lines(edges)

    art_name, art_data = encode_picture(art)
    tile_map, tiles = tmx.board_files(
        board, (art_name, art.size), (round(left), round(top)), kit.setup.terrain
    )
    open_doors = [number for number, line in enumerate(lines, 1) if line.is_open]
    scenario = _scenario(kit, name, units_on_board(kit.setup.units, board), open_doors)
    files = {kits.MAP: tile_map, kits.SCENARIO: scenario, art_name: art_data, tmx.RULE_TILES: tiles}
    return ImportedProject(kit, files, cells.grid)


def table_project(name: str, picture: Image.Image, width_cm: float) -> ImportedProject:
    """Return a table that the picture covers. Raises `BadCall` if it would be too small or too large."""
    depth_cm = width_cm * picture.height / picture.width
    if fault := table_fault(width_cm, depth_cm):
        raise BadCall(fault)
    kit = kits.load_kit("table")
    scale = min(math.sqrt(limits.IMPORTED_PIXELS / (picture.width * picture.height)), 1)
    layout, tiles = _table_layout(picture.width * scale, picture.height * scale)
    art = _resized(picture, (tiles[0] * layout.tile_width, tiles[1] * layout.tile_height))
    art_name, art_data = encode_picture(art)
    tile_map = tmx.table_file(layout, tiles, (art_name, art.size), float(width_cm))
    scenario = _scenario(kit, name, units_on_table(kit.setup.units, width_cm, depth_cm), [])
    return ImportedProject(kit, {kits.MAP: tile_map, kits.SCENARIO: scenario, art_name: art_data})


def grid_fault(grid: PictureGrid, size: Size) -> str | None:
    """Return why no board can be made with this grid over a picture of this size, if none can."""
    counts = [length / pitch for length, pitch in zip(size, grid.pitch, strict=True)]
    if max(counts) > limits.IMPORTED_CELLS + 0.5:
        return f"the grid is {max(counts):,.0f} cells long, and the limit is {limits.IMPORTED_CELLS} each way"
    if grid.cells_on(size).on_picture.sum() < 2:
        return "the grid must have at least two cells on the picture"
    return None


def table_fault(width_cm: float, depth_cm: float) -> str | None:
    """Return why there can be no table of this size, if there can be none."""
    if min(width_cm, depth_cm) >= SMALLEST_TABLE_CM and max(width_cm, depth_cm) <= limits.IMPORTED_TABLE_CM:
        return None
    return (
        f"the table would be {width_cm:,.0f} by {depth_cm:,.0f} cm; "
        f"each side must be from {SMALLEST_TABLE_CM} to {limits.IMPORTED_TABLE_CM:,} cm"
    )


def _layout(grid: Grid, pitch: tuple[float, float], size: Size) -> Layout:
    """Return the whole-pixel cells that are nearest to a picture's, at a scale that suits a map."""
    cell = math.sqrt(pitch[0] * pitch[1])
    scale = min(max(cell, _CELL_PIXELS[0]), _CELL_PIXELS[1]) / cell
    scale = min(scale, math.sqrt(limits.IMPORTED_PIXELS / math.prod(size)), limits.IMPORTED_SIDE / max(size))
    across, down = pitch[0] * scale, pitch[1] * scale
    if grid.shape == "square":
        if math.isclose(across, down, rel_tol=0.02):
            across = down = cell * scale
        return Layout(grid, max(round(across), 1), max(round(down), 1))
    # A hex is four half-sides from point to point and three from one to the next. Its height is even.
    apart, height = (across, down) if grid.shape == "flat" else (down, across)
    half_side, height = max(round(apart / 3), 1), 2 * max(round(height / 2), 1)
    tile = (4 * half_side, height) if grid.shape == "flat" else (height, 4 * half_side)
    return Layout(grid, *tile, 2 * half_side)


def _table_layout(width: float, height: float) -> tuple[Layout, Size]:
    """Return the tiles, and how many of them there are, that keep a picture's proportions best."""

    def tiling(count: int, extra: int) -> tuple[Layout, Size]:
        side = max(width, height) / count
        columns, rows = max(round(width / side), 1), max(round(height / side), 1)
        across = max(round(width / columns), 1) + extra
        down = max(round(across * columns * height / width / rows), 1)
        return Layout(Grid("square"), across, down), (columns, rows)

    def distortion(choice: tuple[Layout, Size]) -> float:
        layout, (columns, rows) = choice
        return round(
            abs(math.log(layout.tile_width * columns / (layout.tile_height * rows) * height / width)), 4
        )

    return min((tiling(count, extra) for extra in range(3) for count in _TABLE_TILES), key=distortion)


def _resized(picture: Image.Image, size: Size) -> Image.Image:
    return picture.resize((max(size[0], 1), max(size[1], 1)), Image.Resampling.BICUBIC)


def _scenario(kit: Scenario, name: str, units: list[Unit], open_doors: list[int]) -> bytes:
    """Return a scenario with the kit's rules and sides."""
    title = "".join(filter(str.isprintable, name.replace("_", " "))).strip() or "New map"
    fields = {"format": 1, "name": title[:1].upper() + title[1:], "map": kits.MAP}
    fields |= read_yaml(kit.path).without(*_NOT_COPIED).plain()
    if open_doors:
        fields["obstacles_off"] = open_doors
    return yaml_text(fields | {"units": units}).encode()
