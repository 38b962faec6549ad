"""NAME.terrain.yaml: terrain for a map's tiles, kept beside it so that the map is never written."""

from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Annotated, Literal

from pydantic import Field

from game.content import disk, watch
from game.content.ground import Painted
from game.content.models import to_model
from game.content.tree import Node
from game.content.yaml_reader import FORMAT, read_yaml
from game.content.yaml_writer import yaml_text
from game.core.problems import Place, Problem, unknown
from game.core.schema import Keyword, Strict, TerrainType, keyword

SUFFIX = ".terrain.yaml"


class PaintedTiles(Strict):
    tiles: Mapping[str, Mapping[Annotated[int, Field(ge=0)], Keyword]] = Field(
        {}, description="For each tileset's name, the terrain of its tiles by their ids."
    )


class TerrainFile(PaintedTiles):
    """Terrain for the tiles of the map that has the same name."""

    format: Literal[1] = 1
    terrain: Mapping[Keyword, TerrainType] = Field({}, description="Kinds of terrain that this map adds.")


def terrain_path(map_path: Path) -> Path:
    return map_path.with_name(map_path.stem + SUFFIX)


def read_terrain_file(map_path: Path, problems: list[Problem] | None = None) -> Node:
    """An empty tree if the map has no such file."""
    path = terrain_path(map_path)
    watch.note(path)
    return read_yaml(path, problems) if path.exists() else Node({}, Place(path))


def painted_tiles(file: Node) -> Painted:
    return to_model(file.holding({"tiles": file.get("tiles")}), PaintedTiles).tiles


def unknown_terrain(file: Node, known: Iterable[str]) -> Iterator[Problem]:
    names = list(known)
    for tileset in file.get("tiles").entries.values():
        for written in tileset.entries.values():
            if keyword(written.text) not in names:
                yield written.problem(unknown("terrain", written.text, names))


def write_painted(map_path: Path, painted: Painted) -> Path:
    """Replaces the tiles in the map's terrain file, and keeps the terrain that it defines."""
    terrain = read_terrain_file(map_path).without("tiles").plain()
    disk.write_bytes(terrain_path(map_path), painted_text(painted, **terrain).encode())
    return terrain_path(map_path)


def paint_tile(map_path: Path, tileset: str, tile_id: int, terrain: str) -> None:
    """Changes one tile in the terrain file as it is on disk now. An empty name takes its terrain away."""
    painted = {name: dict(ids) for name, ids in painted_tiles(read_terrain_file(map_path)).items()}
    ids = painted.setdefault(tileset, {})
    if ids.pop(tile_id, "") != terrain:
        ids |= {tile_id: terrain} if terrain else {}
        write_painted(map_path, painted)


def painted_text(painted: Painted, **more: object) -> str:
    tiles = {name: dict(sorted(ids.items())) for name, ids in painted.items() if ids}
    return yaml_text({"format": FORMAT, **more, "tiles": tiles})
