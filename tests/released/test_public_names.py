"""What a script could call in a release, it can still call in the same way. Never write the JSON again."""

import json
from functools import reduce
from importlib import import_module
from pathlib import Path

import pytest

from tests.released.signatures import parameters

RELEASED = json.loads(Path(__file__).with_name("release-1.json").read_text("utf-8"))


def broken_calls(released, now):
    """The parameters that an old call could trip over."""
    positions = {name: index for index, (name, kind, _) in enumerate(now) if kind != "KEYWORD_ONLY"}
    names, was_required = {name for name, _, _ in now}, {name for name, _, required in released if required}
    gone = [name for name, _, _ in released if name not in names]
    moved = [
        name
        for n, (name, kind, _) in enumerate(released)
        if kind != "KEYWORD_ONLY" and positions.get(name) != n
    ]
    return {*gone, *moved, *(name for name, _, required in now if required and name not in was_required)}


@pytest.mark.parametrize("module", sorted({path.partition(":")[0] for path in RELEASED}))
def test_released_names_keep_their_paths_and_signatures(module):
    broken = {}
    for path, released in RELEASED.items():
        if path.startswith(f"{module}:"):
            value = reduce(getattr, path.partition(":")[2].split("."), import_module(module))
            if released is not None and (calls := broken_calls(released, parameters(value))):
                broken[path] = calls
    assert not broken


def test_a_changed_signature_is_noticed():
    released = parameters(lambda path, seed=0: None)
    assert not broken_calls(released, parameters(lambda path, seed=0, more=1: None))
    assert broken_calls(released, parameters(lambda path, more=1, seed=0: None)) == {"seed"}
    assert broken_calls(released, parameters(lambda path, seed: None)) == {"seed"}
    assert broken_calls(released, parameters(lambda file, seed=0: None)) == {"path", "file"}
