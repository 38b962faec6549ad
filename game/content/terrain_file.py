"""Reads and edits NAME.terrain.yaml: rules data kept beside a map, so that the map is never written."""

import re
from collections.abc import Iterable, Iterator, Mapping, MutableMapping
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any, Literal

from pydantic import Field

from game.content import file_io, file_watch
from game.content.ground.overrides import SUFFIX, MapOverrides, painting_sections, terrain_path
from game.content.tiled import TileMap
from game.content.validation import to_model
from game.content.yaml_edits import EDIT_FAILURES, edited_text, rewritten_text
from game.content.yaml_reader import FORMAT, parse_yaml, read_yaml
from game.content.yaml_text import decode
from game.content.yaml_tree import YamlNode
from game.content.yaml_writer import with_style, yaml_text
from game.core import limits
from game.core.ground import Board, Ground
from game.core.painting import Stroke
from game.core.place_text import parse_cells
from game.core.problems import BadFile, Place, Problem, unknown
from game.core.schema import EdgeType, Keyword, TerrainType, keyword
from game.geometry.grid import Cell

OVERRIDES = tuple(MapOverrides.model_fields)
"""The file's sections that are about the map. The others are those of a types file."""


class TerrainFile(MapOverrides):
    """Rules data for the map that has the same name."""

    format: Literal[1] = 1
    terrain: Mapping[Keyword, TerrainType] = Field({}, description="Kinds of terrain that this map adds.")
    edges: Mapping[Keyword, EdgeType] = Field({}, description="Kinds of edge and road that this map adds.")


def read_terrain_file(map_path: Path, problems: list[Problem] | None = None) -> YamlNode:
    """The contents of the map's terrain file; an empty mapping if it has none."""
    path = terrain_path(map_path)
    file_watch.note(path)
    if path.exists():
        return read_yaml(path, problems)
    # Notepad adds `.txt`, and Explorer hides it.
    for misnamed in (f"{path.name}.txt", path.with_suffix(".yml").name, map_path.name + SUFFIX):
        if problems is not None and (found := file_io.find_file(path.parent, misnamed)):
            problems.append(Problem(Place(found), f"this file is not read; rename it {path.name}", "warning"))
    return YamlNode({}, Place(path))


def overrides_in(file: YamlNode) -> MapOverrides:
    """What a terrain file says about its map. Raises `BadFile`."""
    sections = {key: node for key, node in file.entries.items() if keyword(key) in OVERRIDES}
    return to_model(file.with_value(sections), MapOverrides)


def unknown_names(file: YamlNode, library: YamlNode, on_board: bool = False) -> Iterator[Problem]:
    """An error for each terrain or edge that the overrides name and the merged `library` lacks."""
    tiles = [node for tileset in file.get("tiles").entries.values() for node in tileset.entries.values()]
    cells = [YamlNode(name, node.key_place or node.place) for name, node in file.get("cells").entries.items()]
    given = [*file.get("layers").entries.values(), *file.get("tilesets").entries.values()]
    # On a table, a shape's kind is only a name.
    lines = [node.get("kind") for node in file.get("shapes").entries.values()] if on_board else []
    for what, known, names in (
        ("terrain", library.get("terrain"), [*tiles, *cells, *(entry.get("terrain") for entry in given)]),
        ("edge", library.get("edges"), [*lines, *(entry.get("edge") for entry in given)]),
    ):
        for written in names:
            if written.value is not None and keyword(written.text) not in known.entries:
                yield written.problem(unknown(what, written.text, known.entries))


def idle_overrides(file: YamlNode, tile_map: TileMap, ground: Ground) -> Iterator[Problem]:
    """A warning for each override that meets nothing in the map."""
    tilesets = [tileset.name for tileset in tile_map.tilesets.values()]
    layers = [layer.name for layer in tile_map.layers]
    for section, what, known in (("layers", "layer", layers), ("tilesets", "tileset", tilesets)):
        keywords = set(map(keyword, known))
        for name, node in file.get(section).entries.items():
            if keyword(name) not in keywords:
                yield _warning(node, unknown(what, name, known))
    for name, node in file.get("tiles").entries.items():
        if name not in tilesets and node.entries:
            yield _warning(node, unknown("tileset", name, tilesets))
    for node in file.get("shapes").entries.values():
        if isinstance(ground, Board) and node.get("marks").items:
            yield _warning(node.get("marks"), "marks has no effect on a board, where a shape is an edge")
        elif not isinstance(ground, Board) and not node.get("marks").value:
            yield _warning(node, "this shape has no marks, so it does nothing")
    if not isinstance(ground, Board):
        for section in ("tiles", "cells", "heights"):
            if file.get(section).entries:
                yield _warning(file.get(section), f"{section} has no effect on a table, which has no cells")
        return
    painting = overrides_in(file).painting()
    yield from _idle_cells(file.get("cells"), painting.terrain, "terrain", ground)
    yield from _idle_cells(file.get("heights"), painting.heights, "elevation", ground)


def _idle_cells(
    section: YamlNode, layer: Iterable[tuple[object, str]], what: str, board: Board
) -> Iterator[Problem]:
    named: dict[Cell, object] = {}
    for name, text in layer:
        node, cells = section.get(str(name)), parse_cells(text)
        if off := [cell for cell in cells if not board.terrain_at(cell)]:
            yield _warning(node, f"{list(off[0])} is off the board, so it gets no {what}")
        if twice := [cell for cell in cells if cell in named]:
            yield _warning(
                node, f"{list(twice[0])} is also listed under {named[twice[0]]}; the later one counts"
            )
        named |= dict.fromkeys(cells, name)


def _warning(node: YamlNode, text: str) -> Problem:
    return replace(node.key_problem(text), severity="warning")


def overrides_text(overrides: MapOverrides) -> str:
    """A terrain file that holds only these overrides."""
    return yaml_text({"format": FORMAT, **overrides.model_dump(exclude_defaults=True)})


def paint_tile(map_path: Path, tileset: str, tile_id: int, terrain: str) -> None:
    """Changes one tile in the terrain file as it is on disk now. An empty name takes its terrain away."""
    if overrides_in(read_terrain_file(map_path)).tiles.get(tileset, {}).get(tile_id, "") != terrain:
        amend_terrain_file(map_path, {"tiles": {tileset: {tile_id: terrain or None}}})


def paint_stroke(map_path: Path, stroke: Stroke, ground: Ground) -> None:
    """Adds a stroke to the terrain file as it is on disk now. Raises `BadFile`, as it does past a limit."""
    before = overrides_in(read_terrain_file(map_path)).painting()
    try:
        after = before.after(stroke, ground)
    except ValueError as error:
        raise BadFile.at(terrain_path(map_path), str(error)) from None
    old, changes = painting_sections(before), {}
    for name, entries in painting_sections(after).items():
        removed = {key: None for key in old[name] if key not in entries}
        if changed := removed | {key: one for key, one in entries.items() if old[name].get(key) != one}:
            changes[name] = changed
    if changes:
        amend_terrain_file(map_path, changes)


def amend_terrain_file(map_path: Path, changes: Mapping[str, object]) -> None:
    """Merges changes into the terrain file as it is on disk now, keeping its comments. Raises `BadFile`.

    Mappings merge at every depth, and None removes an entry.
    """
    path = terrain_path(map_path)
    data = {"format": FORMAT, **_with_numbers(read_terrain_file(map_path).plain())}
    _merge(data, changes)
    text = yaml_text(data)
    if path.exists():
        old = decode(file_io.read_bytes(path, limits.YAML_BYTES))
        text = _edited(old, changes, parse_yaml(text, path), path) or rewritten_text(old, data)
    # A file past a limit could not be read again, and all that it holds would be lost.
    parse_yaml(text, path)
    file_io.write_bytes(path, text.encode())


def _merge(data: MutableMapping[Any, Any], changes: Mapping[Any, object], any_case: bool = True) -> None:
    spelling = keyword if any_case else str
    keys = {spelling(str(key)): key for key in data}
    for name, value in changes.items():
        key = keys.get(spelling(str(name)), name)
        if value is None:
            data.pop(key, None)
        elif isinstance(value, Mapping):
            if not isinstance(data.get(key), MutableMapping):
                data[key] = {}
            _merge(data[key], value, any_case and name != "tiles")
        else:
            data[key] = with_style(value)


def _with_numbers(data: Any) -> Any:
    """The plain data of a YAML tree, with its whole numbers and booleans no longer text."""
    if isinstance(data, dict):
        return {_with_numbers(key): _with_numbers(value) for key, value in data.items()}
    if isinstance(data, list):
        return [_with_numbers(item) for item in data]
    if isinstance(data, str) and re.fullmatch(r"0|-?[1-9][0-9]{0,17}", data):
        return int(data)
    return {"true": True, "false": False}.get(data, data)


def _edited(old: str, changes: Mapping[str, object], wanted: YamlNode, path: Path) -> str | None:
    """The text with the changes made in it, or None if it would not then mean what is wanted."""
    with suppress(BadFile, *EDIT_FAILURES):
        text = edited_text(old, lambda document: _merge(document, changes))
        if parse_yaml(text, path).plain() == wanted.plain():
            return text
    return None
