"""Loads a demo file and plays it through."""

from dataclasses import dataclass, replace
from pathlib import Path

from game.content import file_io
from game.content.catalogue import bundled_scenarios
from game.content.demo_script import Script
from game.content.library import named_file
from game.content.normalise import fields_of, normalise, normalise_fields
from game.content.scenario import Scenario, scenario_from
from game.content.validation import sorted_by_place, validate_partly
from game.content.yaml_reader import read_yaml
from game.content.yaml_tree import YamlNode
from game.core.problems import BadFile, Problem, has_errors, unknown
from game.core.schema import keyword
from game.session.demo.execution import BrokenStep, PlayedStep, play_script
from game.session.opening import kind_of, open_scenario


@dataclass(frozen=True, eq=False)
class Demo:
    path: Path
    title: str
    scenario: Scenario
    steps: tuple[PlayedStep, ...]


def load_demo(path: Path, solve: bool = False) -> Demo:
    """Raises `BadFile` with every fault of form, or else with the first step that does not hold.

    With `solve`, a puzzle holds only if a solution is found.
    """
    if (kind := kind_of(path)) != "demo":
        raise BadFile.at(path, f"this is not a demo: it is a {'types file' if kind == 'types' else kind}")
    problems: list[Problem] = []
    root = normalise_fields(read_yaml(path, problems), fields_of(Script) | {"scenario": object}, problems)
    tree = normalise(root.without("scenario"), Script, problems)
    script, _ = validate_partly(tree, Script, problems)
    title = root.get("name").text or path.stem
    try:
        scenario = _scenario(root.get("scenario"), title)
    except BadFile as error:
        raise BadFile(*sorted_by_place([*problems, *error.problems])) from None
    if script is None or has_errors(problems):
        raise BadFile(*sorted_by_place(problems))
    scenario = replace(scenario, noted=(*problems, *scenario.noted))
    try:
        steps = play_script(script, scenario)
        for index, played in enumerate(steps):
            if solve and played.puzzle and not played.puzzle.solve():
                text = "no way to the goal was found in one turn; if there is one, give it as 'solution'"
                raise BrokenStep(index, ("goal",), text)
    except BrokenStep as error:
        raise BadFile(tree.follow(error.keys)[0].problem(str(error))) from None
    return Demo(path, title, scenario, steps)


def _scenario(written: YamlNode, title: str) -> Scenario:
    if written.value is None:
        raise BadFile(written.problem("the field 'scenario' is missing"))
    if isinstance(written.value, dict):
        tree = written.without("format")
        named = tree if tree.get("name").text else tree.with_entries(name=tree.with_value(title))
        scenario = scenario_from(named, [])
    else:
        scenario = open_scenario(_scenario_path(written))
    if not scenario.setup.units:
        raise BadFile(written.problem("scenario: it has no units"))
    return scenario


def _scenario_path(written: YamlNode) -> Path:
    bundled, name = bundled_scenarios(), keyword(written.text)
    if name.isidentifier() and not file_io.find_file(written.place.path.parent, written.text):
        if name not in bundled:
            raise BadFile(written.problem(unknown("scenario", written.text, bundled)))
        return bundled[name]
    return named_file(written, "scenario")
