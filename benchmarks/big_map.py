"""Maps of 1000 by 1000 cells, and a scenario in the middle of each."""

import base64
import json
import zlib
from pathlib import Path

import numpy as np
import pygame
from numpy.typing import NDArray
from PIL import Image

from game.core.bundled import SPRITES
from game.render.map.scenery.looks import NUMBERS

SIZE = 1000
SQUARE = 32
_HEXES = 'orientation="hexagonal" staggeraxis="x" staggerindex="odd" hexsidelength="64" tilewidth="128" '
_HEXES += 'tileheight="112"'
# Tile ids in the bundled tilesets, each the first of three variants.
_LAYERS = {"Ground": ((0, 3, 9), 1.0), "Undergrowth": ((21, 27, 33), 0.2), "Cover": ((30, 39, 51), 0.08)}


def layers() -> dict[str, NDArray[np.uint32]]:
    """Tiled's gids, indexed by row and column. No two stretches are alike, so nothing can be reused."""
    chance, shape, found = np.random.default_rng(1), (SIZE, SIZE), {}
    for name, (tiles, share) in _LAYERS.items():
        gids = 1 + chance.choice(tiles, shape) + chance.integers(0, 3, shape)
        found[name] = np.where(chance.random(shape) < share, gids, 0).astype(np.uint32)
    found["Cover"][SIZE // 2 - 3 : SIZE // 2 + 3, SIZE // 2 - 3 : SIZE // 2 + 3] = 0
    return found


def hexes(folder: Path) -> Path:
    """In the bundled art, whose tiles overlap their neighbours."""
    tileset = f'<tileset firstgid="1" source="{(SPRITES / "tilesets" / "hex_flat.tsx").as_posix()}"/>'
    return _write(folder / "hexes", _HEXES, tileset, layers())


def scenery(folder: Path) -> Path:
    """In the kit's plain tiles, as a landscape of lakes, woods, paths and hills for the scenery to finish."""
    chance, gids = np.random.default_rng(1), np.full((SIZE, SIZE), NUMBERS["grass"], np.uint32)

    def patches(cells: int) -> NDArray[np.float32]:
        coarse = chance.standard_normal((SIZE // cells, SIZE // cells), np.float32)
        return np.asarray(Image.fromarray(coarse).resize((SIZE, SIZE), Image.Resampling.BICUBIC))

    for look in ("meadow", "tall_grass", "sand", "woods", "marsh", "water"):
        gids[patches(4) > 1.1] = NUMBERS[look]
    gids[abs(patches(16)) < 0.04] = NUMBERS["path"]
    gids[SIZE // 2 - 3 : SIZE // 2 + 3, SIZE // 2 - 3 : SIZE // 2 + 3] = NUMBERS["grass"]
    levels = (patches(8) * 2 - 1).clip(0, 3).astype(np.uint32)
    source = (SPRITES / "tilesets" / "hexside_hex_flat.tsx").as_posix()
    tiles = {"Terrain": gids, "Heights": np.where(levels, levels + len(NUMBERS), 0)}
    return _write(folder / "scenery", _HEXES, f'<tileset firstgid="1" source="{source}"/>', tiles)


def squares(folder: Path) -> Path:
    """In plain tiles of 32 pixels, the only kind that pyscroll draws."""
    sheet = pygame.Surface((12 * SQUARE, 5 * SQUARE), pygame.SRCALPHA)
    art = pygame.image.load(SPRITES / "tilesets" / "square.png")
    for x, y in np.ndindex(12, 5):
        middle = art.subsurface(x * 192 + 48, y * 192 + 48, 96, 96)
        sheet.blit(pygame.transform.smoothscale(middle, (SQUARE, SQUARE)), (x * SQUARE, y * SQUARE))
    pygame.image.save(sheet, folder / "squares.png")
    size = f'tilewidth="{SQUARE}" tileheight="{SQUARE}"'
    image = f'<image source="squares.png" width="{sheet.width}" height="{sheet.height}"/>'
    tileset = f'<tileset firstgid="1" name="squares" {size} tilecount="60" columns="12">{image}</tileset>'
    return _write(folder / "squares", f'orientation="orthogonal" {size}', tileset, layers())


def _write(stem: Path, layout: str, tileset: str, tiles: dict[str, NDArray[np.uint32]]) -> Path:
    size = f'width="{SIZE}" height="{SIZE}"'
    data = "".join(
        f'<layer id="{number}" name="{name}" {size}><data encoding="base64" compression="zlib">'
        f"{base64.b64encode(zlib.compress(gids.astype('<u4').tobytes())).decode()}</data></layer>"
        for number, (name, gids) in enumerate(tiles.items(), 1)
    )
    stem.with_suffix(".tmx").write_text(f'<map version="1.8" {layout} {size}>{tileset}{data}</map>', "utf-8")
    middle = SIZE // 2
    units = [
        {"id": "runner", "type": "jackrabbit", "side": "warren", "at": [middle, middle], "spd_rating": 11},
        {"id": "fox", "type": "fox", "side": "hunters", "at": [middle + 2, middle + 2]},
    ]
    options = {"pivot": True, "run": True, "free_rotation": True}
    scenario = {"map": f"{stem.name}.tmx", "rules": "animals", "options": options, "units": units}
    stem.with_suffix(".yaml").write_text(json.dumps(scenario), "utf-8")
    return stem.with_suffix(".yaml")
