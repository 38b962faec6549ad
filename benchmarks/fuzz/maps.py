"""Mutates maps, tilesets, templates and images. Each is refused by name, or is read and drawn."""

import contextlib
import random
import re
import sys
from collections.abc import Callable
from functools import cache
from pathlib import Path

import pygame

from benchmarks.fuzz.runner import NUMBERS, ODD_TEXT, main, mutate_bytes
from game.content.ground import read_ground
from game.content.tiled import TileMap, read_map
from game.core.problems import BadFile
from game.core.schema import TerrainType
from game.geometry.plane import Box
from game.render.map import MapPainter
from game.view.camera import Camera

_FOLDER = Path(__file__).resolve().parents[2] / "tests" / "maps"
_TERRAIN = {"woods": TerrainType(cost=2), "water": TerrainType(impassable=True)}
_SIZES = (
    "3",
    "17",
    "64",
    "255",
    "1025",
    "4000",
    "32768",
    "-300",
    "0.001",
    "1e-9",
    "90",
    "9999999",
    "4294967295",
)
_WORDS = (
    "true",
    "null",
    "[]",
    "[1]",
    "{}",
    "hexagonal",
    "base64",
    "zstd",
    "class",
    "list",
    "#80ff0000",
    "o.tx",
)
_ATTRIBUTES = (
    *('tilerendersize="grid"', 'fillmode="preserve-aspect-fit"', 'mode="overlay"', 'mode="add"'),
    *('repeatx="1"', 'repeaty="1"', 'infinite="1"', 'visible="0"', 'template="o.tx"', 'type="obstacle"'),
    *(
        f'{name}="?"'
        for name in ("x", "y", "width", "height", "rotation", "offsetx", "opacity", "gid", "margin")
    ),
)


def trial(chance: random.Random, folder: Path) -> bool:
    samples = _samples()
    medleys = [sample for sample in samples if sample.path.stem == "medley"]
    sample = chance.choice(chance.choice((samples, medleys)))
    sources = dict(sample.sources)
    for _ in range(chance.choice((1, 1, 2, 3, 6))):
        name = sample.entry if chance.random() < 0.85 else chance.choice(list(sources))
        if name.endswith(".png") or chance.random() < 0.1:
            sources[name] = mutate_bytes(sources[name], chance)
        else:
            text = chance.choice(_MUTATIONS)(sources[name].decode(errors="replace"), chance)
            sources[name] = text.encode(errors="surrogatepass")
    for name, data in sources.items():
        (folder / name).write_bytes(data)
    try:
        tile_map = read_map(folder / sample.entry)
    except BadFile as error:
        assert error.problems and all(problem.place.path.parent == folder for problem in error.problems)
        str(error).encode()
        return False
    assert read_map(Path(tile_map.entry), tile_map.sources).extent == tile_map.extent
    _draw(tile_map, chance)
    return True


@cache
def _samples() -> list[TileMap]:
    return [read_map(path) for path in sorted(_FOLDER.glob("*.tm[xj]"))]


def _draw(tile_map: TileMap, chance: random.Random) -> None:
    ground = None
    with contextlib.suppress(BadFile):
        ground = read_ground(tile_map, _TERRAIN)
    painter, screen = MapPainter(tile_map, ground), pygame.Surface((300, 200))
    camera = Camera.fitting(tile_map.extent, Box(0, 0, *screen.size))
    for zoom in (camera.zoom, 2 ** chance.uniform(-9, 4), 2 ** chance.uniform(-2, 4)):
        painter.paint(screen, camera.zoomed(zoom, (150, 100)), now := chance.uniform(0, 9))
        painter.next_change(now)
    painter.picture(Box(-40, -40, 160, 160), art_only=True)


def _value(chance: random.Random) -> str:
    return chance.choice(chance.choice((_SIZES, _SIZES, NUMBERS, ODD_TEXT, _WORDS)))


def _replace(pattern: str, text: str, chance: random.Random, new: Callable[[str], str]) -> str:
    if not (matches := list(re.finditer(pattern, text))):
        return text
    found = chance.choice(matches)
    return text[: found.start()] + new(found[0]) + text[found.end() :]


def _change_number(text: str, chance: random.Random) -> str:
    return _replace(r"-?\d+(\.\d+)?", text, chance, lambda _: _value(chance))


def _change_string(text: str, chance: random.Random) -> str:
    return _replace(
        r'(?<=[=:])"[^"]*"',
        text,
        chance,
        lambda _: chance.choice(('"{}"', '"{}"', "{}")).format(_value(chance)),
    )


def _drop_attribute(text: str, chance: random.Random) -> str:
    return _replace(r' \w+="[^"]*"|"\w+":[^,{\[\n]*,', text, chance, lambda _: "")


def _add_attribute(text: str, chance: random.Random) -> str:
    attribute = chance.choice(_ATTRIBUTES).replace("?", chance.choice(_SIZES))
    return _replace(
        r"<(map|tileset|tile|layer|imagelayer|objectgroup|object|group)\b",
        text,
        chance,
        lambda tag: f"{tag} {attribute}",
    )


def _copy_element(text: str, chance: random.Random) -> str:
    """Over another, or beside it."""
    pattern = r"<[^<>]*/>|\{[^{}]*\}"
    copy = chance.choice(["", *re.findall(pattern, text)])
    return _replace(pattern, text, chance, lambda old: chance.choice((copy, old + copy)))


_MUTATIONS = (_change_number, _change_number, _change_string, _drop_attribute, _add_attribute, _copy_element)

if __name__ == "__main__":
    sys.exit(main(trial, __doc__))
