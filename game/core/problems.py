"""What is wrong with a file or a call, and where."""

import difflib
import re
from collections.abc import Container, Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from game.geometry.plane import Point

_MOST_LISTED = 10


@dataclass(frozen=True)
class Place:
    """A place in a file. Lines and columns count from 1; 0 means that it has none."""

    path: Path
    line: int = 0
    column: int = 0

    def __str__(self) -> str:
        return ":".join(str(part) for part in (self.path, self.line, self.line and self.column) if part)


@dataclass(frozen=True)
class Remedy:
    """A way to mend a problem with one click."""

    label: str
    changes: Mapping[str, object]
    """What to merge into the map's terrain file."""
    advice: str = ""
    """How to do the same where there is no button, if the problem's text does not say."""


@dataclass(frozen=True)
class Problem:
    """An error or a warning about a file."""

    place: Place
    text: str
    severity: Literal["error", "warning"] = "error"
    spot: Point | None = None
    """Where it lies on the map, in the map's pixels, so that the window can go there."""
    remedy: Remedy | None = field(default=None, compare=False)

    def __str__(self) -> str:
        advice = f". {self.remedy.advice}" if self.remedy and self.remedy.advice else ""
        return f"{self.place}: {'warning: ' if self.severity == 'warning' else ''}{self.text}{advice}"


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


def has_errors(problems: Iterable[Problem]) -> bool:
    return any(problem.severity == "error" for problem in problems)


def unknown(what: str, name: str, known: Iterable[str], *, taken: Container[str] = ()) -> str:
    """A message that gives an unknown name, and then the known one that it may be a slip for.

    Names in `taken` are not suggested. With no suggestion, the known names are listed if they are few.

    >>> unknown("type", "rabit", ["fox", "rabbit"])
    "unknown type 'rabit'; did you mean 'rabbit'?"
    """
    names = list(dict.fromkeys(known))
    text = f"unknown {what} {name[:80]!r}"
    if near := nearest(name, (choice for choice in names if choice not in taken)):
        return f"{text}; did you mean {near!r}?"
    return f"{text}; choose from {', '.join(names)}" if 0 < len(names) <= _MOST_LISTED else text


def nearest(name: str, known: Iterable[str]) -> str | None:
    """The known name that this one is a misspelling or the first part of; None if there is none.

    >>> fields = ["base_move", "range_cm", "spd_rating"]
    >>> nearest("spd_ratng", fields), nearest("range", fields), nearest("speed", fields)
    ('spd_rating', 'range_cm', None)
    """
    typed, names = _letters(name[:80]), {_letters(choice): choice for choice in known}
    for near in difflib.get_close_matches(typed, names, 5, 0.6):
        if _is_slip(typed, near):
            return names[near]
    longer = [choice for letters, choice in names.items() if len(typed) > 2 and letters.startswith(typed)]
    return longer[0] if len(longer) == 1 else None


def _letters(name: str) -> str:
    return re.sub(r"[\s_-]", "", name.casefold())


def _is_slip(typed: str, meant: str) -> bool:
    """Whether the two differ by one letter or one swap of letters; or by two letters, if they are long."""
    changes = difflib.SequenceMatcher(None, typed, meant).get_opcodes()
    wrong = sum(max(end - start, to - at) for kind, start, end, at, to in changes if kind != "equal")
    return wrong <= (2 if len(meant) > 5 or sorted(typed) == sorted(meant) else 1)
