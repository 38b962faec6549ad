"""One reading of a map or scenario that is being edited, however broken it is just now."""

from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from game.content.file_watch import FileWatch
from game.content.lint import lints
from game.content.scenario import Misplaced, Scenario, scenario_card
from game.content.tiled import TileMap, read_map
from game.core.problems import BadFile, Problem
from game.session.opening import kind_of, open_scenario


@dataclass(frozen=True)
class Reading:
    scenario: Scenario | None
    """None if there are errors, unless leaving out some misplaced units mends them."""
    map: TileMap | None
    """It may still be drawn when only its rules data is wrong."""
    problems: tuple[Problem, ...]
    watch: FileWatch


def read(path: Path) -> Reading:
    watch = FileWatch()
    with watch.recording():
        watch.add(path)
        try:
            scenario = open_scenario(path)
        except BadFile as error:
            errors_first = sorted(error.problems, key=lambda problem: problem.severity)
            rest = error.rest if isinstance(error, Misplaced) else None
            return Reading(rest, rest.map if rest else _art(path), tuple(errors_first), watch)
    return Reading(scenario, scenario.map, (*scenario.warnings, *lints(scenario)), watch)


def _art(path: Path) -> TileMap | None:
    with suppress(BadFile):
        map_path = path if kind_of(path) == "map" else scenario_card(path).map
        return read_map(map_path) if map_path else None
    return None
