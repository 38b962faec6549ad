"""The kits' tilesets. A plain tile is a picture of the finished look that it stands for."""

import tempfile
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import numpy as np
import pygame
from PIL import Image, ImageDraw, ImageFont

from game.content.ground import read_ground
from game.content.scenery import LINES
from game.content.tiled import read_map
from game.core.bundled import SPRITES
from game.core.schema import TerrainType
from game.geometry.grid import Shape
from game.geometry.plane import Box
from game.render.map import MapPainter
from game.render.map.scenery.looks import HEIGHT, LOOKS

from .. import tmx
from ..paint.canvas import Pixels
from ..paint.shapes import oval
from ..paint.sheet import save_sheet
from ..tables.catalogue import RUNS, Piece, scenery
from ..tables.export import write_scenery
from .boards import ELEVATIONS, LAYOUTS, LETTERS, TILESETS, BoardPlan, write_board

FOLDER = SPRITES / "tilesets"
TABLE_TILESET = "hexside_table"
_TERRAIN = {look.name: look.name for look in LOOKS} | {"pines": "woods", "bedrock": "rock"}
_COLUMNS = 6
_SURROUNDINGS = {"bridge": "~", "pit": "_", "rock": ".", "pillar": "s", "rubble": "_", "hedge": "."}
"""The letter of the cells round a look in its picture, if they do not have the same look."""
_HEIGHT_COLOURS = "#e8e088", "#f0c868", "#eca458", "#e08458", "#f4e8dc", "#487898", "#304878"
_TREE_RADII = {"oak": 44, "beech": 35, "apple": 25, "bush": 14}


def write_plain_tileset(shape: Shape) -> None:
    layout, name = LAYOUTS[shape], TILESETS[shape]
    count = len(LOOKS) + len(ELEVATIONS)
    # The finished looks are drawn from a map of these tiles, so the tileset must be there first.
    size = save_sheet(FOLDER / f"{name}.png", [np.zeros((*layout.size[::-1], 4), np.uint8)] * count, _COLUMNS)
    root = tmx.new_tileset(name, layout.size, count, _COLUMNS)
    tmx.add(root, "image", source=f"{name}.png", width=size[0], height=size[1])
    for number, look in enumerate(LOOKS):
        tmx.add_properties(
            tmx.add(root, "tile", id=number), {"scenery": look.name, "terrain": _TERRAIN[look.name]}
        )
    for number, level in enumerate(ELEVATIONS, len(LOOKS)):
        tmx.add_properties(
            tmx.add(root, "tile", id=number, type=HEIGHT), {"elevation": level, "scenery": HEIGHT}
        )
    tmx.save(root, FOLDER / f"{name}.tsx")
    pictures = [*(_finished_cell(shape, look.name) for look in LOOKS), *_height_tiles(shape)]
    save_sheet(FOLDER / f"{name}.png", [_cut(shape, picture) for picture in pictures], _COLUMNS)


def _finished_cell(shape: Shape, look: str) -> Image.Image:
    letter = next(letter for letter, name in LETTERS.items() if name == look)
    around = _SURROUNDINGS.get(look, letter)
    rows = [around * 5] * 2 + [around * 2 + letter + around * 2] + [around * 5] * 2
    with tempfile.TemporaryDirectory() as folder:
        write_board(path := Path(folder).resolve() / "map.tmx", BoardPlan(shape, " ".join(rows)))
        tile_map = read_map(path)
    board = read_ground(tile_map, {name: TerrainType(cost=1) for name in _TERRAIN.values()})
    surface = MapPainter(tile_map, board).picture(Box.around(LAYOUTS[shape].corners((2, 2))))
    return Image.frombytes("RGBA", surface.size, pygame.image.tobytes(surface, "RGBA"))


def _height_tiles(shape: Shape) -> Iterator[Image.Image]:
    """A tint with its number, through which the terrain shows."""
    for level, colour in zip(ELEVATIONS, _HEIGHT_COLOURS, strict=True):
        image = Image.new("RGBA", LAYOUTS[shape].size, f"{colour}60")
        middle, font = (image.width / 2, image.height / 2), ImageFont.load_default(44)
        ImageDraw.Draw(image).text(
            middle, f"{level:+}", "white", font, "mm", stroke_width=3, stroke_fill="#302818"
        )
        yield image


def _cut(shape: Shape, picture: Image.Image) -> Pixels:
    """The picture inside the cell's outline."""
    mask = Image.new("L", picture.size)
    corners = [(x + mask.width / 2 - 0.5, y + mask.height / 2 - 0.5) for x, y in LAYOUTS[shape].outline]
    ImageDraw.Draw(mask).polygon(corners, 255)
    ImageDraw.Draw(mask).line([*corners, corners[0]], 255, 2)
    pixels = np.array(picture)
    pixels[np.asarray(mask) == 0] = 0
    return pixels


def write_table_tileset() -> None:
    """The tables' stock pieces. Here hedges, walls, wire and trees have rules of their own."""
    pieces = [_with_rules(piece) for piece in scenery()]
    sizes = {piece.name: Image.open(FOLDER / "table" / f"{piece.name}.png").size for piece in pieces}
    write_scenery(FOLDER / f"{TABLE_TILESET}.tsx", pieces, sizes)


def _with_rules(piece: Piece) -> Piece:
    family = piece.name.rpartition("_")[0]
    kind, _, way = family.rpartition("_")
    if kind in RUNS:
        half, marks = RUNS[kind][1] / 2, next(line.marks for line in LINES if line.name == kind)
        return replace(
            piece,
            marks=marks,
            outline=[(-half, 0), (half, 0)] if way == "across" else [(0, -half), (0, half)],
        )
    if radius := _TREE_RADII.get(family):
        return replace(piece, marks=("soft_cover",), outline=oval(radius, radius, 12))
    return piece
