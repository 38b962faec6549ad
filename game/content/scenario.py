"""A scenario, ready to play: its setup, its map and its rules."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from game.content import file_io
from game.content.ground import MapOverrides, is_table, scenario_ground
from game.content.ground.overrides import terrain_path
from game.content.library import Library, named_map
from game.content.map_units import with_map_units
from game.content.reinforcements import with_entry_places, with_stand_in_places
from game.content.setup_merge import merge_setup, named_rules, without_faulty_entries
from game.content.terrain_file import (
    OVERRIDES,
    idle_overrides,
    overrides_in,
    read_terrain_file,
    unknown_names,
)
from game.content.tiled import IncompleteMapError, TileMap, read_map
from game.content.token_art import TokenArt, bundled_tokens, token_names
from game.content.validation import dropped_names, sorted_by_place, validate_partly
from game.content.yaml_reader import read_yaml
from game.content.yaml_tree import YamlNode
from game.core import deployment, limits, progress
from game.core.ground import Board, Ground, Table
from game.core.painting import Painting
from game.core.problems import BadFile, Place, Problem, has_errors
from game.core.ruleset import AnyRules
from game.core.schema import Flaw, Setup
from game.rulesets import REGISTRY, rule_set

OnMap = Callable[[TileMap], object]
"""A function that is called with a scenario's map as soon as that is read, before the rest loads."""

_GROUNDS = {
    Board: "a board: a hexagonal map, or an orthogonal one with no 'width_cm'",
    Table: "a table: an orthogonal map with the map property 'width_cm'",
}


@dataclass(frozen=True, eq=False)
class Scenario:
    path: Path
    """The scenario, map or save that it came from."""
    setup: Setup
    map: TileMap
    ground: Ground
    rules: AnyRules
    overrides: MapOverrides
    """What the map's terrain file says about the map."""
    tokens: Mapping[str, bytes]
    """The picture of every token that the setup names."""
    files: tuple[Path, ...] = ()
    """Every file that it depends on, to watch for changes. Empty for a save."""
    written: YamlNode | None = None
    """The setup as a YAML tree, which gives flaws their lines. None if any of it had to be left out."""
    noted: tuple[Problem, ...] = ()
    """The problems that were found in reading it."""

    @cached_property
    def warnings(self) -> tuple[Problem, ...]:
        found = list(self.noted)
        if self.written:
            found += [
                _located(flaw, self.written, self.setup, self.ground) for flaw in self.rules.unreachable()
            ]
        return tuple(dict.fromkeys(sorted_by_place(found)))

    @property
    def has_faulty_map(self) -> bool:
        """Whether the map has errors. It must not be played then, as no save of it would open."""
        return not self.map.complete or has_errors(self.noted)

    def with_setup(self, setup: Setup) -> "Scenario":
        """The same map with other units, options or numbers. `rules.flaws()` tells if it can be played."""
        ground = self.ground
        if any(getattr(setup, name) != getattr(self.setup, name) for name in ("terrain", "edges", "cells")):
            ground = scenario_ground(self.map, setup, self.overrides)
        wanted = set(token_names(setup)) - set(self.tokens)
        added = {name: path for name, path in bundled_tokens().items() if name in wanted}
        tokens = {
            **self.tokens,
            **{name: file_io.read_bytes(added[name], limits.TOKEN_BYTES) for name in added},
        }
        return replace(self, setup=setup, ground=ground, rules=type(self.rules)(setup, ground), tokens=tokens)

    def with_painting(self, painting: Painting) -> "Scenario":
        """The scenario with more painted on its map. It no longer stands for the files that it came from."""
        overrides = self.overrides.with_painting(self.overrides.painting().under(painting))
        ground = scenario_ground(self.map, self.setup, overrides)
        rules = type(self.rules)(self.setup, ground)
        return replace(self, overrides=overrides, ground=ground, rules=rules, files=())


class PartlyUsableError(BadFile):
    """A scenario has errors, but only in some units, tiles or images. The previewer shows the `rest`."""

    def __init__(self, rest: Scenario, *problems: Problem) -> None:
        super().__init__(*problems)
        self.rest = rest


def load_scenario(path: Path, on_map: OnMap | None = None) -> Scenario:
    """The scenario in a file. Raises `BadFile` with every problem in it and in the files that it names."""
    problems: list[Problem] = []
    return scenario_from(read_scenario_yaml(path, problems), problems, on_map)


def read_scenario_yaml(path: Path, problems: list[Problem]) -> YamlNode:
    """The tree of a file that may be a scenario, read as the first stage of loading it."""
    with progress.stage("Reading the file", 0, 0.3):
        return read_yaml(path, problems)


def scenario_from(root: YamlNode, problems: list[Problem], on_map: OnMap | None = None) -> Scenario:
    """The scenario that a tree describes, given the problems that were found in reading it."""
    tile_map = None
    of_map: list[Problem] = []
    try:
        if root.get("map").value is not None:
            with progress.stage("Reading the map", 0.3, 0.55):
                tile_map = _read_map(named_map(root.get("map")), of_map)
    except BadFile as error:
        of_map += error.problems
    problems += of_map
    if tile_map and on_map:
        on_map(tile_map)
    # A map or tileset that could not be read may be the one that holds the units.
    return _load(root, tile_map, problems, needs_units=not of_map)


def scenario_for_map(map_path: Path) -> Scenario:
    """A map under the rules that fit it, with the units that are placed on it, if any."""
    problems: list[Problem] = []
    with progress.stage("Reading the map", 0, 0.55):
        tile_map = _read_map(map_path, problems)
    return _load(map_fields(tile_map), tile_map, problems, needs_units=False)


def map_fields(tile_map: TileMap) -> YamlNode:
    """The fields of the scenario that a map makes by itself."""
    path = tile_map.path
    fields = {"name": path.stem, "map": path.name, "types": tile_map.properties.get("types") or None}
    return YamlNode.of(fields, Place(path))


def _read_map(path: Path, problems: list[Problem]) -> TileMap:
    """The map, even if it lacks images; those errors are added to `problems`."""
    try:
        return read_map(path)
    except IncompleteMapError as error:
        problems += error.problems
        return error.rest


def _load(root: YamlNode, tile_map: TileMap | None, problems: list[Problem], needs_units: bool) -> Scenario:
    scenario = None
    try:
        with progress.stage("Checking the units and the ground", 0.55, 0.9):
            scenario = _assemble(root, tile_map, problems, needs_units)
    except BadFile as error:
        problems += error.problems
    if scenario and not has_errors(problems):
        return replace(scenario, noted=tuple(problems))
    rest = _usable_part(root, tile_map, problems) if tile_map else None
    if usable := rest or scenario:
        problems += usable.warnings
    raise PartlyUsableError(rest, *sorted_by_place(problems)) if rest else BadFile(*sorted_by_place(problems))


def _usable_part(root: YamlNode, tile_map: TileMap, problems: list[Problem]) -> Scenario | None:
    """The scenario without its faulty units and objectives, if no other error is left but the ground's."""
    found: list[Problem] = []
    try:
        kept = without_faulty_entries(with_map_units(root, tile_map, []), problems)
        rest = _assemble(kept, tile_map, found, needs_units=False)
    except BadFile:
        return None
    if rest is None or has_errors(set(found) - set(rest.noted)):
        return None
    if written := rest.written:
        # A flaw of the whole setup, such as a pursuit with no fugitive, may be due to what was left out.
        flaws = (flaw for flaw in rest.rules.flaws() if len(flaw.keys) > 1)
        problems += [_located(flaw, written, rest.setup, rest.ground) for flaw in flaws]
    return rest


def _assemble(
    root: YamlNode, tile_map: TileMap | None, problems: list[Problem], needs_units: bool
) -> Scenario | None:
    """The scenario, with the ground's problems as its `noted`. Every problem is added to `problems`.

    It goes on past each problem for as long as it can, so that they all come at once.
    """
    path = root.place.path
    kind = _rules_for(root, tile_map)
    if kind is None:
        problems.append(root.problem(f"the field {'rules' if root.get('map').value else 'map'!r} is missing"))
        return None
    if tile_map and kind.ground_kind is not _ground_kind(tile_map):
        # Whichever of the two is the slip, the units' fields cannot be judged until it is mended.
        text = f"map: the {kind.name} rules are played on {_GROUNDS[kind.ground_kind]}"
        raise BadFile(root.get("map").problem(text))
    if kind.ground_kind is Table:
        idle = (root.get(section) for section in ("terrain", "edges") if root.get(section).entries)
        text = "this section has no effect on a table, whose ground is its marked shapes"
        problems += [replace(node.key_problem(text), severity="warning") for node in idle]
    beside_map = read_terrain_file(tile_map.path, problems) if tile_map else root.with_value({})
    defaults = YamlNode.of({"name": path.stem, "rules": kind.name}, root.place)
    library, art = Library(kind, problems), TokenArt(path.parent, problems)
    if tile_map:
        problems += tile_map.warnings
        root = with_map_units(root, tile_map, problems)
    if not needs_units:
        defaults = defaults.with_entries(units=root.with_value([]))
    tree = defaults.overlaid_by(art.gather(merge_setup(root, library, beside_map.without(*OVERRIDES))))
    filled = with_stand_in_places(tree)
    setup, sound = validate_partly(filled, kind.setup_model, problems)
    if tile_map is None or setup is None or not library.complete:
        return None

    progress.report(0.3)
    overrides, of_ground = (
        overrides_in(beside_map),
        list(unknown_names(beside_map, tree, not is_table(tile_map))),
    )
    own_cells = tree.with_value({key: node for key, node in tree.entries.items() if key == "cells"})
    of_ground += unknown_names(own_cells, tree)
    ground = scenario_ground(tile_map, setup, overrides, of_ground)
    problems += idle_overrides(own_cells, tile_map, ground) if setup.cells else ()
    problems += [*of_ground, *idle_overrides(beside_map, tile_map, ground)]
    setup = with_entry_places(setup, ground, tree, problems)
    rules = kind(setup, ground)
    progress.report(0.5)
    # What was left out of a faulty setup would be reported again as missing.
    whole = sound is filled and (needs_units or bool(setup.units))
    dropped = dropped_names(filled, sound)
    problems += [
        _located(flaw, sound, setup, ground)
        for flaw in deployment.flaws(rules)
        if whole or (len(flaw.keys) > 2 and sound.follow(flaw.keys)[0].text not in dropped)
    ]
    files = dict.fromkeys((path, *tile_map.files, terrain_path(tile_map.path), *library.files, *art.files))
    written = sound if whole else None
    return Scenario(
        path, setup, tile_map, ground, rules, overrides, art.pictures, tuple(files), written, tuple(of_ground)
    )


def _rules_for(root: YamlNode, tile_map: TileMap | None) -> type[AnyRules] | None:
    """The rule set that is named, or else the first that is played on this kind of map."""
    if root.get("rules").value is not None:
        return named_rules(root.get("rules"))
    if tile_map is None:
        return None
    return next(kind for kind in map(rule_set, REGISTRY) if kind.ground_kind is _ground_kind(tile_map))


def _ground_kind(tile_map: TileMap) -> type[Ground]:
    return Table if is_table(tile_map) else Board


def _located(flaw: Flaw, tree: YamlNode, setup: Setup, ground: Ground) -> Problem:
    spot = flaw.at and ground.pixel(flaw.at)
    match flaw.keys:
        case ("units", int(index), *_):
            spot = ground.pixel(setup.units[index].at)
        case ("objectives", int(index), *_):
            spot = ground.pixel(setup.objectives[index])
    return replace(tree.follow(flaw.keys)[0].problem(flaw.text), severity=flaw.severity, spot=spot)
