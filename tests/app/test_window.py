"""The program itself in a real window, driven by xdotool on an X server of its own."""

import os
import shutil
import subprocess
import sys
import time
from pathlib import Path

import pytest

from game.app.settings import Settings
from game.session.autosave import resume
from tests.app.player import Player

ROOT = Path(__file__).parents[2]
SIZE = 1280, 720
WITHOUT_DISPLAY = {
    name: value
    for name, value in os.environ.items()
    if name not in ("SDL_VIDEODRIVER", "DISPLAY", "WAYLAND_DISPLAY")
}

needs_x = pytest.mark.skipif(
    not (shutil.which("Xvfb") and shutil.which("xdotool")), reason="needs Xvfb and xdotool"
)


def wait_for(answer, what):
    for _ in range(600):
        if found := answer():
            return found
        time.sleep(0.1)
    raise AssertionError(f"never saw {what}")


class Puppet(Player):
    """Does each thing both without a window, to learn where things are, and in the real one."""

    def __init__(self, env, title, **opening):
        self.env = env
        super().__init__(size=SIZE, **opening)
        self.wait_for_title(title)

    def xdotool(self, *words):
        return subprocess.run(
            ["xdotool", *map(str, words)], env=self.env, capture_output=True, text=True
        ).stdout

    def wait_for_title(self, title):
        def titled():
            windows = self.xdotool("search", "--onlyvisible", "--class", "hexside").split()
            return next(
                (window for window in windows if title in self.xdotool("getwindowname", window)), None
            )

        self.window = wait_for(titled, title)

    def tap(self, pos, button=1):
        self.xdotool("mousemove", "--window", self.window, round(pos[0]), round(pos[1]), "click", button)
        super().tap(pos, button)


@pytest.fixture
def window(tmp_path, monkeypatch):
    """Starts the program, and gives its puppet and a way to read what it has autosaved."""
    ready, tell = os.pipe()
    server = ["Xvfb", "-displayfd", str(tell), "-noreset", "-screen", "0", f"{SIZE[0]}x{SIZE[1]}x24"]
    processes = [subprocess.Popen(server, pass_fds=[tell], stderr=subprocess.DEVNULL)]
    os.close(tell)
    with os.fdopen(ready) as pipe:
        env = WITHOUT_DISPLAY | {
            "DISPLAY": f":{pipe.readline().strip()}",
            "HEXSIDE_HOME": str(tmp_path / "real"),
        }

    def start(arguments, title, **opening):
        monkeypatch.setenv("HEXSIDE_HOME", env["HEXSIDE_HOME"])
        Settings().change(speed=0)
        monkeypatch.setenv("HEXSIDE_HOME", str(tmp_path / "puppet"))
        processes.append(subprocess.Popen([sys.executable, "main.py", *arguments], cwd=ROOT, env=env))
        return Puppet(env, title, **opening)

    def played(count):
        monkeypatch.setenv("HEXSIDE_HOME", env["HEXSIDE_HOME"])
        game = wait_for(lambda: (game := resume()) and game.cursor >= count and game, f"{count} actions")
        return [moment.action for moment in game.moments[1:]]

    yield start, played
    for process in reversed(processes):
        process.terminate()
        process.wait()


@needs_x
def test_from_the_menu_to_a_move_a_facing_and_the_end_of_the_turn(window):
    start, played = window
    puppet = start([], "Hexside", opening="menu")
    puppet.press("Fox over the Bridge")
    puppet.wait_for_title("Fox over the Bridge")
    puppet.press("Start")
    unit, grid = puppet.unit(puppet.game.to_act[0]), puppet.game.scenario.ground.grid
    puppet.click(grid.neighbour(unit.at, unit.facing))
    puppet.tap(puppet.wedge(grid.facings[grid.rotated(unit.facing, 1)]))
    puppet.press("End turn")
    assert played(2) == [f"{unit.id} move FR", f"{unit.id} end"]


@needs_x
def test_a_move_on_a_table(window):
    start, played = window
    puppet = start(["play", "bocage"], "Hedgerow", target="bocage")
    unit = puppet.unit(puppet.game.to_act[0])
    puppet.click(unit.at)
    puppet.press("Normal")
    puppet.go((unit.at[0], unit.at[1] - 5))
    declare, move, end = played(3)  # With nobody to shoot at, the activation ends by itself.
    assert (declare, end) == (f"{unit.id} declare normal", f"{unit.id} end")
    assert [float(part) for part in move.split()[-1].split(",")] == pytest.approx(
        [unit.at[0], unit.at[1] - 5], abs=0.2
    )


@needs_x
@pytest.mark.skipif(not shutil.which("setxkbmap"), reason="needs setxkbmap")
def test_the_keys_under_russian_french_and_german_layouts(window):
    start, played = window
    puppet = start(["play", "skirmish", "--seed", "1"], "Fox over the Bridge", target="skirmish")
    puppet.xdotool("mousemove", 300, 300, "windowfocus", puppet.window)
    # X's codes for the keys where a US keyboard has E, Q, W and N.
    e, q, w, n = 26, 24, 25, 57
    for layout in ("ru", "fr", "de"):
        subprocess.run(["setxkbmap", layout], env=puppet.env, check=True)
        puppet.xdotool("key", "--delay", 100, e, q, w, "Return", n)
        puppet.keys("e", "q", "w", "enter", "n")
        assert "F" in puppet.actions[-2]
        assert played(len(puppet.actions)) == puppet.actions


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_with_no_display_it_says_so_in_one_line():
    env = WITHOUT_DISPLAY | {"XDG_RUNTIME_DIR": os.environ["HEXSIDE_HOME"]}
    result = subprocess.run([sys.executable, "main.py"], cwd=ROOT, env=env, capture_output=True, text=True)
    assert result.returncode == 2 and len(result.stderr.splitlines()) == 1 and "no display" in result.stderr
