"""Starter kits: a Tiled project with our tilesets and property types, a map and a scenario."""

import os
import re
from collections.abc import Mapping
from pathlib import Path

from game.content import file_io
from game.content.catalogue import GAMES, bundled_scenarios
from game.content.ground.overrides import terrain_path
from game.content.kit_project import project_file
from game.content.scenario import Scenario, load_scenario
from game.content.yaml_reader import read_yaml
from game.core import limits
from game.core.bundled import CONFIG
from game.core.ground import Board
from game.core.problems import BadFile, Place, Problem

__all__ = ["KINDS", "MAP", "PROJECT", "SCENARIO", "load_kit", "project_file", "write_kit", "write_new_files"]

KINDS = ("hex", "pointy", "square", "table", *GAMES)
MAP, SCENARIO, PROJECT = "map.tmx", "scenario.yaml", "project.tiled-project"

_SPRITES = r"(?:\.\./)+sprites/"
"""Matches the way from a bundled map to the bundled tilesets. A copy has its own, beside its map."""
_BOARD_TERRAIN = CONFIG / "kits" / "board.terrain.yaml"
"""Rules for the plain tiles and the lines that are not among the bundled kinds."""


def write_kit(kind: str, folder: Path) -> None:
    """Writes a kit into the folder, unless any of its files is already there. Raises `BadFile`."""
    write_new_files(folder, _files(kind))


def load_kit(kind: str) -> Scenario:
    return load_scenario(bundled_scenarios()[kind] if kind in GAMES else CONFIG / "kits" / kind / SCENARIO)


def write_new_files(folder: Path, named: Mapping[str, bytes]) -> None:
    """Writes files into the folder, unless any of them is already there. Raises `BadFile`."""
    files = {folder / name: data for name, data in named.items()}
    if taken := [path for path in files if os.path.lexists(path)]:
        text = "is already there, and is left as it is; choose another folder"
        raise BadFile(*(Problem(Place(path), text) for path in taken[:3]))
    for parent in sorted({path.parent for path in files}):
        file_io.make_folder(parent)
    for path, data in files.items():
        file_io.write_bytes(path, data)


def _files(kind: str) -> dict[str, bytes]:
    scenario = load_kit(kind)
    files = {re.sub(_SPRITES, "", name): data for name, data in scenario.map.sources.items()}
    files[MAP] = re.sub(_SPRITES.encode(), b"", files.pop(scenario.map.path.name))
    written = file_io.read_bytes(scenario.path, limits.YAML_BYTES)
    files[SCENARIO] = re.sub(rb"(?m)^map: \S+", b"map: " + MAP.encode(), written)
    if not isinstance(scenario.ground, Board):
        return files | {PROJECT: project_file(scenario)}
    more = read_yaml(_BOARD_TERRAIN)
    return files | {
        terrain_path(Path(MAP)).name: file_io.read_bytes(_BOARD_TERRAIN, limits.YAML_BYTES),
        PROJECT: project_file(scenario, None, more.get("terrain").entries, more.get("edges").entries),
    }
