"""What differs on Windows: locked files, devices, closed pipes, wildcards and code pages."""

import os
import subprocess
import sys
import threading
from pathlib import Path

import pytest

from game.cli import main
from game.cli.arguments import expand_wildcards
from game.content import file_io
from game.core.problems import BadFile

HEXSIDE = [sys.executable, str(Path(__file__).parents[2] / "main.py")]
on_windows = pytest.mark.skipif(os.name != "nt", reason="only Windows does this")


@on_windows
def test_a_file_that_is_held_for_a_moment_is_written(tmp_path):
    (path := tmp_path / "game.hexside").write_bytes(b"old")
    threading.Timer(0.05, path.open("rb").close).start()
    file_io.write_bytes(path, b"new")
    assert path.read_bytes() == b"new"


@on_windows
def test_a_file_that_stays_held_gets_a_hint(tmp_path):
    (path := tmp_path / "game.hexside").write_bytes(b"old")
    with path.open("rb"), pytest.raises(BadFile, match="another program has the file open"):
        file_io.write_bytes(path, b"new")
    assert path.read_bytes() == b"old" and list(tmp_path.iterdir()) == [path]


@pytest.mark.parametrize("name", [os.devnull, "/"])
def test_saving_to_what_is_no_file_is_a_bad_call(name, capsys):
    assert main(["run", "skirmish", "--save", name]) == 2
    assert "it is not a file" in capsys.readouterr().err


def test_the_null_device_is_no_terminal():
    code = "import sys; from game.cli.console import is_terminal; sys.exit(7 + is_terminal(sys.stdin))"
    done = subprocess.run([sys.executable, "-c", code], stdin=subprocess.DEVNULL, cwd=Path(HEXSIDE[1]).parent)
    assert done.returncode == 7


def test_a_closed_pipe_ends_the_command_quietly():
    reading, writing = os.pipe()
    os.close(reading)
    done = subprocess.run([*HEXSIDE, "schema"], stdout=writing, stderr=subprocess.PIPE)
    os.close(writing)
    assert (done.returncode, done.stderr) == (141, b"")


def test_piped_output_is_utf8_in_any_locale(tmp_path):
    (tmp_path / "types.yaml").write_text("types: {fox: {兎: 1}}", "utf-8")
    plain = {"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0", "PYTHONIOENCODING": ""}
    done = subprocess.run(
        [*HEXSIDE, "check", tmp_path / "types.yaml"], env=os.environ | plain, capture_output=True
    )
    assert "unknown field '兎'" in done.stderr.decode()


def test_wildcards(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("b[1].tmx", "a.tmx", "a.yaml"):
        (tmp_path / name).touch()
    found = expand_wildcards(["*.tmx", "b[1].*", "*.tmj", "skirmish"])
    assert found == ["a.tmx", "b[1].tmx", "b[1].tmx", "*.tmj", "skirmish"]


@on_windows
def test_check_expands_wildcards(tmp_path, capsys):
    for name in ("a", "b"):
        (tmp_path / f"{name}.yaml").write_text("types: {fox: {hp: 3}}")
    assert main(["check", str(tmp_path / "*.yaml")]) == 0
    assert capsys.readouterr().out.count("a valid types file") == 2
