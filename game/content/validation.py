"""Validates a YAML tree as a pydantic model, and gives each error at its place and in plain words."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from game.content.normalise import normalise
from game.content.yaml_reader import read_yaml
from game.content.yaml_tree import Keys, YamlNode
from game.core.problems import BadFile, Problem, has_errors

M = TypeVar("M", bound=BaseModel)

_NEEDS = {
    "int": "must be a whole number",
    "float": "must be a number",
    "finite": "must be a number",
    "bool": "must be true or false",
    "string_type": "must be text",
    "string_too_short": "must not be empty",
    "string_too_long": "must be at most {max_length} characters long",
    "list": "must be a list",
    "tuple": "must be a list",
    "sequence": "must be a list",
    "is_instance_of": "must be a list",
    "dict": "must hold 'name: value' entries",
    "mapping": "must hold 'name: value' entries",
    "model": "must hold 'field: value' entries",
    "greater_than_equal": "must be at least {ge}",
    "greater_than": "must be more than {gt}",
    "less_than_equal": "must be at most {le}",
    "less_than": "must be less than {lt}",
    "literal": "must be {expected}",
    "too_long": "must have at most {max_length} entries",
    "too_short": "must have at least {min_length} entries",
}


def read_model(path: Path, model: type[M]) -> M:
    """A YAML file as a model. Raises `BadFile` with every problem in it."""
    problems: list[Problem] = []
    return to_model(read_yaml(path, problems), model, problems)


def to_model(node: YamlNode, model: type[M], problems: list[Problem] | None = None) -> M:
    """The tree as a model. Raises `BadFile` with its problems, and with those that were passed in."""
    problems = problems or []
    value, _ = validate_partly(normalise(node, model, problems), model, problems)
    if value is None or has_errors(problems):
        raise BadFile(*sorted_by_place(problems))
    return value


def validate_partly(node: YamlNode, model: type[M], problems: list[Problem]) -> tuple[M | None, YamlNode]:
    """The model and the tree without their faulty values, whose errors are added to `problems`.

    The model is None if it cannot do without them.
    """
    reported = False
    while True:
        try:
            return model.model_validate(node.plain()), node
        except ValidationError as error:
            details = error.errors(include_url=False)
        if not reported:
            problems += _explained(node, details)
        reported = True
        faulty = {node.follow(detail["loc"])[1] for detail in details}
        if () in faulty:
            return None, node
        node = _pruned(node, faulty)


def dropped_names(whole: YamlNode, sound: YamlNode) -> set[str]:
    """The names of the entries, such as modes and types, that `validate_partly` left out of any section."""
    return {
        name
        for key, section in whole.entries.items()
        for name in section.entries
        if name not in sound.get(key).entries
    }


def sorted_by_place(problems: list[Problem]) -> list[Problem]:
    """The problems file by file, and from the top of each."""
    files = list(dict.fromkeys(problem.place.path for problem in problems))
    return sorted(problems, key=lambda one: (files.index(one.place.path), one.place.line, one.place.column))


def _pruned(node: YamlNode, faulty: set[Keys]) -> YamlNode:
    inside: dict[str | int, set[Keys]] = {}
    for keys in faulty:
        inside.setdefault(keys[0], set()).add(keys[1:])
    children: Iterable[tuple[Any, YamlNode]] = node.entries.items() if node.entries else enumerate(node.items)
    kept = {
        key: _pruned(child, inside[key]) if key in inside else child
        for key, child in children
        if () not in inside.get(key, ())
    }
    return node.with_value(kept if node.entries else list(kept.values()))


def _explained(root: YamlNode, details: list[ErrorDetails]) -> list[Problem]:
    """One problem for each faulty value. Of the failures of a union's members, the deepest is kept."""
    found = [(*root.follow(detail["loc"]), detail) for detail in details]
    parents = {keys[:length] for _, keys, _ in found for length in range(len(keys))}
    problems: dict[object, Problem] = {}
    for node, keys, detail in found:
        if detail["type"] == "missing" and isinstance(detail["loc"][-1], str):
            problems[detail["loc"]] = node.problem(f"the field {detail['loc'][-1]!r} is missing")
        elif keys not in parents:
            field = node.typed_key or next((key for key in reversed(keys) if isinstance(key, str)), "")
            tell = node.key_problem if "[key]" in detail["loc"] else node.problem
            text = describe_error(detail)
            if detail["type"] == "too_long" and keys and isinstance(keys[-1], int):
                text = f"each one {text}"  # It is an item of the list that is too long, not the list.
            problems.setdefault(keys, tell(f"{field[:80]}: {text}" if field else text))
    return list(problems.values())


def describe_error(detail: ErrorDetails) -> str:
    """One of pydantic's errors in plain words."""
    kind, given = detail["type"], detail["input"]
    if kind == "missing":
        return "has too few entries"
    if kind == "value_error" and given is None:
        return "needs a value"
    if kind == "string_pattern_mismatch" and detail["ctx"]["pattern"].startswith("^#"):
        needs = 'must be a colour such as "#86ad58" or green'
    elif words := next((words for start, words in _NEEDS.items() if kind.startswith(start)), None):
        bounds = {name: _readable(value) for name, value in detail.get("ctx", {}).items()}
        needs = words.format_map(bounds).replace(" 1 entries", " 1 entry")
    else:
        return str(detail["msg"]).removeprefix("Value error, ")
    if isinstance(given, str) and given and "too_" not in kind:
        hint = "; write decimals with a point" if kind == "float_parsing" and "," in given else ""
        return f"{needs}, not {given[:80]!r}{hint}"
    return needs


def _readable(bound: object) -> object:
    """pydantic gives a decimal field's bound of 1000 as 1000.0."""
    return int(bound) if isinstance(bound, float) and bound.is_integer() else bound
