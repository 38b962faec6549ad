"""Slips and habits of people who type their files: each is understood, or named."""

import pytest

from game.content.scenario import load_scenario
from game.content.yaml_reader import parse_yaml
from game.core.bundled import MAPS
from game.core.problems import BadFile

DUEL = f"""name: Duel
map: {(MAPS / "meadow.tmx").as_posix()}
sides:
  warren: {{name: Sandbank}}
  hunters: {{name: Hunters}}
units:
  - id: hazel
    type: rabbit
    side: warren
    at: [10, 7]
  - {{id: fox, type: fox, side: hunters, at: [17, 10]}}
"""
CLOVER = "  - {id: clover, type: rabbit, side: warren, at: [11, 7]}\n"


@pytest.fixture
def load(tmp_path):
    def load(text, encoding="utf-8"):
        (tmp_path / "duel.yaml").write_bytes(text.encode(encoding))
        return load_scenario(tmp_path / "duel.yaml")

    return load


def warnings(scenario):
    return [(problem.place.line, problem.text) for problem in scenario.warnings]


@pytest.mark.parametrize(
    "written",
    ["colour: blue", "Color: Blue", 'colour: "#00f"', "colour: #00f", "color: #0000ff", "colour: #ff0000ff"],
)
@pytest.mark.parametrize("layout", [" {{{}, name: Sandbank}}", "\n    {}  # ours\n    name: Sandbank"])
def test_a_colour_in_any_spelling(load, written, layout):
    side = load(DUEL.replace(" {name: Sandbank}", layout.format(written))).setup.sides["warren"]
    assert (side.colour, side.name) == ("#0000ff", "Sandbank")


def test_text_that_mentions_a_colour_stays_text(load):
    text = "Write {colour: #0000ff} for blue.\n"
    assert load(f"{DUEL}description: |\n  {text}").setup.description == text


def test_a_comment_after_an_empty_colour_is_no_colour(load):
    assert (
        load(DUEL.replace(" {name: Sandbank}", "\n    colour: #add one")).setup.sides["warren"].colour is None
    )


@pytest.mark.parametrize("name", ["Squad #1", "#1 Squad", "Squad  #12b"])
def test_a_name_cut_short_by_a_hash(load, name):
    ((line, text),) = warnings(load(DUEL.replace("    type: rabbit", f"    name: {name}\n    type: rabbit")))
    assert line == 8 and "quotes" in text


@pytest.mark.parametrize(
    "line", ["name: Hazel  # 1st", "name: Hazel #leader", 'name: "Squad #1"', "hp: 8 #10"]
)
def test_a_comment_is_no_slip(load, line):
    assert not load(DUEL.replace("    type: rabbit", f"    {line}\n    type: rabbit")).warnings


def test_a_hash_inside_braces(load):
    with pytest.raises(BadFile, match=r":4:11: .*quotes"):
        load(DUEL.replace("Sandbank", "Squad #1"))


@pytest.mark.parametrize(
    ("name", "encoding"),
    [
        ("Заячий луг", "cp1251"),
        ("Λιβάδι", "cp1253"),
        ("Biały las", "cp1250"),
        ("ウサギ", "cp932"),
        ("草地", "gbk"),
    ],
)
def test_another_code_page(load, name, encoding):
    ((line, text),) = warnings(load(DUEL.replace("Duel", name), encoding))
    assert line == 1 and "UTF-8" in text


def test_utf8_that_was_once_read_as_windows_1252(load):
    assert "UTF-8" in warnings(load(DUEL.replace("Duel", "été".encode().decode("cp1252"))))[0][1]


@pytest.mark.parametrize(
    "name", ["Prairie créée à l’été", "Größe", "¿Dónde?", "Þýða", "Hääyö", "«Åsa» ½", "SÃO"]
)
@pytest.mark.parametrize("encoding", ["cp1252", "utf-8"])
def test_western_text_is_no_slip(load, name, encoding):
    scenario = load(DUEL.replace("Duel", name), encoding)
    assert scenario.setup.name == name and not scenario.warnings


@pytest.mark.parametrize(("side", "meant"), [("waren", "warren"), ("nuetral", "neutral")])
def test_a_side_that_is_nearly_another(load, side, meant):
    found = warnings(load(DUEL + CLOVER.replace("warren", side)))
    assert found == [(12, f"'{side}' is a side of its own; did you mean '{meant}'?")]


def test_a_third_side_is_no_slip(load):
    assert not load(DUEL + CLOVER.replace("warren", "farmers")).warnings


def test_ids_that_differ_only_by_case(load):
    ((line, text),) = warnings(load(DUEL + CLOVER.replace("clover", "Hazel")))
    assert line == 12 and "'Hazel' differs only by letter case from 'hazel', on line 7" in text


@pytest.mark.parametrize(
    ("field", "hint"),
    [("size", None), ("speed", None), ("armour", None), ("tactic", "tactics"), ("SpdRating", "spd_rating")],
)
def test_a_hint_is_given_only_for_a_likely_slip(load, field, hint):
    with pytest.raises(BadFile) as caught:
        load(DUEL.replace("    type: rabbit", f"    {field}: 2\n    type: rabbit"))
    ending = f"; did you mean '{hint}'?" if hint else ""
    assert caught.value.problems[0].text == f"unknown field '{field}'{ending}"


def test_a_decimal_comma_inside_braces(tmp_path):
    tree = parse_yaml("gun: {range_cm: 27,9 cm, rof: 2, 3}", tmp_path / "gun.yaml")
    assert tree.plain() == {"gun": {"range_cm": "27,9 cm", "rof": "2", "3": None}}


def test_a_pivot_that_can_never_be_made(load):
    profiles = "profiles:\n  cart: {extends: animal, combat: {rotations: start, pivot: 1}}\n"
    ((line, text),) = warnings(load(DUEL + profiles))
    assert line == 13 and "pivot has no effect" in text
    assert not load(DUEL + profiles.replace("pivot: 1", "pivot: 0")).warnings


def test_terrain_on_a_table(load):
    squads = "".join(
        f"  - {{id: {name}, type: officer, side: {name}, at: [{x}, 5]}}\n" for name, x in ("a5", "b9")
    )
    found = warnings(
        load(f"map: {(MAPS / 'farm.tmx').as_posix()}\nterrain: {{mud: {{cost: 2}}}}\nunits:\n{squads}")
    )
    assert (2, "this section has no effect on a table, whose ground is its marked shapes") in found
