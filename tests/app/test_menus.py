"""What a newcomer meets in the menus."""

import pytest

from game.core.ground import Board
from tests.app.player import Player


def make_a_map(me, kit, folder):
    me.press("Map from a kit…")
    me.press(kit)
    me.keys("ctrl+a")
    me.type(str(folder))
    me.press("Save")


@pytest.mark.parametrize(
    ("kit", "shape"),
    [("Flat hexes", "flat"), ("Pointy hexes", "pointy"), ("Squares", "square"), ("Table", None)],
)
def test_a_map_from_a_kit_opens_ready_to_paint(kit, shape, tmp_path):
    me = Player(opening="menu")
    make_a_map(me, kit, tmp_path / "My moor 1.2")
    me.until(lambda: "Paint" in me.ui.words)
    me.press("Paint")
    assert "Lines" in me.ui.words
    scenario = me.scene.preview.scenario
    assert scenario.map.path == tmp_path / "My moor 1.2" / "map.tmx"
    assert (scenario.ground.grid.shape if isinstance(scenario.ground, Board) else None) == shape


def test_a_kit_does_not_replace_a_file_of_its_folders_name(tmp_path):
    (notes := tmp_path / "notes").write_text("mine")
    me = Player(opening="menu")
    make_a_map(me, "Squares", notes)
    assert "notes is a file" in me.words
    assert notes.read_text() == "mine"


@pytest.mark.parametrize(("target", "opening", "menu"), [(None, "menu", None), ("skirmish", "play", "Menu")])
def test_the_menus_fit_the_smallest_window(target, opening, menu):
    me = Player(target, (960, 540), opening)
    if menu:
        me.press(menu)
    assert "Scroll" not in [area.label for area in me.ui.hit_areas]


def test_a_buttons_tip_goes_once_it_is_clicked():
    me = Player("skirmish")
    me.move(me.pos_of("Dice"))
    me.frame(1)
    tip = me.spot("Dice").tip.title
    assert tip in me.words
    me.press("Dice")
    me.frame(1)
    assert tip not in me.words


@pytest.mark.usefixtures("home")
@pytest.mark.parametrize("tab", ["Published rules", "Hidden units", "Board games"])
def test_no_bundled_scenarios_description_is_cut_short(tab):
    me = Player(size=(1024, 640), opening="menu")
    me.press(tab)
    cards = [area for area in me.ui.hit_areas if area.click and area.rect.height > 200]
    # A card has a tip only to give the rest of its description.
    assert cards and [card.label for card in cards if card.tip] == []
