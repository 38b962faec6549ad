"""Writes plain data as YAML that a person would like to edit."""

import io
from collections.abc import Mapping
from pathlib import Path

from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedMap, CommentedSeq

from game.content import file_io

_LINE = 120


def write_yaml(path: Path, data: Mapping[str, object]) -> None:
    """Writes the whole file or nothing. Raises `BadFile`."""
    file_io.write_bytes(path, yaml_text(data).encode())


def yaml_text(data: Mapping[str, object]) -> str:
    """The data as YAML. Fields keep their order, and a short, flat list or mapping goes on one line.

    >>> print(yaml_text({"name": "Duel", "units": [{"id": "fox", "at": (8.0, 2.5)}]}), end="")
    name: Duel
    units:
      - {id: fox, at: [8, 2.5]}
    """
    yaml, text = YAML(pure=True), io.StringIO()
    yaml.indent(mapping=2, sequence=4, offset=2)
    yaml.width = 4096
    yaml.dump({key: with_style(value) for key, value in data.items()}, text)
    return text.getvalue()


def with_style(value: object) -> object:
    """The value as ruamel's own types, with short, flat lists and mappings set to go on one line."""
    styled: CommentedMap | CommentedSeq
    if isinstance(value, Mapping):
        styled = CommentedMap((key, with_style(item)) for key, item in value.items())
        parts = list(value.values())
    elif isinstance(value, list | tuple):
        styled, parts = CommentedSeq(map(with_style, value)), list(value)
    else:
        return int(value) if isinstance(value, float) and value.is_integer() else value
    if len(str(value).replace("'", "")) <= _LINE and not any(isinstance(part, Mapping) for part in parts):
        styled.fa.set_flow_style()
    return styled
