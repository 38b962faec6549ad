from functools import partial
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.content.scenario import load_scenario
from game.content.yaml_reader import parse_yaml
from game.content.yaml_writer import yaml_text
from game.core.bundled import CONFIG
from tests.helpers import DUEL, errors, scenario_file

CLEAN = DUEL.replace("Duel", "Duel d’été").replace("facing: N\n", "facing: NE\n    large: true\n    hp: 7\n")
SAME = {
    "bom and crlf": CLEAN.replace("\n", "\r\n").encode("utf-8-sig"),
    "old mac": CLEAN.replace("\n", "\r"),
    "utf-16": CLEAN.encode("utf-16"),
    "utf-16 with no bom": CLEAN.encode("utf-16-be"),
    "windows-1252": CLEAN.encode("cp1252"),
    "capitals": CLEAN.replace("type: rabbit", "Type: RABBIT").replace("animals", "Animals"),
    "facing in words": CLEAN.replace("NE", "north east"),
    "yes": CLEAN.replace("true", "Yes"),
    "quoted number": CLEAN.replace("hp: 7", 'hp: "7"'),
    "whole decimal": CLEAN.replace("hp: 7", "hp: 7.0"),
    "pair with no brackets": CLEAN.replace("[2, 4]", "2, 4"),
    "no-break spaces": CLEAN.replace("    hp: 7", "\xa0\xa0\xa0\xa0hp:\xa07"),
    "tab after the colon": CLEAN.replace("hp: 7", "hp:\t7"),
    "document marks": f"---\nformat: 1\n{CLEAN}...\n",
    "markdown fence": f"```yaml\n{CLEAN}```\n",
    "merge key": CLEAN.replace("hp: 7", "<<: {hp: 7, side: other}"),
    "empty fields": CLEAN + "options:\nobjectives:\ntypes:\nround_limit:\n",
}


@pytest.mark.parametrize("variant", SAME)
def test_a_file_reads_the_same_however_it_was_saved(tmp_path, variant):
    clean = load_scenario(scenario_file(tmp_path, CLEAN)).setup
    assert (clean.name, clean.units[0].hp, clean.units[0].large) == ("Duel d’été", 7, True)
    assert load_scenario(scenario_file(tmp_path, SAME[variant])).setup == clean


@pytest.mark.parametrize("written", [r".\field.tmx", r'"art\..\field.tmx"', "FIELD.TMX"])
def test_a_path_is_read_as_windows_reads_it(tmp_path, written):
    scenario = load_scenario(scenario_file(tmp_path, DUEL.replace("field.tmx", written)))
    assert scenario.map.path.samefile(tmp_path / "field.tmx")


@pytest.mark.parametrize("name", ["007", "No", "1.10", "2024-01-02"])
def test_text_stays_as_it_was_typed(tmp_path, name):
    assert load_scenario(scenario_file(tmp_path, DUEL.replace("Duel", name))).setup.name == name


BOMB = ", ".join(f"&a{n + 1} [{', '.join([f'*a{n}'] * 10)}]" for n in range(9))


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("    side", "\tside", "scenario.yaml:7:1: a tab"),
        (
            "    facing: N",
            "    side: other",
            "scenario.yaml:9:5: the key 'side' is repeated; it is already on line 7",
        ),
        ("    facing: N", "    SIDE: other", "scenario.yaml:9:5: the key 'SIDE' is repeated"),
        ("[2, 4]", "[2, 4", "scenario.yaml:8:9: a list that opens with '['"),
        ("[2, 4]", "[" * 500 + "]" * 500, "nested deeper than the limit"),
        (
            "[2, 4]",
            f"[{'1, ' * 2001}]",
            "scenario.yaml:8:9: there are more entries here than the limit of 2,000",
        ),
        ("[2, 4]", f"[&a0 [1], {BOMB}]", "with its aliases expanded"),
        ("[2, 4]", "&loop [*loop]", "'*loop' needs a whole '&loop' before it"),
        ("Duel", "!!python/object/apply:os.getcwd []", "scenario.yaml:1:7: tags are not read"),
        ("name: Duel", "format: 2", "scenario.yaml:1:9: format 2 is from a newer Hexside"),
        ("rules:", "---\nrules:", "a second document"),
        ("Duel", "Du\0el", "scenario.yaml:1: this is not YAML text"),
        (DUEL, "# nothing\n", "scenario.yaml:1: the file is empty"),
        (DUEL, "- a list\n", "scenario.yaml:1:1: the file must hold fields"),
    ],
    ids=lambda value: value[:20],
)
def test_bad_yaml_is_explained_at_its_place(tmp_path, old, new, message):
    assert message in errors(load_scenario, scenario_file(tmp_path, DUEL.replace(old, new)))[0]


@given(st.text(min_size=1))
def test_any_text_that_is_written_is_read_back(text):
    data = {"name": text, "units": [{"id": text}]}
    assert parse_yaml(yaml_text(data), Path("any.yaml")).plain() == data


def test_the_bundled_files_read_as_a_users_copy_of_them_does():
    paths = sorted(CONFIG.rglob("*.yaml"))
    assert len(paths) > 30
    for path in paths:
        text = path.read_text("utf-8")
        assert parse_yaml(text, path).plain() == parse_yaml(text, Path("copy.yaml")).plain(), path


@pytest.mark.parametrize("text", ["types: [fox", "types:\n\tfox: 1", "a: b: c", "a: \x07", "a: *b"])
def test_a_slip_in_a_bundled_file_is_told_in_the_same_words(text):
    told = [errors(partial(parse_yaml, text), path) for path in (CONFIG / "slip.yaml", Path("slip.yaml"))]
    assert told[0] == told[1] != []


def test_the_c_parser_is_not_used_where_it_is_installed(monkeypatch):
    monkeypatch.setattr("ruamel.yaml.main.CParser", lambda *_: pytest.fail("the C parser was used"))
    assert parse_yaml("name: [a:b]", CONFIG / "made-up.yaml").plain() == {"name": ["a:b"]}
