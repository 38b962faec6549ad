"""The Tiled project of a starter kit: its classes and enums, and the command that previews a map."""

import json
import sys
from collections.abc import Iterable, Iterator

from game.content.ground.table import MARKS
from game.content.scenario import Scenario
from game.content.scenery import AREAS, LINES
from game.core.bundled import ROOT
from game.core.ground import Board
from game.geometry.grid import Grid

JsonObject = dict[str, object]

_COLOURS = {
    "#e0a030": "obstacle fence wire rough",
    "#e04830": "impassable building barn cliff",
    "#b080e0": "blocks_sight",
    "#60c060": "soft_cover hedge orchard scrub marsh",
    "#208040": "tall_hedge wood",
    "#60a0e0": "hard_cover river stream pond",
    "#e8d060": "field stubble",
    "#c89860": "road path bridge door ploughland cabbages yard",
    "#3d8be0": "unit deployment",
    "#f4bd4f": "objective",
}
"""The colour in which Tiled draws the shapes of each class. The others are grey."""


def project_file(
    scenario: Scenario, grid: Grid | None = None, terrain: Iterable[str] = (), edges: Iterable[str] = ()
) -> bytes:
    """The Tiled project for a scenario.

    A board may have another `grid` than the scenario's, and more kinds of `terrain` and `edges`.
    """
    setup, ground = scenario.setup, scenario.ground
    unit = [_member("side", ""), _choice("type", "unit_type"), _member("hidden", False)]
    if isinstance(ground, Board):
        unit.append(_choice("facing", "facing"))
        own = _board_types(grid or ground.grid, [*setup.terrain, *terrain], [*setup.edges, *edges])
    else:
        own = _table_types()
    markers = _class("unit", unit), _class("objective", []), _class("deployment", [_member("side", "")])
    listed = _enum("unit_type", setup.types), *markers, *own
    types = [{"id": number, **one} for number, one in enumerate(listed, 1)]
    project = {"folders": ["."], "commands": [_preview_command()], "propertyTypes": types}
    return f"{json.dumps(project, indent=4)}\n".encode()


def _preview_command() -> JsonObject:
    """A command that names this very installation, because `hexside` is often not on Tiled's PATH."""
    if getattr(sys, "frozen", False):
        start = ""
    elif (script := ROOT / "main.py").is_file():
        start = f'"{script}" '
    else:
        start = "-P -m game "  # Without -P, a folder named `game` beside the map would be run instead.
    return {
        "name": "Preview in Hexside",
        "command": sys.executable,
        "arguments": f"{start}preview %mapfile",
        "enabled": True,
        "saveBeforeExecute": True,
        "showOutput": True,
        "shortcut": "",
    }


def _board_types(grid: Grid, terrain: list[str], edges: list[str]) -> Iterator[JsonObject]:
    yield from (_enum("facing", grid.facings), _enum("terrain", terrain), _enum("edge", edges))
    yield from (_class(kind, [_choice("edge", "edge", kind)]) for kind in edges)
    yield _class("height", [_member("elevation", 0)], use_as="tile")


def _table_types() -> Iterator[JsonObject]:
    yield from (_class(mark, []) for mark in MARKS)
    yield from (_class(kind.name, [_member(mark, True) for mark in kind.marks]) for kind in (*LINES, *AREAS))


def _enum(name: str, values: Iterable[str]) -> JsonObject:
    """An enum that starts with an empty value. Tiled shows the first for an unset member, and saves none."""
    return {
        "name": name,
        "type": "enum",
        "storageType": "string",
        "values": ["", *values],
        "valuesAsFlags": False,
    }


def _class(name: str, members: list[JsonObject], use_as: str = "object") -> JsonObject:
    colour = next((colour for colour, names in _COLOURS.items() if name in names.split()), "#d0d0d0")
    uses = sorted({use_as, "tile"})
    return {"name": name, "type": "class", "useAs": uses, "color": f"#ff{colour[1:]}", "members": members}


def _member(name: str, default: str | bool | int) -> JsonObject:
    return {"name": name, "type": {str: "string", bool: "bool", int: "int"}[type(default)], "value": default}


def _choice(name: str, enum: str, default: str = "") -> JsonObject:
    return _member(name, default) | {"propertyType": enum}
