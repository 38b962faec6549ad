"""The bundled demos, and which of them shows a rule."""

import os
import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Literal

from game.content.yaml_reader import read_yaml
from game.core.bundled import CONFIG
from game.core.problems import BadFile, unknown
from game.core.schema import keyword

Kind = Literal["first lesson", "chapter", "puzzle"]


@dataclass(frozen=True)
class Chapter:
    path: Path
    title: str
    description: str
    rules: str
    kind: Kind
    taught: tuple[str, ...]
    """For each step, the id of the rule that it is about, or nothing."""


def bundled_demos() -> dict[str, Path]:
    """The files by name, in teaching order: `config/demos/RULES/02-moving.yaml` is `moving`."""
    return {path.stem.partition("-")[2]: path for path in sorted((CONFIG / "demos").glob("*/*.yaml"))}


def locate_demo(name_or_path: str | Path) -> Path:
    """The file at this path, or else the bundled demo of this name."""
    path, name, bundled = Path(name_or_path), str(name_or_path), bundled_demos()
    if os.path.isfile(path):  # noqa: PTH113 - Path.is_file raises on a name that is too long.
        return path
    if found := next((file for known, file in bundled.items() if keyword(known) == keyword(name)), None):
        return found
    if re.fullmatch(r"[\w -]+", name):
        raise BadFile.at(path, f"there is no such file, and it is an {unknown('demo', name, bundled)}")
    return path


@cache
def chapters() -> tuple[Chapter, ...]:
    """The bundled demos, read without loading their maps."""
    return tuple(map(_chapter, bundled_demos().values()))


def _chapter(path: Path) -> Chapter:
    root = read_yaml(path)
    steps = root.get("steps").items
    taught = tuple(step.get("rule").text or step.get("refused").text for step in steps)
    kind: Kind = "puzzle" if steps[0].get("goal").entries else "chapter"
    if path.name.startswith("00-"):
        kind = "first lesson"
    return Chapter(path, root.get("name").text, root.get("description").text, path.parent.name, kind, taught)


def demo_of(rule_id: str) -> tuple[Path, int] | None:
    """The chapter that says most about a rule, and the index of its first step that does."""
    teaching = (chapter for chapter in chapters() if chapter.kind == "chapter" and rule_id in chapter.taught)
    best = max(teaching, key=lambda chapter: chapter.taught.count(rule_id), default=None)
    return (best.path, best.taught.index(rule_id)) if best else None
