"""What surrounds the rules: the menu, set-up, saves, history, the referee and the tools."""

import pygame
import pytest

from game.app.settings import Settings
from game.content.scenario import load_scenario
from game.session.requests import AssignSide
from game.session.saves import read_save
from game.view.overlay import Tag
from tests.app.places import animal, board, squad, table
from tests.app.player import Player

PAIR = [animal("hazel", "rabbit", "warren", [4, 6]), animal("fox", "fox", "hunters", [4, 3], "S")]


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("HEXSIDE_HOME", str(tmp_path / "home"))


@pytest.fixture
def player(tmp_path):
    return Player(board(tmp_path, PAIR), folder=str(tmp_path))


def test_set_up_changes_options_places_and_players(tmp_path):
    player = Player(board(tmp_path, PAIR), opening="open")
    player.press("Pivot")
    player.press("Computer")
    player.drag((4, 6), (6, 7))
    player.press("Turn right")
    player.press("Start")
    game = player.game
    assert game.state.options.pivot and game.computer == {"warren"}
    hazel = game.moments[0].state.unit("hazel")
    assert (hazel.at, hazel.facing) == ((6, 7), 1)


def test_set_up_switches_an_obstacle_off_by_a_click_on_it(tmp_path):
    units = [squad("alpha", "allies", [20, 30]), squad("bravo", "axis", [50, 30])]
    player = Player(table(tmp_path, units, [[(25, 0), (25, 60)]]), opening="open")
    player.click((25, 36))
    player.press("Start")
    player.press("Normal")
    player.point((29, 30))
    assert [tag.text for tag in player.overlay(Tag)] == ["9 cm · no test"]


def test_continue_comes_back_in_mid_turn(player):
    player.go((4, 4))
    again = Player(opening="menu")
    again.press("Continue")
    assert again.game.state == player.game.state and again.game.state.turn.moved


def test_saving_asks_before_it_replaces_a_file(player, tmp_path):
    (taken := tmp_path / "trial.hexside").write_text("somebody's game")
    player.go((4, 4))
    player.keys("ctrl+s", "enter", "enter")
    assert "Replace it?" in player.words and taken.read_text() == "somebody's game"
    player.press("Replace")
    player.press("End turn")
    player.keys("ctrl+s")
    assert read_save(taken).state == player.game.state


def test_a_save_that_fails_says_so_and_the_game_goes_on(player):
    player.keys("ctrl+s")
    player.type("no/such/folder/game")
    player.keys("enter")
    assert "cannot be written" in player.words
    player.press("OK")
    player.go((4, 4))
    assert player.actions == ["hazel move FF"]


def test_a_bad_file_leaves_the_game_in_progress(player, tmp_path):
    (bad := tmp_path / "bad.yaml").write_text("name: x\n\tmap: y\n")
    scene = player.scene
    with player.app.reporting_errors():
        player.app.navigator.open_file(bad)
    player.frame()
    assert "bad.yaml:2" in player.words and player.scene is scene


def test_history_by_keys_log_and_menu(player):
    player.go((4, 4))
    player.press("Dodge")
    player.keys("ctrl+z")
    assert player.actions == ["hazel move FF"]
    player.keys("ctrl+shift+z")
    player.press(player.game.moments[1].events[0].text)
    assert player.game.cursor == 1
    player.press("To the latest")
    player.press("Menu")
    player.press("Restart this turn")
    assert player.game.cursor == 0 and len(player.game.moments) == 3


def test_the_referee_overrules_and_enters_real_dice(player):
    player.press("The referee's hand")
    player.drag((4, 3), (4, 5))
    player.press("Lower HP")
    for label in ("Back to the game", "Dice", "Real dice", "Dice", "Bite"):
        player.press(label)
    player.click((4, 5))
    for face in "614":
        player.press(face)
    assert player.unit("fox").hp == 18 - 1 - 4
    assert [action.split()[0] for action in player.actions] == ["@place", "@set", "hazel"]


def test_a_scenario_is_built_with_the_mouse(player, tmp_path):
    player.press("The referee's hand")
    for label in ("Add unit", "Badger", "Hunters"):
        player.press(label)
    player.click((6, 5))
    player.press("Menu")
    player.press("Save the position as a scenario…")
    player.press("Save")
    badger = load_scenario(tmp_path / "trial.yaml").setup.units[-1]
    assert (badger.type, badger.side, badger.at) == ("badger", "hunters", (6, 5))


def test_the_computer_plays_its_side_and_undo_goes_back_to_the_person(player):
    player.scene.client.submit(AssignSide("hunters", True))
    player.press("End turn")
    player.until(lambda: player.game.state.round == 2)
    assert player.actions[1].startswith("fox")
    player.keys("ctrl+z")
    assert player.actions == []


def test_a_click_skips_the_animation(tmp_path):
    player = Player(board(tmp_path, PAIR), speed=1)
    player.go((4, 4))
    assert player.scene.client.animating
    player.click((2, 4))
    assert not player.scene.client.animating and player.actions == ["hazel move FF"]


def test_the_ruler_and_the_marks(player):
    player.keys("r")
    player.drag((4, 6), (4, 3))
    assert [tag.text for tag in player.overlay(Tag)] == ["3 cells: 3 m centre to centre", "2 m edge to edge"]
    player.press("Arrows and marks")
    player.drag((3, 3), (5, 5))
    player.click((6, 6))
    player.click((6, 6))
    assert player.game.marks == [((3, 3), (5, 5))] and not player.actions


def test_a_refusal_opens_its_rule(player):
    player.keys("w", "e", "w")
    player.press("Why?")
    assert "animals.rotate" in player.words and "Published" in player.words


def test_zoom_keeps_the_spot_under_the_pointer_and_a_right_drag_pans(player):
    before = player.pos((6, 4))
    player.move(before)
    player.wheel(3)
    assert player.pos((6, 4)) == pytest.approx(before, abs=1)
    goal = player.pos((5, 5))
    player.drag((6, 4), (5, 5), button=3)
    assert player.pos((6, 4)) == pytest.approx(goal, abs=1)


def test_nothing_is_drawn_while_nothing_moves(player):
    player.go((4, 4))
    player.until(lambda: player.ui.wait is None, frames=100)


def test_losing_focus_ends_a_drag(player):
    player.send(pygame.MOUSEBUTTONDOWN, pos=player.pos((4, 6)), button=1)
    player.point((4, 4))
    player.send(pygame.WINDOWFOCUSLOST)
    assert not player.scene.controls.planning


def test_a_name_that_looks_like_markup_is_shown_as_typed(tmp_path):
    player = Player(board(tmp_path, [PAIR[0] | {"name": "<b>Ёж</b> & 兎"}, PAIR[1]]))
    assert "<b>Ёж</b> & 兎" in player.ui.words


def test_settings_are_remembered_and_a_bad_one_spoils_no_other(player, tmp_path):
    player.press("Menu")
    player.press("Settings")
    player.press("Fast")
    player.press("125%")
    (stored,) = (tmp_path / "home").rglob("settings.json")
    stored.write_text(stored.read_text().replace("1.25", '"huge"'))
    assert (Settings.load().speed, Settings.load().scale) == (2.2, 0)


def test_playing_on_from_an_earlier_moment_asks_first(player):
    player.go((4, 4))
    player.press("End turn")
    player.press("Menu")
    player.press("Step through the game")
    player.press("End turn")
    assert "drops the 2 actions" in player.words
    player.press("Cancel")
    assert len(player.game.moments) == 3
    player.press("End turn")
    player.press("Play on")
    assert player.actions == ["hazel end"] and not player.game.can_redo


def test_after_an_undo_the_step_keys_plan_again_with_no_question(player):
    player.keys("w", "enter", "ctrl+z", "e", "enter")
    assert player.actions == ["hazel move R"]


def test_the_note_of_an_undone_roll_outlasts_a_second_undo(player):
    player.go((4, 4))
    player.press("Bite")
    player.click((4, 3))
    player.keys("ctrl+z", "n", "ctrl+z")
    player.press("Dodge")
    assert player.game.moments[-1].after_undone_roll


def test_an_earlier_game_is_still_in_the_menu(player, tmp_path):
    player.go((4, 4))
    Player(board(tmp_path, PAIR, name="Another")).press("End turn")
    again = Player(opening="menu")
    again.press("Earlier games")
    again.press("Trial")
    assert again.actions == ["hazel move FF"]


def test_a_held_key_opens_a_dialog_and_does_not_close_it(player):
    for _ in range(2):
        player.send(pygame.KEYDOWN, key=pygame.K_F1, mod=0)
    assert "Controls" in player.ui.words


def test_following_a_unit_to_the_edge_leaves_no_gap(tmp_path):
    player = Player(board(tmp_path, [PAIR[0], PAIR[1] | {"at": [0, 0]}]))
    player.point((6, 8))
    player.wheel(5)
    player.press("End turn")
    player.settle()
    assert player.map_view.camera.to_screen((0, 0)) == pytest.approx(player.map_view.viewport[:2], abs=2)


def test_a_ring_at_the_edge_is_brought_into_view(tmp_path):
    player = Player(board(tmp_path, [PAIR[0] | {"at": [0, 6]}, PAIR[1] | {"at": [11, 3]}]))
    player.drag((6, 3), (5, 3), button=2)
    player.click((0, 6))
    assert player.wedge("SW")[0] < 10
    player.frame(1)
    player.settle()
    assert player.wedge("SW")[0] > 20
