"""Checks a types file, or a map's terrain file, with no scenario round it."""

from pathlib import Path

from game.content.ground.overrides import SUFFIX
from game.content.library import Library
from game.content.setup_merge import named_rules
from game.content.terrain_file import OVERRIDES, TerrainFile, unknown_names
from game.content.token_art import TokenArt
from game.content.validation import sorted_by_place, to_model, validate_partly
from game.content.yaml_reader import read_yaml
from game.content.yaml_tree import YamlNode
from game.core.problems import BadFile, Problem, has_errors
from game.core.ruleset import AnyRules
from game.rulesets import REGISTRY, rule_set


def check_types_file(path: Path) -> list[Problem]:
    """The file's warnings. Raises `BadFile` for errors. A file with no `rules` may fit any rule set."""
    problems: list[Problem] = []
    root = read_yaml(path, problems)
    if path.name.casefold().endswith(SUFFIX):
        to_model(root.without("terrain", "edges"), TerrainFile, problems)
    named = root.get("rules")
    kinds = map(rule_set, REGISTRY) if named.value is None else [named_rules(named)]
    problems = problems + min([_problems(root, kind) for kind in kinds], key=len)
    if has_errors(problems):
        raise BadFile(*sorted_by_place(problems))
    return problems


def _problems(root: YamlNode, kind: type[AnyRules]) -> list[Problem]:
    problems: list[Problem] = []
    library = Library(kind, problems)
    library.add(root.without(*OVERRIDES) if root.place.path.name.casefold().endswith(SUFFIX) else root)
    tree = TokenArt(root.place.path.parent, problems).gather(library.resolved())
    empty_scenario = YamlNode.of({"map": "", "rules": kind.name, "units": []}, root.place)
    validate_partly(empty_scenario.overlaid_by(tree), kind.setup_model, problems)
    return [*problems, *unknown_names(root, tree)]
