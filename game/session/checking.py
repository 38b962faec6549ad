"""What `hexside check` does with each kind of file."""

from collections.abc import Sequence
from pathlib import Path

from game.content.lint import lints
from game.content.party import read_party
from game.content.scenario import PartlyUsableError
from game.content.types_file import check_types_file
from game.core.problems import BadFile, Place, Problem
from game.session.demo.reading import load_demo
from game.session.opening import Kind, kind_of, locate, open_game, open_scenario


def check_file(name_or_path: str | Path) -> tuple[Kind, Sequence[Problem]]:
    """The file's kind and its warnings. Raises `BadFile` if it has errors."""
    path = locate(name_or_path)
    match kind := kind_of(path):
        case "types":
            return kind, check_types_file(path)
        case "party":
            warnings: list[Problem] = []
            read_party(path, warnings)
            return kind, warnings
        case "demo":
            return kind, load_demo(path, solve=True).scenario.warnings
        case "save":
            game = open_game(path)
            damage = (Problem(Place(path), notice, "warning") for notice in game.notices)
            return kind, (*game.scenario.warnings, *damage)
        case _:
            try:
                scenario = open_scenario(path)
            except PartlyUsableError as error:
                raise BadFile(*error.problems, *lints(error.rest)) from None
            return kind, (*scenario.warnings, *lints(scenario))
