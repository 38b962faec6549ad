"""The logic of the download's build. The build itself takes minutes, and tries its own result."""

import os
import subprocess
import sys
from importlib import metadata
from pathlib import Path

import pygame
import pytest
import shapely

from download import archive, contents, launcher, licences
from download.trial import Trial, TrialFailed
from game.cli.commands import COMMANDS
from game.rulesets import REGISTRY, rule_set

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no executable bit")


def test_every_module_that_is_imported_by_name_goes_in():
    by_name = {f"game.cli.{name}" for name in (*COMMANDS, "start")}
    by_name |= {entry.partition(":")[0] for entry in REGISTRY.values()}
    by_name |= {rule_set(name).view_module for name in REGISTRY}
    assert by_name <= set(contents.game_modules())


def test_nothing_that_is_left_out_is_needed():
    code = """
import importlib, sys
from download import contents
sys.modules.update(dict.fromkeys(contents.UNUSED_MODULES))
for name in contents.game_modules():
    importlib.import_module(name)
from game.render.fonts import face_for
for bold in (False, True):
    face_for(chr(0x10FFFC), bold)  # No font has this letter, so each is opened.
"""
    result = subprocess.run([sys.executable, "-c", code], cwd=contents.ROOT, capture_output=True, text=True)
    assert result.returncode == 0, result.stderr


def test_the_data_goes_where_an_installed_hexside_looks():
    folders = {Path(source).name: target for source, target in contents.game_data()}
    assert (folders["config"], folders["icon.svg"]) == ("game/config", "game/sprites")


@pytest.mark.parametrize(
    ("name", "wanted"),
    [
        ("libstdc++.so.6", False),
        ("libopus-0.dll", False),
        ("pygame/SDL2_ttf.dll", False),
        ("libxcb.so.1", False),
        ("pillow.libs/libxcb-9065bb12.so.1.1.0", True),
        ("SDL2_ttf.dll", True),
    ],
)
def test_libraries_that_are_unused_double_or_the_systems_stay_out(name, wanted):
    assert contents.is_wanted(name) == wanted


@pytest.mark.parametrize(
    ("library", "place"),
    [
        ("libSDL2_image-2-d6906c81.0.so.0.800.12", "sdl.txt"),
        ("geos_c-6dd9fd915eef8a79.dll", "shapely"),
        ("libscipy_openblas64_-32a4b2a6.so", "numpy"),
        ("libpng16.16.dylib", "pillow"),
        ("libpython3.11.so.1.0", "python"),
        ("VCRUNTIME140_1.dll", "microsoft.txt"),
        ("libreadline.so.8", None),
    ],
)
def test_a_librarys_licence_is_found_by_its_name(library, place):
    assert licences.is_library(library) and licences.licence_of(library) == place


def test_licences_are_written_for_what_went_in_and_nothing_else(tmp_path, capsys):
    sources = [Path(pygame.__file__), Path(shapely.__file__), Path("geos.dll"), Path("libstrange.so.1")]
    licences.write(folder := tmp_path / "licences", sources)
    assert {path.name for path in folder.iterdir() if path.is_dir()} == {"python", "pygame-ce", "shapely"}
    for package in ("pygame-ce", "shapely"):
        assert any(b"LESSER GENERAL PUBLIC" in path.read_bytes() for path in (folder / package).iterdir())
    index = [line.split() for line in (folder / "README.txt").read_text("utf-8").splitlines()]
    assert ["shapely", metadata.version("shapely"), "shapely"] in index and ["geos.dll", "shapely"] in index
    assert "libstrange.so.1 goes without its licence" in capsys.readouterr().err


@posix_only
def test_the_zip_keeps_executable_bits_and_links(tmp_path):
    (folder := tmp_path / "hexside").mkdir()
    (folder / "program").write_bytes(b"12345")
    (folder / "program").chmod(0o755)
    (folder / "text ü").write_bytes(b"1")
    (folder / "link").symlink_to("program")
    archive.pack(folder, tmp_path / "a.zip")
    archive.unpack(tmp_path / "a.zip", tmp_path / "out")
    out = tmp_path / "out" / "hexside"
    assert os.access(out / "program", os.X_OK) and not os.access(out / "text ü", os.X_OK)
    assert (out / "link").readlink() == Path("program")
    assert archive.unpacked_size(tmp_path / "a.zip") == 5 + 1 + len("program")


@posix_only
def test_the_trial_fails_a_broken_program(tmp_path):
    (program := tmp_path / "hexside").write_text("#!/bin/sh\necho No module named game >&2\nexit 70\n")
    program.chmod(0o755)
    with pytest.raises(TrialFailed, match="status 70:\nNo module named game"):
        Trial(program, tmp_path).run_all()


@pytest.mark.parametrize(
    ("argv", "window"),
    [
        ([], True),
        (["my game.hexside"], True),
        (["Preview", "map.tmx"], True),
        (["play", "--help"], False),
        (["--version"], False),
        (["serve", "friday"], False),
    ],
)
def test_only_a_window_may_close_its_console(argv, window):
    assert launcher.opens_window(argv) == window


def test_with_no_console_an_error_is_kept_for_a_message_box(tmp_path):
    status, messages = launcher.run_without_console([str(tmp_path / "lost.yaml")])
    assert status == 2 and "lost.yaml" in messages
