"""Keeps a command from overwriting what it should not."""

import os
import sys
from collections.abc import Iterable
from pathlib import Path

from game.cli import console
from game.content.file_io import same_file
from game.core.problems import BadFile


def spare_inputs(output: Path, inputs: Iterable[Path]) -> None:
    if any(same_file(output, source) for source in inputs):
        raise BadFile.at(output, "this is one of the files that were read; choose another name")


def ask_to_replace(output: Path) -> None:
    """Asks before an existing file is replaced, if a person is at the terminal. Raises `BadFile` on a no."""
    if os.path.isfile(output) and console.is_terminal(sys.stdin) and console.is_terminal(sys.stderr):  # noqa: PTH113
        console.warn(f"{output} exists. Replace it? [y/N] ", end="")
        if sys.stdin.readline().strip().casefold() not in ("y", "yes"):
            raise BadFile.at(output, "left as it is")
