"""Runs a built `hexside` as a user with no Python would, to find what the build left out."""

import json
import os
import re
import subprocess
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from PIL import Image

from download.contents import ROOT

_PATIENCE = 300
"""Seconds for one command."""
_WINDOW_SECONDS = 5
_EVERY_FONT = "Aж ع 日 ⚙ 🨀"


class TrialFailed(Exception):
    """The built program did not do what Hexside does."""


class Trial:
    """Runs a program in a folder, with no Python on the PATH, no screen and a data folder of its own."""

    def __init__(self, program: Path, folder: Path) -> None:
        self._program, self._folder = program, folder
        kept = {name: value for name, value in os.environ.items() if not name.startswith(("PYTHON", "SDL_"))}
        self._environment = kept | {"PATH": "", "HEXSIDE_HOME": "home", "SDL_VIDEODRIVER": "dummy"}

    def run_all(self) -> None:
        """Raises `TrialFailed` at the first command that fails."""
        self._run("check", *(path.stem for path in (ROOT / "config" / "scenarios").glob("*.yaml")))
        self._run("run", "bocage", "--save", "game.hexside")
        self._run("render", "game.hexside", "-o", "game.pdf")
        self._run("run", "skirmish", f"@set sorrel name {_EVERY_FONT}", "--save", "fonts.hexside")
        self._run("render", "fonts.hexside", "-o", "fonts.png", "--legend")
        self._run("demo", self._run("demo", "--list").split()[0], "--export", "demo.gif")
        self._run("new", "hex", "kit")
        self._run("render", "kit/scenario.yaml", "-o", "kit.png", "--scale", "0.5")
        with Image.open(self._folder / "kit.png") as picture:
            picture.save(self._folder / "kit.webp")
        self._run("new", "hex", "imported", "--from", "kit.webp", "--columns", "8")
        if json.loads(self._run("simulate", "duel", "--games", "2", "--jobs", "2", "--json"))["games"] != 2:
            raise TrialFailed("simulate did not play its two games")
        self._host_and_join()
        self._keep_open("play", "bocage")

    def _host_and_join(self) -> None:
        with self._start(
            "serve", "skirmish", "--keep", "host", "--listen", "127.0.0.1", "--port", "0"
        ) as host:
            assert host.stdout
            lines = (re.search(r"hexside://\S+", line) for line in host.stdout)
            if (invitation := next(filter(None, lines), None)) is None:
                raise TrialFailed(f"serve gave no invitation:\n{host.communicate()[1]}")
            self._run("run", invitation[0])

    def _keep_open(self, *args: str) -> None:
        """Runs a command that opens a window, which must stay open and write no crash report."""
        with self._start(*args) as process:
            try:
                _, errors = process.communicate(timeout=_WINDOW_SECONDS)
            except subprocess.TimeoutExpired:
                errors = None
        if errors is not None:
            raise TrialFailed(f"the window of hexside {args[0]} closed:\n{errors}")
        if report := next((self._folder / "home").rglob("reports/*"), None):
            raise TrialFailed(f"the window of hexside {args[0]} failed:\n{report.read_text('utf-8')}")

    def _run(self, *args: str) -> str:
        with self._start(*args) as process:
            output, errors = process.communicate()
        if process.returncode:
            raise TrialFailed(f"hexside {' '.join(args)} ended with status {process.returncode}:\n{errors}")
        return output

    @contextmanager
    def _start(self, *args: str) -> Iterator["subprocess.Popen[str]"]:
        with subprocess.Popen(
            [self._program, *args],
            cwd=self._folder,
            env=self._environment,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            encoding="utf-8",
            errors="replace",
        ) as process:
            deadline = threading.Timer(_PATIENCE, process.kill)
            deadline.start()
            try:
                yield process
            finally:
                deadline.cancel()
                process.kill()
