"""Making a scenario with the mouse, and taking a party from one to the next."""

import pytest

from game.content.scenario import load_scenario
from game.session.checking import check_file
from game.session.collection import own_parties, scenarios_folder
from tests.app.player import Player
from tests.app.test_importing import GRID, finish
from tests.app.test_sheet import photograph
from tests.pictures import scenery, with_grid

pytestmark = pytest.mark.usefixtures("home")


class Author(Player):
    def __init__(self, *labels, size=(1280, 900)):
        super().__init__(size=size, opening="menu")
        self.presses(*labels)

    def presses(self, *labels):
        for label in labels:
            self.press(label)

    def answer(self, label, text):
        self.press(label)
        self.type(text)
        self.press("OK")

    def drop(self, path):
        self.app.drop(path)
        self.frame()

    @property
    def setup(self):
        return self.game.scenario.setup


@pytest.fixture
def author():
    """In the editor, with a rabbit at 5,6 and a fox at 9,6."""
    author = Author("New scenario", "Meadow", "Rabbit")
    author.click((5, 6))
    author.presses("Red", "Fox")
    author.click((9, 6))
    return author


def test_a_new_scenario_is_written_as_a_person_would_write_it(author, tmp_path):
    author.answer("Rename the scenario", "Dusk raid")
    author.click((5, 6))
    author.answer("Name", "Big Wig")
    author.presses("Raise Strength", "Map", "Refuge")
    author.click((6, 7))
    author.press("Objective")
    author.click((7, 6))
    author.press("Deployment zone")
    author.drag((10, 8), (8, 5))
    author.presses("Rules", "Round limit", "Lower Rounds", "Pivot", "Story")
    author.answer("Briefing", "Hold the field.\nMind the fox.")
    author.press("Save")
    path = scenarios_folder() / "dusk-raid.yaml"
    assert path.read_text() == (
        "format: 1\n"
        "name: Dusk raid\n"
        "briefing: |-\n  Hold the field.\n  Mind the fox.\n"
        "map: meadow\n"
        "rules: animals\n"
        "round_limit: 11\n"
        "objectives: [[7, 6]]\n"
        "sides:\n  blue: {colour: '#3d8be0'}\n  red: {colour: '#d9482f'}\n"
        "deployment:\n  - {side: red, area: [[8, 5], [10, 8]]}\n"
        "cells: {burrow: [[6, 7]]}\n"
        "options: {pivot: true}\n"
        "units:\n"
        "  - {id: big-wig, name: Big Wig, type: rabbit, side: blue, at: [5, 6], facing: N, str_rating: 1}\n"
        "  - {id: fox-1, name: Fox 1, type: fox, side: red, at: [9, 6], facing: N}\n"
    )
    assert check_file(path) == ("scenario", ())
    assert load_scenario(path).ground.terrain_at((6, 7)).refuge

    author.press("Save and play")
    author.drag((9, 6), (6, 6))
    assert author.refusal.rule == "game.deployment"
    author.press("Start")
    assert "Mind the fox." in author.words
    author.presses("To the game", "Menu", "Leave the game", "Yours", "Dusk raid")
    assert author.unit("big-wig").stats.str_rating == 1


def test_every_edit_is_undone_down_to_the_empty_map(author):
    author.presses("Map", "Refuge")
    author.click((6, 7))
    author.presses("Units", "Edit Red", "Remove")
    author.click((5, 6))
    author.press("Remove")
    assert not author.setup.units
    author.keys("ctrl+z", "ctrl+z")
    assert len(author.setup.units) == 2 and author.setup.cells
    author.keys("ctrl+z", "ctrl+z", "ctrl+z", "ctrl+y")
    assert [unit.type for unit in author.setup.units] == ["rabbit"] and not author.setup.cells


def test_leaving_the_editor_asks_about_unsaved_work(author):
    author.presses("Back", "Keep editing", "Back")
    author.press("Save")
    assert len(author.app.scenes) == 1 and (scenarios_folder() / "meadow-scenario.yaml").exists()


@pytest.mark.parametrize(
    ("rules", "ground", "kind", "at"),
    [("Infantry", "Farm", "Rifle squad", (10, 10)), ("Dungeon", "Vault", "Wizard", (3, 3))],
)
def test_other_rules_are_edited_too(rules, ground, kind, at, tmp_path):
    author = Author("New scenario", rules, ground, kind)
    author.click(at)
    author.click(at)
    author.drop(photograph(tmp_path / "face.png"))
    author.press("Save")
    scenario = load_scenario(author.scene.file.path)
    (unit,) = scenario.setup.units
    assert unit.at == pytest.approx(at, abs=0.2) and unit.token.startswith("portraits/face-")
    assert not check_file(scenario.path)[1]


def test_a_bundled_scenario_is_edited_as_a_copy():
    author = Author("The Long Way Home", "Edit the scenario", "Save")
    copy = load_scenario(scenarios_folder() / "the-long-way-home-copy.yaml")
    assert [unit.id for unit in copy.setup.units] == [unit.id for unit in author.setup.units]


def wounded_in_play(author, tmp_path):
    author.click((5, 6))
    author.answer("Name", "Hazel")
    author.drop(photograph(tmp_path / "hazel.jpg"))
    author.press("A new tactic")
    author.type("Thump")
    author.presses("Make it", "Save and play", "Start")
    author.scene.client.act("@set hazel hp 4", "@condition hazel limping", "@option pivot on")
    author.frame()
    return author.game.scenario.tokens[author.unit("hazel").stats.token]


def assert_is_hazel(author, picture):
    hazel = author.unit("hazel")
    assert (hazel.hp, hazel.stats.hp, [condition.name for condition in hazel.conditions]) == (
        4,
        10,
        ["limping"],
    )
    assert hazel.stats.tactics[-1] == "thump" and author.game.scenario.tokens[hazel.stats.token] == picture


def test_survivors_go_on_to_another_map(author, tmp_path):
    picture = wounded_in_play(author, tmp_path)
    author.presses("Menu", "Go on to…", "Blue", "Garden", "Save and play", "Start")
    assert author.game.scenario.map.path.stem == "garden" and len(author.game.state.units) == 1
    assert_is_hazel(author, picture)
    assert author.game.state.options.pivot and len(author.app.scenes) == 2


def test_a_kept_party_takes_the_place_of_a_side_in_any_scenario(author, tmp_path):
    picture = wounded_in_play(author, tmp_path)
    author.presses("Menu", "Keep a party…", "Blue")
    author.type("Owsla")
    author.press("Keep")
    assert check_file(own_parties()[0]) == ("party", [])

    author = Author("The Long Way Home", "Bring a party…", "Owsla", "In place of The Strays", "Start")
    assert_is_hazel(author, picture)
    assert [(unit.id, unit.role, unit.at) for unit in author.game.state.units] == [
        ("hazel", "fugitive", (16, 7)),
        ("russet", "pursuer", (18, 12)),
    ]


def test_a_won_game_offers_to_go_on_with_those_who_are_left(author):
    author.presses("Save and play", "Start")
    author.scene.client.act("@set fox-1 hp 0")
    author.frame()
    author.frame()
    author.presses("Go on to…", "A scenario", "Fox over the Bridge", "As well as those who are there", "Back")
    assert "Your changes are not saved." in author.words
    assert author.setup.units[0].id == "rabbit-1" and "fox-1" not in [unit.id for unit in author.setup.units]


def test_a_reinforcement_and_secrets_are_set_on_the_sheet_and_saved(author):
    author.click((9, 6))
    author.presses("Hide", "More", "Raise Arrives in round", "Raise Arrives in round")
    author.presses("Rules", "Fog of war", "Save")
    setup = load_scenario(author.scene.file.path).setup
    assert (setup.fog, setup.units[1].hidden, setup.units[1].arrives) == (True, True, 3)


def test_a_scenario_is_made_on_a_picture(tmp_path):
    with_grid(scenery((700, 500)), GRID).save(tmp_path / "marsh.jpg")
    author = Author("New scenario", "From a picture…")
    author.type(str(tmp_path / "marsh.jpg"))
    author.keys("enter")
    finish(author)
    author.press("Make the map")
    finish(author)
    author.press("Rabbit")
    author.click((4, 4))
    author.press("Save")
    assert load_scenario(author.scene.file.path).map.path.samefile(tmp_path / "marsh-map" / "map.tmx")
    author.presses("Back", "New scenario")
    author.spot("Marsh map")


def test_pins_and_a_zone_of_any_shape_are_prepared_undone_and_played(author):
    author.presses("Map", "Deployment zone")
    for cell in ((2, 2), (8, 2), (2, 9), (2, 2)):
        author.click(cell)
    author.press("Pins and pens")
    for cell, text in (((5, 4), "Old well"), ((7, 7), "A slip")):
        author.click(cell)
        author.type(text)
        author.press("OK")
    author.presses("Undo", "Blue", "Rings and arrows")
    author.drag((3, 3), (6, 3))
    author.presses("Save and play", "Start")
    (path,) = scenarios_folder().glob("*.yaml")
    text = path.read_text("utf-8")
    assert "pins:\n  - {at: [5, 4], text: Old well}\n" in text and "area: [[2, 2], [8, 2], [2, 9]]" in text
    arrow, pin = author.game.drawings
    assert (arrow.kind, arrow.colour) == ("arrow", "#8fd0ff")
    assert pin.points == (author.game.scenario.ground.pixel((5, 4)),)


def test_undo_takes_a_new_type_off_the_palette(author):
    author.click((9, 6))
    author.press("More")
    author.scene.tool.sheet().make_type("Vixen")
    author.presses("Units", "Vixen", "Undo")
    author.point((3, 3))
    assert "Vixen" not in author.ui.words and author.setup.units[1].type == "fox"


def test_the_hint_suits_the_tab():
    me = Author("New scenario", "Meadow", "Map")
    assert "Choose what to place" in me.words and "Pick a unit" not in me.words
    me.press("Objective")
    assert "Choose what to place" not in me.words
    me.press("Rules")
    assert "Pick a unit under Units" in me.words


def test_closing_the_window_asks_once_however_often_it_is_told():
    me = Author("New scenario", "Meadow", "Rules", "Pivot")
    for _ in range(2):
        me.app.quit()
        me.app.quit()
        me.frame()
        assert "Leave the editor?" in me.words
        me.keys("escape")
        assert me.app.running and not me.app.dialogs
