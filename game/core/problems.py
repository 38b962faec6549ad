"""What is wrong with a file or a call, and where."""

import difflib
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from game.geometry.plane import Point


@dataclass(frozen=True)
class Place:
    """A place in a file. Lines and columns count from 1; 0 means that it has none."""

    path: Path
    line: int = 0
    column: int = 0

    def __str__(self) -> str:
        return ":".join(str(part) for part in (self.path, self.line, self.line and self.column) if part)


@dataclass(frozen=True)
class Problem:
    place: Place
    text: str
    severity: Literal["error", "warning"] = "error"
    spot: Point | None = None
    """Where it lies on the map, in the map's pixels, so that the window can go there."""

    def __str__(self) -> str:
        return f"{self.place}: {'warning: ' if self.severity == 'warning' else ''}{self.text}"


class BadFile(Exception):
    """A file cannot be read or written. Holds every problem that was found."""

    def __init__(self, *problems: Problem) -> None:
        super().__init__(*problems)
        self.problems = tuple(dict.fromkeys(problems))

    @classmethod
    def at(cls, place: Place | Path, text: str) -> "BadFile":
        return cls(Problem(place if isinstance(place, Place) else Place(place), text))

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


class BadCall(Exception):
    """An action is malformed, or a call names a unit or mode that does not exist."""


def unknown(what: str, name: str, known: Iterable[str]) -> str:
    """A message that gives an unknown name, and then the nearest known one.

    >>> unknown("type", "rabit", ["fox", "rabbit"])
    "unknown type 'rabit'; did you mean 'rabbit'?"
    """
    names = {choice.casefold(): choice for choice in known}
    text = f"unknown {what} {name[:80]!r}"
    listed = len(names) <= 10
    if near := difflib.get_close_matches(name[:80].casefold(), names, 1, 0.5 if listed else 0.0):
        return f"{text}; did you mean {names[near[0]]!r}?"
    return f"{text}; choose from {', '.join(names.values())}" if names else text
