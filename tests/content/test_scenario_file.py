"""Saving from the editor keeps what a person wrote."""

import pytest

from game.content.catalogue import bundled_scenarios
from game.content.party import Party, read_party, write_party
from game.content.scenario import load_scenario
from game.content.scenario_edits import with_definition, with_fields
from game.content.scenario_file import ScenarioFile
from game.content.templates import copy_of_bundled, templates
from game.core.problems import BadCall, BadFile
from game.session.draft import Draft
from game.view.editor.arrival import with_party

WRITTEN = """\
# Tuesday's game.
name: "At the gate"   # working title
description: |
  First line.

  # Not a comment.
map: meadow
rules: animals

# Who is there
units:
  # The hero
  - {id: hazel, type: Rabbit, side: warren, at: [5, 6]}  # limps
  - {id: pipkin, type: rabbit, side: warren, at: [6, 7]}
  # The villain
  - id: fox
    type: fox  # for now
    side: hunters
    at: [9, 6]
# The end
"""


def opened(tmp_path, text):
    (path := tmp_path / "gate.yaml").write_bytes(text.encode())
    file = ScenarioFile.open(path)
    return file, Draft(file.opened)


def take(draft, *actions):
    assert draft.amend(draft.scenario, *actions) is None
    return draft.scenario


@pytest.mark.parametrize("ending", ["\n", "\r\n"])
def test_only_the_edited_lines_change(tmp_path, ending):
    file, draft = opened(tmp_path, WRITTEN.replace("\n", ending))
    file.save(with_fields(take(draft, "@remove pipkin", "@place fox 9,7"), round_limit=5))
    expected = (
        WRITTEN.replace("  - {id: pipkin, type: rabbit, side: warren, at: [6, 7]}\n", "")
        .replace("[9, 6]", "[9, 7]")
        .replace("rules: animals\n", "rules: animals\nround_limit: 5\n")
    )
    assert file.path.read_bytes().decode() == expected.replace("\n", ending)


def test_a_change_made_meanwhile_in_a_text_editor_is_kept(tmp_path):
    file, draft = opened(tmp_path, WRITTEN)
    added = "  - {id: stoat, type: stoat, side: hunters, at: [8, 6]}\n# The end"
    file.path.write_text(WRITTEN.replace("At the gate", "By the gate").replace("# The end", added))
    file.save(take(draft, "@place fox 9,7"))
    setup = load_scenario(file.path).setup
    assert (setup.name, setup.units[2].at, setup.units[3].id) == ("By the gate", (9, 7), "stoat")


def test_an_edit_to_an_anchored_unit_leaves_its_heirs_and_the_comments(tmp_path):
    units = "  - &a {id: a, type: rabbit, side: x, at: [5, 6]} # first\n  - {<<: *a, id: b, at: [6, 7]}\n"
    file, draft = opened(tmp_path, f"map: meadow\nunits:\n{units}")
    file.save(take(draft, "@set a str_rating 3"))
    assert [unit.str_rating for unit in load_scenario(file.path).setup.units] == [3, 0]
    assert "# first" in file.path.read_text()


def test_a_new_type_follows_the_types_files(tmp_path):
    (tmp_path / "pets.yaml").write_text("types: {cat: {extends: fox}}\n")
    file, _ = opened(tmp_path, f"types: [pets.yaml]\n{WRITTEN}")
    file.save(with_definition(file.opened, "types", "Old hare", {"hp": 7}))
    assert file.path.read_text().startswith("types:\n  - pets.yaml\n  - old_hare: {hp: 7}\n")


@pytest.mark.parametrize("name", bundled_scenarios())
def test_a_bundled_scenario_keeps_its_lines_and_lends_its_party(name, tmp_path):
    file = copy_of_bundled(bundled_scenarios()[name], tmp_path)
    draft = Draft(file.opened)
    state = draft.view().state
    file.save(take(draft, f"@set {state.units[0].id} name Zed"))
    old, new = bundled_scenarios()[name].read_text(), file.path.read_text()
    assert sum(line.strip() not in new for line in old.splitlines()) <= 3, "the name, the map and the unit"

    members = [unit.id for unit in state.units if unit.side == state.sides[0]]
    write_party(Party.of("Ours", file.opened, state, members), tmp_path / "ours.yaml")
    joined = with_party(file.opened, read_party(tmp_path / "ours.yaml"))
    assert len({unit.at for unit in joined.setup.units[: len(members)]}) == len(members)
    assert len({unit.id for unit in joined.setup.units}) == len(state.units) + len(members)


def test_every_template_starts_empty_on_its_own_map(tmp_path):
    for template in templates():
        setup = template.new_file(template.bundled_maps()[0], tmp_path).opened.setup
        assert setup.types and not setup.units and setup.rules == template.rules


def test_a_party_is_refused_by_other_rules(tmp_path):
    (path := tmp_path / "p.yaml").write_text(
        "party: Us\nrules: animals\nunits: [{id: a, type: fox, side: s}]"
    )
    with pytest.raises(BadCall, match="animals rules"):
        with_party(load_scenario(bundled_scenarios()["farm"]), read_party(path))
    path.write_text(path.read_text().replace("fox", "fix"))
    with pytest.raises(BadFile, match=r"p\.yaml:3.*'fox'"):
        read_party(path)


def test_a_scenario_s_cells_need_a_known_terrain(tmp_path):
    with pytest.raises(BadFile, match=r"gate\.yaml:1.*'burrow'"):
        opened(tmp_path, "cells: {burow: [[3, 3]]}\n" + WRITTEN)
