"""The report that an unexpected exception leaves behind."""

import contextlib
import os
import platform
import re
import sys
import tempfile
import time
import traceback
from importlib import metadata
from pathlib import Path

from game import VERSION
from game.session.folders import data_folder

REPORTED_PACKAGES = ("pygame-ce", "pytmx", "pydantic", "ruamel.yaml", "numpy", "shapely", "websockets")


def without_invitations(text: str) -> str:
    """The text with the secret cut from each invitation in it, even one that was mistaken for a path.

    >>> without_invitations("['join', 'hexside://example.org:7413/abcdefgh']")
    "['join', 'hexside://example.org:7413/...']"
    """
    return re.sub(r"(?i)(hexside:[/\\]+[^/\\\s]+[/\\]+)\w+", r"\1...", text)


def write_report(error: BaseException) -> Path:
    """Writes the report to the data folder, or else the temporary one. Raises `OSError` if both fail."""
    name = f"hexside-{time.strftime('%Y%m%d-%H%M%S')}-{os.urandom(3).hex()}.txt"
    text = without_invitations(_report(error))
    with contextlib.suppress(OSError):
        return _write(data_folder() / "reports" / name, text)
    return _write(Path(tempfile.gettempdir()) / name, text)


def _write(path: Path, text: str) -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, "utf-8", errors="backslashreplace")
    return path


def _report(error: BaseException) -> str:
    lines = [f"Arguments: {sys.argv[1:]}", f"Python {platform.python_version()} on {platform.platform()}"]
    lines.append(f"hexside {VERSION}")
    for package in REPORTED_PACKAGES:
        with contextlib.suppress(metadata.PackageNotFoundError):
            lines.append(f"{package} {metadata.version(package)}")
    return "\n".join([*lines, "", "".join(traceback.format_exception(error))])
