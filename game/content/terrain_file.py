"""NAME.terrain.yaml: terrain for a map's tiles, kept beside it so that the map is never written."""

import io
import re
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Annotated, Literal

from pydantic import Field
from ruamel.yaml import YAML
from ruamel.yaml.error import YAMLError

from game.content import file_io, file_watch
from game.content.ground import Painted
from game.content.validation import to_model
from game.content.yaml_reader import FORMAT, parse_yaml, read_yaml
from game.content.yaml_text import decode
from game.content.yaml_tree import YamlNode
from game.content.yaml_writer import yaml_text
from game.core import limits
from game.core.problems import BadFile, Place, Problem, unknown
from game.core.schema import EdgeType, Keyword, Strict, TerrainType, keyword

SUFFIX = ".terrain.yaml"


class PaintedTiles(Strict):
    tiles: Mapping[str, Mapping[Annotated[int, Field(ge=0)], Keyword]] = Field(
        {}, description="For each tileset's name, the terrain of its tiles by their ids."
    )


class TerrainFile(PaintedTiles):
    """Terrain for the tiles of the map that has the same name."""

    format: Literal[1] = 1
    terrain: Mapping[Keyword, TerrainType] = Field({}, description="Kinds of terrain that this map adds.")
    edges: Mapping[Keyword, EdgeType] = Field({}, description="Kinds of edge and road that this map adds.")


def terrain_path(map_path: Path) -> Path:
    return map_path.with_name(map_path.stem + SUFFIX)


def read_terrain_file(map_path: Path, problems: list[Problem] | None = None) -> YamlNode:
    """The contents of the map's terrain file; an empty mapping if it has none."""
    path = terrain_path(map_path)
    file_watch.note(path)
    return read_yaml(path, problems) if path.exists() else YamlNode({}, Place(path))


def painted_tiles(file: YamlNode) -> Painted:
    return to_model(file.with_value({"tiles": file.get("tiles")}), PaintedTiles).tiles


def unknown_terrain(file: YamlNode, known: Iterable[str]) -> Iterator[Problem]:
    names = list(known)
    for tileset in file.get("tiles").entries.values():
        for written in tileset.entries.values():
            if keyword(written.text) not in names:
                yield written.problem(unknown("terrain", written.text, names))


def paint_tile(map_path: Path, tileset: str, tile_id: int, terrain: str) -> None:
    """Changes one tile in the terrain file as it is on disk now. An empty name takes its terrain away."""
    path, file = terrain_path(map_path), read_terrain_file(map_path)
    painted = {name: dict(ids) for name, ids in painted_tiles(file).items()}
    ids = painted.setdefault(tileset, {})
    if ids.pop(tile_id, "") == terrain:
        return
    ids |= {tile_id: terrain} if terrain else {}
    text = painted_text(painted, **file.without("tiles").plain())
    if path.exists():
        old = decode(file_io.read_bytes(path, limits.YAML_BYTES))
        edited = _edited(old, tileset, tile_id, terrain)
        if edited and _meaning(edited, path) == _meaning(text, path):
            text = edited
        else:
            # Anchors or odd spellings defeated the edit, but the comments need not be lost with the layout.
            text = "".join(f"{comment}\n" for comment in re.findall(r"(?m)(?:^|(?<=\s))#.*", old)) + text
    file_io.write_bytes(path, text.encode())


def _edited(text: str, tileset: str, tile_id: int, terrain: str) -> str | None:
    """The text with one entry changed, and its comments and layout kept."""
    yaml, edited = YAML(pure=True), io.StringIO()
    yaml.preserve_quotes, yaml.width = True, 4096
    try:
        file = yaml.load(text)
        ids = file.setdefault("tiles", {}).setdefault(tileset, {})
        ids.update({tile_id: terrain}) if terrain else ids.pop(tile_id)
        yaml.dump(file, edited)
    except (YAMLError, AttributeError, KeyError, TypeError, ValueError):
        return None
    return edited.getvalue()


def _meaning(text: str, path: Path) -> object:
    try:
        file = parse_yaml(text, path)
        return {name: ids for name, ids in painted_tiles(file).items() if ids}, file.without("tiles").plain()
    except BadFile:
        return None


def painted_text(painted: Painted, **more: object) -> str:
    tiles = {name: dict(sorted(ids.items())) for name, ids in painted.items() if ids}
    return yaml_text({"format": FORMAT, **more, "tiles": tiles})
