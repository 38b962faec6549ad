"""Describes the public names of a module, so that a release's can be compared with today's.

`python tests/released/signatures.py`, run with a release as the current folder, prints that release's.
"""

import ast
import inspect
import json
import sys
from importlib import import_module
from pathlib import Path

ENTRY_POINTS = {
    "game.cli": ["main"],
    "game.rulesets": ["REGISTRY"],
    "game.session.game": ["Game", "Moment"],
    "game.session.opening": ["open_game", "open_scenario"],
    "game.session.saves": ["read_save", "write_save", "pack", "unpack"],
    "game.session.autosave": ["Autosaver", "autosaves", "latest", "resume", "read_generation"],
    "game.session.export": ["log_text", "write_scenario"],
}


def parameters(function):
    """Each parameter's name, its kind, and whether it must be given. A pydantic model's are its fields."""
    if fields := getattr(function, "model_fields", None):
        return [[name, "KEYWORD_ONLY", field.is_required()] for name, field in fields.items()]
    return [
        [it.name, it.kind.name, it.default is it.empty and not it.kind.name.startswith("VAR")]
        for it in inspect.signature(function).parameters.values()
        if it.kind is not it.VAR_KEYWORD
    ]


def defined_in(module):
    for node in ast.parse(inspect.getsource(module)).body:
        targets = node.targets if isinstance(node, ast.Assign) else [getattr(node, "target", node)]
        names = (getattr(target, "id", getattr(target, "name", "_")) for target in targets)
        yield from (name for name in names if not name.startswith("_"))


def described(path, value):
    """The parameters of a function, or of a class and each of its own members. None for anything else."""
    is_ours = getattr(value, "__module__", "").startswith("game.")
    if inspect.isclass(value) and is_ours:
        takes_arguments = not issubclass(value, Exception) or "__init__" in vars(value)
        yield path, parameters(value) if takes_arguments else None
        for name in vars(value):
            if not name.startswith(("_", "model_")):
                member = getattr(value, name)
                yield (
                    f"{path}.{name}",
                    parameters(member) if inspect.isroutine(member) and callable(member) else None,
                )
    else:
        yield path, parameters(value) if inspect.isfunction(value) and is_ours else None


if __name__ == "__main__":
    sys.path.insert(0, "")
    core = [f"game.core.{path.stem}" for path in sorted(Path("game/core").glob("[a-z]*.py"))]
    modules = ENTRY_POINTS | {name: defined_in(import_module(name)) for name in core}
    lines = [
        f"{json.dumps(path)}: {json.dumps(signature)}"
        for module, names in modules.items()
        for name in names
        for path, signature in described(f"{module}:{name}", getattr(import_module(module), name))
    ]
    print("{\n" + ",\n".join(lines) + "\n}")
