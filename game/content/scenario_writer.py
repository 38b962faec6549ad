"""Writes a setup as a scenario file that says no more than it must."""

import os
from itertools import chain, count
from pathlib import Path
from typing import Any

from game.content import file_io
from game.content.ground.overrides import MapOverrides, terrain_path
from game.content.library import Library, section_fields
from game.content.map_copy import flat_names, map_files
from game.content.map_units import has_objectives
from game.content.normalise import entry_model
from game.content.scenario import Scenario
from game.content.terrain_file import overrides_text
from game.content.tiled import read_map
from game.content.token_art import FIELDS, bundled_tokens
from game.content.yaml_reader import FORMAT
from game.content.yaml_tree import YamlNode
from game.content.yaml_writer import write_yaml
from game.core import bundled, limits
from game.core.problems import BadFile, Place
from game.core.ruleset import AnyRules
from game.core.schema import Placement, Setup

Data = dict[str, Any]


def write_setup(scenario: Scenario, setup: Setup, path: Path) -> None:
    """Writes the scenario file. It links to the user's own map; other files go in a folder beside it."""
    write_yaml(path, setup_data(scenario, setup, path))


def setup_data(scenario: Scenario, setup: Setup, path: Path) -> Data:
    """Writes the folder beside the scenario file, and returns the data for the file itself."""
    tile_map, linked = scenario.map, _can_link(scenario)
    own_tokens = [name for name in scenario.tokens if name not in bundled_tokens()]
    flat = flat_names([*(() if linked else tile_map.sources), *own_tokens])
    files = {flat[name]: scenario.tokens[name] for name in own_tokens}
    if not linked:
        files |= map_files(tile_map, flat)
        if scenario.overrides != MapOverrides():
            files[terrain_path(Path(flat[tile_map.entry])).name] = overrides_text(scenario.overrides).encode()
    folder = _write_folder(path, files)

    data = minimal_setup(type(scenario.rules), setup)
    data["map"] = (
        file_io.relative(tile_map.path, path.parent) if linked else f"{folder}/{flat[tile_map.entry]}"
    )
    if has_objectives(tile_map):
        data.setdefault("objectives", [])
    for stats in (*data.get("types", {}).values(), *data["units"]):
        stats |= {
            field: f"{folder}/{flat[stats[field]]}" for field in FIELDS if stats.get(field) in own_tokens
        }
    return data


def _can_link(scenario: Scenario) -> bool:
    """Whether the map is on disk as it was read. A bundled one moves when Hexside is installed again."""
    path = scenario.map.path
    if not scenario.files or path.resolve().is_relative_to(bundled.MAPS):
        return False
    try:
        return read_map(path).sources == scenario.map.sources
    except BadFile:
        return False


def _write_folder(path: Path, files: dict[str, bytes]) -> str:
    """Writes the files into the first folder where they overwrite nothing else, and returns its name."""
    endings = chain([""], (f"-{number}" for number in count(2)))
    folders = (path.with_name(f"{path.stem}-files{ending}") for ending in endings)
    folder = next(one for one in folders if all(_can_hold(one / name, data) for name, data in files.items()))
    if files and not path.parent.is_dir():
        raise BadFile.at(path, "cannot be written: its folder does not exist")
    for name, data in files.items():
        file_io.make_folder(folder)
        file_io.write_bytes(folder / name, data)
    return folder.name


def _can_hold(path: Path, data: bytes) -> bool:
    return not os.path.exists(path) or file_io.holds(path, data)  # noqa: PTH110 - A name may be too long.


def minimal_setup(kind: type[AnyRules], setup: Setup) -> Data:
    """The setup as data, less what the defaults, the bundled config and each unit's type give."""
    sections = set(section_fields(kind))
    head = setup.model_dump(mode="json", exclude_defaults=True, exclude={"units", *sections})
    units = [_minimal_unit(unit, setup) for unit in setup.units]
    return {"format": FORMAT, **head, **_overrides(kind, setup, sections), "units": units}


def _minimal_unit(unit: Placement, setup: Setup) -> Data:
    given = unit.model_dump(mode="json", exclude_defaults=True)
    if "conditions" in given:
        given["conditions"] = [one["name"] if len(one) == 1 else one for one in given["conditions"]]
    inherited = setup.types[unit.type].model_dump(mode="json")
    first = {field: given.pop(field) for field in ("id", "name", "type", "side", "at") if field in given}
    own = {field: value for field, value in given.items() if field not in inherited}
    wanted = unit.model_dump(mode="json", include=set(inherited))
    for field, entries in inherited.items():
        if isinstance(entries, dict):
            wanted[field] = dict.fromkeys(entries, "off") | wanted[field]
    return first | own | _differences(inherited, wanted)


def _overrides(kind: type[AnyRules], setup: Setup, sections: set[str]) -> Data:
    """What the sections must say to differ from the bundled config as the setup does.

    An override also reaches whatever extends its entry, and may need undoing there, so this takes passes.
    """
    overrides = YamlNode({}, Place(Path()))
    for number in range(limits.YAML_DEPTH):
        library = Library(kind, [])
        library.add(overrides)
        given = kind.setup_model.model_validate(
            {"map": "", "rules": kind.name, "units": []} | library.resolved().plain()
        )
        missing = _differences(
            given.model_dump(mode="json", include=sections),
            setup.model_dump(mode="json", include=sections, exclude_defaults=number == 0),
        )
        if number and not missing:
            break
        overrides = overrides.overlaid_by(YamlNode.of(missing, overrides.place))
    data: Data = overrides.plain()
    for name in kind.sections:
        if entry_model(section_fields(kind)[name]):
            removed = [key for key in getattr(given, name) if key not in getattr(setup, name)]
            if removed:
                data[name] = data.get(name, {}) | dict.fromkeys(removed, "off")
    return data


def _differences(given: Data, wanted: Data) -> Data:
    """What must be merged over `given` to make it `wanted`."""
    found = {}
    for key, value in wanted.items():
        if isinstance(value, dict) and isinstance(given.get(key), dict):
            if inner := _differences(given[key], value):
                found[key] = inner
        elif key not in given or given[key] != value:
            found[key] = value
    return found
