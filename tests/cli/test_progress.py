"""Long work shows a progress bar at a terminal, and none in a pipe."""

import io
import sys
import threading

import pytest

from game.cli import console, main, progress_bar
from game.core import progress
from game.core.bundled import SPRITES


class Terminal(io.StringIO):
    def __init__(self):
        super().__init__()
        self.drawn = threading.Event()

    def isatty(self):
        return True

    def write(self, text):
        if "50%" in text:
            self.drawn.set()
        return super().write(text)

    def screen(self):
        """The lines as a terminal shows them, where a carriage return goes back to overwrite."""
        lines = []
        for line in self.getvalue().split("\n"):
            shown = ""
            for part in line.split("\r"):
                shown = part + shown[len(part) :]
            lines.append(shown.rstrip())
        return lines


def at_terminal(monkeypatch, delay=0):
    terminal = Terminal()
    monkeypatch.setattr(sys, "stdout", terminal)
    monkeypatch.setattr(sys, "stderr", terminal)
    monkeypatch.setattr(progress_bar, "_DELAY", delay)
    return terminal


def test_the_bar_gives_way_to_output_and_is_wiped_after_an_error(monkeypatch):
    terminal = at_terminal(monkeypatch)
    with pytest.raises(KeyboardInterrupt), progress_bar.progress_bar("Working"):
        for write in (console.say, console.warn):
            progress.report(0.5)
            terminal.drawn.clear()
            assert terminal.drawn.wait(30)
            write("x")
        terminal.drawn.clear()
        assert terminal.drawn.wait(30)
        raise KeyboardInterrupt
    assert terminal.screen() == ["x", "x", ""]


def test_quick_work_shows_no_bar(monkeypatch):
    terminal = at_terminal(monkeypatch, delay=600)
    assert main(["check", "skirmish"]) == 0
    assert terminal.getvalue() == "skirmish: a valid scenario\n"


def test_a_pipe_gets_no_bar(monkeypatch, capsys):
    monkeypatch.setattr(progress_bar, "_DELAY", 0)
    assert main(["simulate", "duel", "--games", "2", "--jobs", "1"]) == 0
    assert capsys.readouterr().err == ""


def test_a_status_never_wraps_or_shows_a_secret(monkeypatch):
    terminal = at_terminal(monkeypatch)
    console.show_status("hexside://host:1/secret\n" + "日" * 100)
    console.show_status("")
    assert terminal.getvalue() == f"hexside://host:1/... {'日' * 29}\r{' ' * 79}\r"


@pytest.mark.parametrize(
    "command",
    [
        ["check", "skirmish", "duel"],
        ["run", "skirmish", "@roll 1d6", "@roll 1d6"],
        ["render", "duel", "-o", "out.png"],
        ["simulate", "duel", "--games", "2", "--jobs", "1"],
        [
            "new",
            "square",
            "out",
            "--from",
            str(SPRITES / "tilesets" / "hexside_square.png"),
            "--columns",
            "4",
        ],
    ],
    ids=lambda command: command[0],
)
def test_a_command_tells_its_bar_how_far_it_is(monkeypatch, tmp_path, command):
    terminal, shares = at_terminal(monkeypatch), []
    monkeypatch.setattr(progress_bar.Status, "update", lambda _, stage, done: shares.append(done))
    monkeypatch.chdir(tmp_path)
    assert main(command) == 0
    assert any(0 < share < 1 for share in shares)
    assert not any(line.startswith("[") for line in terminal.screen())
