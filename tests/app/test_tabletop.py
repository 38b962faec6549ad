"""The dice tray, real dice, conditions, notes and the pen, with the mouse."""

import pytest

from game.view.overlay import Area
from game.view.zones import zone_items
from tests.app.places import animal, board
from tests.app.player import Player
from tests.core.test_conditions import SKIRMISH
from tests.core.test_deployment import LATE
from tests.helpers import DUEL, scenario_file


def playing(tmp_path, text=DUEL):
    return Player(scenario_file(tmp_path, text), size=(1024, 640))


def press(player, *labels):
    for label in labels:
        player.press(label)


def test_the_tray_rolls_any_dice_into_the_log(tmp_path):
    player = playing(tmp_path)
    press(player, "Dice", "Raise the number of dice", "Lower the bonus", "Roll 2d20-1", "Other…")
    player.type("3d7")
    player.press("OK")
    assert player.actions == ["@roll 2d20-1", "@roll 3d7"] and "A roll of 3d7" in player.words


def test_an_attack_with_real_dice_is_a_click_on_the_target_and_one_for_each_die(tmp_path):
    player = playing(tmp_path)
    press(player, "Dice", "Real dice", "Raise the modifier", "Dice")
    player.click((2, 3))
    for label, face in (("Hazel's attack", "6"), ("Fox's defense", "1"), ("Hazel's damage", "4")):
        assert label in player.words and player.unit("fox").hp == 18
        player.press(face)
    assert player.unit("fox").hp == 18 - 4 and "at +1" in player.words
    assert not player.game.state.dice.queued


def test_the_rest_of_a_gesture_follows_its_dice_unless_it_is_cancelled(tmp_path):
    player = playing(tmp_path, SKIRMISH)
    press(player, "Dice", "Real dice")
    for answer, taken in (("Cancel", []), ("3", ["ann attack bob sword", "ann end"])):
        player.scene.client.act("ann attack bob sword", "ann end")
        player.frame()
        assert player.spot("20")
        player.press(answer)
        assert player.actions == taken
    player.press("Undo")
    assert not player.actions


def test_conditions_and_notes_are_given_and_undone(tmp_path):
    player = playing(tmp_path)
    press(player, "Conditions and notes", "Stunned", *["Stunned: a round more"] * 2, "Your own…")
    player.type("Hazel's limp")
    press(player, "Icon: chain", "Add", "Next unit: Fox", "Add a note on Fox")
    player.type('Says "run"')
    press(player, "OK", "Done")
    conditions = [(one.summary, one.shown_icon) for one in player.unit("hazel").conditions]
    assert conditions == [("stunned for 2 rounds", "star"), ("Hazel's limp", "chain")]
    assert player.unit("fox").referee_note == 'Says "run"' and "Says" not in player.words
    assert "Stunned for 2 rounds" in player.words
    player.press("Undo")
    assert not player.unit("fox").referee_note


def test_the_pen_draws_in_colour_pins_text_rubs_out_and_undoes(tmp_path):
    player = playing(tmp_path)
    press(player, "Arrows and marks", "Blue", "Draw by hand")
    player.drag((4, 1), (6, 2))
    player.press("Pin with text")
    player.click((5, 4))
    player.type("Snare")
    player.press("OK")
    line, pin = player.game.drawings
    assert (line.kind, line.colour, pin.text) == ("line", "#8fd0ff", "Snare")
    player.press("Rub out")
    player.click((6, 2))
    assert player.game.drawings == [pin]
    player.keys("ctrl+z")
    assert player.game.drawings == [pin, line] and not player.actions


def test_undo_and_redo_take_drawings_and_actions_in_their_order(tmp_path):
    player, seen = playing(tmp_path), []

    def look():
        return len(player.game.marks), len(player.actions)

    for cell in ((5, 4), (6, 4)):
        seen.append(look())
        player.press("Arrows and marks")
        player.click(cell)
        seen.append(look())
        press(player, "Done", "End turn")
    seen.append(look())
    assert seen == [(0, 0), (1, 0), (1, 1), (2, 1), (2, 2)]
    for key, expected in (("ctrl+z", seen[-2::-1]), ("ctrl+y", seen[1:])):
        for counts in expected:
            player.keys(key)
            assert look() == counts


def test_a_saved_position_keeps_what_was_drawn(tmp_path):
    player = playing(tmp_path)
    player.press("Arrows and marks")
    player.drag((4, 1), (6, 2))
    player.press("Pin with text")
    player.click((5, 4))
    player.type("No: 1 #snare")
    player.press("OK")
    player.scene.client.connection.write_scenario(path := tmp_path / "later.yaml")
    arrow, pin = Player(path).game.drawings
    assert [pin] == player.game.drawings
    assert arrow.points == tuple(map(player.game.scenario.ground.pixel, ((4, 1), (6, 2))))


@pytest.mark.parametrize("rules", LATE)
def test_in_play_a_zone_is_drawn_only_while_a_unit_has_yet_to_enter_by_it(tmp_path, rules):
    client = playing(tmp_path, LATE[rules]).scene.client

    def areas(setting_up):
        return [it for it in zone_items(client.presenter, client.state, setting_up) if isinstance(it, Area)]

    assert len(areas(False)) == 1
    assert client.act("@set late arrives none")
    assert (len(areas(False)), len(areas(True))) == (0, 1)


def test_the_referee_picks_a_reinforcement_up_by_its_ghost(tmp_path):
    player = playing(tmp_path, LATE["animals"])
    player.press("The referee's hand")
    player.drag((5, 4), (4, 1))
    assert player.unit("late").at == (4, 1) and player.unit("late").waiting


@pytest.mark.parametrize("at", [[2.5, 3], [1e9, -1e9]])
def test_a_pin_at_an_odd_place_is_played_and_saved(tmp_path, at):
    player = Player(
        board(tmp_path, [animal("hazel", "rabbit", "warren", [1, 1])], pins=[{"at": at, "text": "Far"}])
    )
    player.scene.client.connection.save(path := tmp_path / "game.hexside")
    assert [pin.text for pin in Player(path).game.drawings] == ["Far"]


def test_esc_closes_the_tray(tmp_path):
    player = playing(tmp_path)
    player.press("Dice")
    assert "d20" in player.ui.words
    player.keys("escape")
    assert "d20" not in player.ui.words
