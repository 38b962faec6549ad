"""Reads a map or scenario that is being edited, and returns as much of it as can be shown."""

from dataclasses import dataclass
from pathlib import Path

from game.content.catalogue import scenario_card
from game.content.file_watch import FileWatch
from game.content.lint import lints
from game.content.scenario import PartlyUsableError, Scenario
from game.content.tiled import IncompleteMapError, TileMap, read_map
from game.core import progress
from game.core.problems import BadFile, Problem
from game.session.opening import kind_of, open_scenario


@dataclass(frozen=True)
class Reading:
    scenario: Scenario | None
    """None if there are errors, unless it can be shown without some faulty units, tiles or images."""
    map: TileMap | None
    """The map alone, which can still be drawn when only its rules data is wrong."""
    problems: tuple[Problem, ...]
    watch: FileWatch


def read(path: Path) -> Reading:
    watch = FileWatch()
    with watch.recording():
        watch.add(path)
        try:
            scenario = open_scenario(path)
        except PartlyUsableError as error:
            return Reading(
                error.rest, error.rest.map, _errors_first(*error.problems, *lints(error.rest)), watch
            )
        except BadFile as error:
            return Reading(None, _art(path), _errors_first(*error.problems), watch)
    with progress.stage("Looking for mistakes", 0.9, 1):
        return Reading(scenario, scenario.map, (*scenario.warnings, *lints(scenario)), watch)


def _errors_first(*problems: Problem) -> tuple[Problem, ...]:
    return tuple(sorted(problems, key=lambda problem: problem.severity))


def _art(path: Path) -> TileMap | None:
    try:
        return read_map(path if kind_of(path) == "map" else scenario_card(path).map)
    except IncompleteMapError as error:
        return error.rest
    except BadFile:
        return None
