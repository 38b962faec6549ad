"""Opens the scenario, save or map that a person named."""

import os
import re
from pathlib import Path
from typing import Literal

from game.content import file_io
from game.content.catalogue import bundled_scenarios
from game.content.importing import pictures
from game.content.importing.source import is_importable
from game.content.other_formats import refuse_other_formats
from game.content.scenario import OnMap, Scenario, load_scenario, read_scenario_yaml, scenario_for_map
from game.core.problems import BadFile, unknown
from game.core.schema import keyword
from game.session import autosave, saves
from game.session.game import Game

Kind = Literal["map", "scenario", "save", "demo", "types", "party"]

_BY_SUFFIX: dict[str, Kind] = {".tmx": "map", ".tmj": "map", ".hexside": "save"}
_TILED_PARTS = {
    **dict.fromkeys((".tsx", ".tsj"), "a tileset"),
    **dict.fromkeys((".tx", ".tj"), "a template"),
    ".svg": "a drawing",
    ".tiled-project": "a Tiled project",
    ".world": "a Tiled world",
}
_MAP_KEYS = rb'"(tilewidth|tileheight|tilesets|layers|compressionlevel|backgroundcolor)"\s*:'


def locate(name_or_path: str | Path) -> Path:
    """The file at this path, or else the bundled scenario of this name."""
    path, name = Path(name_or_path), str(name_or_path)
    if os.path.isfile(path):  # noqa: PTH113 - Path.is_file raises on a name that is too long.
        return path
    bundled = bundled_scenarios()
    if keyword(name) in bundled:
        return bundled[keyword(name)]
    if re.fullmatch(r"[\w -]+", name) and not os.path.isdir(path):  # noqa: PTH112
        raise BadFile.at(path, f"there is no such file, and it is an {unknown('scenario', name, bundled)}")
    return path


def kind_of(path: Path) -> Kind:
    """The kind of a file, told by its ending or else by its content. Raises `BadFile`."""
    suffix = path.suffix.casefold()
    if suffix in _BY_SUFFIX:
        return _BY_SUFFIX[suffix]
    start = file_io.read_start(path, 4096).replace(b"\0", b"").lstrip(b"\xef\xbb\xbf\xff\xfe \t\r\n")
    if is_importable(path):
        what = "a picture" if suffix in pictures.SUFFIXES else "a Universal VTT file"
        raise BadFile.at(path, f"this is {what}; make a map of it with 'hexside new KIND FOLDER --from FILE'")
    if suffix in _TILED_PARTS:
        raise BadFile.at(path, f"this is {_TILED_PARTS[suffix]}; open a map that uses it")
    if start.startswith(b"PK\3\4"):
        return "save"
    if re.match(rb"<(\?xml|map|!)", start) or (start.startswith(b"{") and re.search(_MAP_KEYS, start)):
        return "map"
    refuse_other_formats(start, path)
    fields = set(map(keyword, read_scenario_yaml(path, []).entries))
    if "party" in fields:
        return "party"
    if fields & {"steps", "scenario"}:
        return "demo"
    return "scenario" if fields & {"map", "units", "name"} else "types"


def open_scenario(path: Path, on_map: OnMap | None = None) -> Scenario:
    """A scenario, or a map with whatever units are placed on it."""
    kind = kind_of(path)
    if kind == "map":
        return scenario_for_map(path)
    if kind != "scenario":
        what = {"types": "it names no 'map' and no 'units'"}.get(kind, f"it is a {kind}")
        raise BadFile.at(path, f"this is not a scenario: {what}")
    return load_scenario(path, on_map)


def open_game(
    name_or_path: str | Path,
    seed: int | None = None,
    *,
    default_seed: int | None = None,
    on_map: OnMap | None = None,
) -> Game:
    """A save where it stopped, or a scenario at its start. Raises `BadFile`.

    With no `seed` a save keeps its own, and a new game takes `default_seed` or else a random one.
    """
    path = locate(name_or_path)
    if kind_of(path) == "save":
        game = autosave.read_generation(path) if autosave.is_generation(path) else saves.read_save(path)
        if seed is not None:
            game.reseed(seed)
        if on_map:
            on_map(game.scenario.map)
        return game
    scenario = open_scenario(path, on_map)
    if not scenario.setup.units:
        raise BadFile.at(
            path, "there are no units to play with; list some in a scenario, or place them on the map"
        )
    return Game(scenario, next(one for one in (seed, default_seed, random_seed()) if one is not None))


def random_seed() -> int:
    return int.from_bytes(os.urandom(16))
