"""A unit's sheet in the referee's panel."""

import io

import pytest
from PIL import Image

from game.content.portraits import read_portrait
from game.core.problems import BadFile
from game.session import autosave
from tests.app.player import Player


def refereeing(scenario, unit=0):
    player = Player(scenario, size=(1280, 1500))  # Tall enough for an unfolded sheet.
    player.press("The referee's hand")
    chosen = player.game.state.units[unit]
    player.press(chosen.name)
    return player, chosen.id


def photograph(path, size=(300, 200)):
    """Green in the middle square, and red in the margins that a token must leave out."""
    picture = Image.new("RGB", size, "red")
    picture.paste("#00ff00", ((size[0] - size[1]) // 2, 0, (size[0] + size[1]) // 2, size[1]))
    picture.save(path)
    return path


def test_a_portrait_is_the_middle_of_the_picture_as_a_disc(tmp_path):
    name, data = read_portrait(photograph(tmp_path / "Big Wig.bmp"))
    disc = Image.open(io.BytesIO(data))
    assert name.startswith("portraits/big-wig-") and disc.size == (256, 256)
    assert disc.getpixel((12, 128)) == (0, 255, 0, 255) and disc.getpixel((12, 12))[3] == 0


def test_a_file_that_is_no_picture_is_named(tmp_path):
    (path := tmp_path / "notes.png").write_text("Not a picture")
    with pytest.raises(BadFile, match=r"notes\.png.*damaged"):
        read_portrait(path)


@pytest.mark.parametrize(
    ("scenario", "shown", "folded"),
    [("skirmish", "Agility", "Reacted"), ("bocage", "Figures", "Acted"), ("dungeon", "HP", "Sight")],
)
def test_a_sheet_folds_away_what_a_player_does_not_think_of(scenario, shown, folded):
    player, _ = refereeing(scenario)
    assert shown in player.ui.words and folded not in player.ui.words
    player.press("More")
    assert folded in player.ui.words and "Full broken" not in player.ui.words


def test_a_dropped_picture_and_a_new_tactic_are_autosaved_and_undone(tmp_path, home):
    player, unit = refereeing("skirmish")
    before = player.unit(unit).stats
    player.app.drop(photograph(tmp_path / "face.jpg"))
    player.frame()
    player.press("Kick")
    player.press("A new tactic")
    player.type("Head butt")
    player.press("Raise Damage bonus")
    player.press("Make it")

    resumed = autosave.resume(None)
    stats = resumed.state.unit(unit).stats
    assert stats.tactics == ("bite", "claw", "dodge", "head_butt")
    assert resumed.scenario.setup.tactics["head_butt"].damage == 1
    assert resumed.scenario.tokens[stats.token].startswith(b"\x89PNG")
    player.keys("ctrl+z", "ctrl+z", "ctrl+z")
    assert player.unit(unit).stats == before


def test_a_new_attack_that_will_not_do_keeps_its_dialog_open():
    player, unit = refereeing("dungeon")
    player.press("A new attack")
    player.type("Sling")
    player.press("Make it")
    assert "The name Sling is taken." in player.words
    player.type("shot")
    player.press("Make it")
    assert player.unit(unit).stats.attacks == ("longsword", "slingshot")


def test_a_unit_is_kept_as_a_type_that_can_be_added():
    player, _ = refereeing("bocage")
    for label in ("Raise Dice, moving", "More", "Keep as a new type…"):
        player.press(label)
    player.type("Veterans")
    player.keys("enter")
    player.press("Close sheet")
    player.press("Add unit")
    player.spot("Veterans")
    assert player.game.rules.setup.types["veterans"].moving_rof == player.game.state.units[0].stats.moving_rof


def test_changing_a_fight_to_a_chase_asks_who_flees():
    player = Player("skirmish")
    player.press("The referee's hand")
    player.press("Pursuit")
    assert "Who flees?" in player.words
    fleeing = player.game.state.sides[1]
    player.press(player.scene.client.presenter.side_name(fleeing))
    state = player.game.state
    assert state.phase == "pursuit" and len(player.actions) == 1
    assert all((unit.role == "fugitive") == (unit.side == fleeing) for unit in state.units)


def test_a_new_tactic_and_a_new_type_leave_with_an_undo_even_after_a_restart(home):
    player, unit = refereeing("skirmish")
    for labels, name in ((["A new tactic"], "Spin"), (["More", "Keep as a new type…"], "Owsla")):
        for label in labels:
            player.press(label)
        player.type(name)
        player.keys("enter")
    player.keys("ctrl+z", "ctrl+z")
    assert "Spin" not in player.ui.words and "owsla" not in player.scene.client.rules.setup.types

    resumed = autosave.resume(None)
    assert "spin" not in resumed.present_scenario.setup.tactics
    resumed.go_to(2)
    assert resumed.state.unit(unit).type == "owsla" and "spin" in resumed.present_scenario.setup.tactics

    player.keys("ctrl+y")
    player.press("Lower HP")
    setup = player.game.scenario.setup
    assert "Spin" in player.ui.words and "spin" in setup.tactics and "owsla" not in setup.types


def test_a_squads_full_strength_takes_its_figures_along_only_while_it_has_no_losses():
    player, unit = refereeing("bocage")
    full = player.unit(unit).figures
    for label, figures, strength in (
        ("Raise Full strength", full + 1, full + 1),
        ("Lower Full strength", full, full),
        ("Lower Figures", full - 1, full),
        ("Raise Full strength", full - 1, full + 1),
    ):
        player.press(label)
        assert (player.unit(unit).figures, player.unit(unit).stats.figures) == (figures, strength)
