"""Starter kits: a Tiled project with our tilesets and property types, a map and a scenario."""

import json
import os
from pathlib import Path
from typing import Any

from game.content import file_io
from game.content.ground.table import MARKS
from game.content.scenario import Scenario, load_scenario
from game.core import limits
from game.core.bundled import CONFIG
from game.core.ground import Board
from game.core.problems import BadFile, Place, Problem

KINDS = ("hex", "square", "table")
MAP, SCENARIO, PROJECT = "map.tmx", "scenario.yaml", "project.tiled-project"

_SPRITES = "../../../sprites/"
"""The way from a kit to the bundled tilesets. A copy has its own, beside its map."""
_MARK_COLOURS = ("#ffe0a030", "#ffe04830", "#ffb080e0", "#ff60c060", "#ff60a0e0")


def write_kit(kind: str, folder: Path) -> None:
    """Writes a kit into the folder, unless any of its files is already there. Raises `BadFile`."""
    files = {folder / name: data for name, data in _files(kind).items()}
    if taken := [path for path in files if os.path.lexists(path)]:
        text = "is already there, and is left as it is; choose another folder"
        raise BadFile(*(Problem(Place(path), text) for path in taken[:3]))
    for parent in sorted({path.parent for path in files}):
        file_io.make_folder(parent)
    for path, data in files.items():
        file_io.write_bytes(path, data)


def _files(kind: str) -> dict[str, bytes]:
    scenario = load_scenario(CONFIG / "kits" / kind / SCENARIO)
    sources = scenario.map.sources
    return {
        MAP: sources[MAP].replace(_SPRITES.encode(), b""),
        SCENARIO: file_io.read_bytes(scenario.path, limits.YAML_BYTES),
        PROJECT: f"{json.dumps(_project(scenario), indent=4)}\n".encode(),
        **{name.removeprefix(_SPRITES): data for name, data in sources.items() if name != MAP},
    }


def _project(scenario: Scenario) -> dict[str, Any]:
    preview = {"name": "Preview in Hexside", "command": "hexside", "arguments": "preview %mapfile"}
    preview_with = {"enabled": True, "saveBeforeExecute": True, "showOutput": True, "shortcut": ""}
    types = [{"id": number, **one} for number, one in enumerate(_property_types(scenario), 1)]
    return {"folders": ["."], "commands": [preview | preview_with], "propertyTypes": types}


def _property_types(scenario: Scenario) -> list[dict[str, Any]]:
    setup, ground = scenario.setup, scenario.ground
    # Tiled saves no member that is left at its default, so every default is empty.
    members = [
        {"name": "side", "type": "string", "value": ""},
        {"name": "type", "type": "string", "propertyType": "unit_type", "value": ""},
    ]
    types = [_enum("unit_type", list(setup.types))]
    if isinstance(ground, Board):
        members.append({"name": "facing", "type": "string", "propertyType": "facing", "value": ""})
        types += [_enum("facing", list(ground.grid.facings)), _enum("terrain", list(setup.terrain))]
    else:
        types += [_class(mark, colour, []) for mark, colour in zip(MARKS, _MARK_COLOURS, strict=True)]
    return [*types, _class("unit", "#ff3d8be0", members), _class("objective", "#fff4bd4f", [])]


def _enum(name: str, values: list[str]) -> dict[str, Any]:
    return {"name": name, "type": "enum", "storageType": "string", "values": values, "valuesAsFlags": False}


def _class(name: str, colour: str, members: list[dict[str, str]]) -> dict[str, Any]:
    return {"name": name, "type": "class", "useAs": ["object", "tile"], "color": colour, "members": members}
