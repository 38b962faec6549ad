"""The manual's commands run, its YAML is valid, and its links lead somewhere."""

import re
import shlex
from pathlib import Path

import pytest

import game.app.window
from game.cli import main
from game.core.bundled import MAPS, ROOT
from tests.app.player import Player

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text("utf-8"), re.M | re.S)


def open_window(scene, target=None, seed=None):
    assert Player(target, opening=scene, seed=seed).words
    return 0


@pytest.mark.parametrize(
    "page", [page for page in PAGES if blocks(page, "(?:sh|yaml)")], ids=lambda page: page.name
)
def test_the_examples_work(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(game.app.window, "launch", open_window)
    meadow = (MAPS / "meadow.tmx").read_text("utf-8").replace('source="../', f'source="{ROOT.as_posix()}/')
    Path("meadow.tmx").write_text(meadow, "utf-8")
    for text in blocks(page, "yaml"):
        # The names by which the pages' commands and scenarios call these files.
        name = (
            "lesson.yaml"
            if "\nsteps:" in text
            else "meadow.terrain.yaml"
            if re.search("^tiles:", text, re.M)
            else "example.yaml"
        )
        Path(name).write_text(text, "utf-8")
        assert main(["check", name]) == 0, text
    for line in "".join(blocks(page, "sh")).splitlines():
        if line.startswith("hexside "):
            assert main(shlex.split(line, comments=True)[1:]) == 0, line


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_links_lead_somewhere(page):
    for target, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        path = page.parent / target if target else page
        assert path.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", path.read_text("utf-8"), re.M)
            assert anchor in [
                re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings
            ]
