"""Arguments that several commands take."""

import glob
import math
from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Callable, Iterable
from typing import TypeVar

N = TypeVar("N", int, float)

DEFAULT_SEED = 0
"""For the commands that open no window, so that the same call gives the same answer."""
LARGEST = 10**9


def add_scenario(parser: ArgumentParser, or_invitation: bool = False) -> None:
    text = "a scenario file, a save, or the name of a bundled scenario"
    if or_invitation:
        text += "; or an invitation to a hosted game"
    parser.add_argument("scenario", metavar="SCENARIO", help=text)


def add_seed(parser: ArgumentParser, default: str) -> None:
    text = f"seed the dice (default: {default})"
    parser.add_argument("--seed", type=whole_number(-(10**30), 10**30), metavar="N", help=text)


def add_viewer(parser: ArgumentParser) -> None:
    parser.add_argument("--as", dest="side", metavar="SIDE", help="show only what this side knows")


def add_json(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print JSON, and nothing else")


def expand_wildcards(names: Iterable[str]) -> list[str]:
    """The names with `*` and `?` expanded, which Windows' shells leave to the program.

    A pattern that matches nothing is kept, to be reported as missing. Brackets are ordinary letters.
    """
    expanded = []
    for name in names:
        found = glob.glob(name.replace("[", "[[]")) if "*" in name or "?" in name else []  # noqa: PTH207
        expanded += sorted(found) or [name]
    return expanded


def whole_number(least: int, most: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        try:
            return _within(int(text), least, most)
        except ValueError:
            raise ArgumentTypeError(f"must be a whole number, not {text!r}") from None

    return read


def number(least: float, most: float) -> Callable[[str], float]:
    return lambda text: _within(numbers("a number")(text)[0], least, most)


def numbers(form: str) -> Callable[[str], tuple[float, ...]]:
    """Reads as many numbers, with commas between them, as a form such as `X,Y` has."""

    def read(text: str) -> tuple[float, ...]:
        try:
            values = tuple(map(float, text.strip("[]() ").split(",")))
        except ValueError:
            values = ()
        if len(values) != len(form.split(",")) or not all(map(math.isfinite, values)):
            raise ArgumentTypeError(f"must be {form}, not {text!r}")
        return tuple(_within(value, -LARGEST, LARGEST) for value in values)

    return read


def _within(value: N, least: N, most: N) -> N:
    if not least <= value <= most:
        raise ArgumentTypeError(f"must be from {least:,} to {most:,}")
    return value
