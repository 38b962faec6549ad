import shutil
from pathlib import Path

import pytest
from PIL import Image

from game.content.catalogue import bundled_scenarios
from game.content.scenario import load_scenario
from game.content.terrain_file import paint_tile
from game.core.secrets.play import as_setup
from game.session.export import log_text, write_scenario
from game.session.opening import open_game
from game.session.saves import pack, unpack
from tests.helpers import DUEL, new_game, played, scenario_file, wander


def test_the_log_has_each_round_and_leaves_out_what_was_undone(tmp_path):
    game = new_game(tmp_path, DUEL, "hazel end", "fox end", "@set fox hp 3", "@set fox hp 4")
    game.undo()
    lines = log_text(game).splitlines()
    assert [line for line in lines if line and line[0] != " "] == [
        "Duel",
        "Round 1",
        "Round 2",
        "Round 2. To act: hazel.",
    ]
    assert lines[-3] == "  Referee: Fox's hp is now 3. [game.referee]"


@pytest.mark.parametrize("name", bundled_scenarios())
def test_a_position_becomes_a_scenario_that_can_be_moved(tmp_path, name):
    game = wander(open_game(name, seed=1), 8)
    (tmp_path / "here").mkdir()
    write_scenario(game, tmp_path / "here/position.yaml")
    setup = load_scenario((tmp_path / "here").rename(tmp_path / "there") / "position.yaml").setup
    expected = as_setup(game.rules, game.state)
    assert setup.model_dump(mode="json", exclude={"map"}) == expected.model_dump(mode="json", exclude={"map"})


def test_the_user_s_own_map_is_linked_to_and_nothing_needless_is_written(tmp_path):
    game = new_game(tmp_path, DUEL, "hazel move R", "@set fox str_rating 5")
    write_scenario(game, tmp_path / "art/position.yaml")
    assert (tmp_path / "art/position.yaml").read_text() == (
        "format: 1\nname: Duel\nmap: ../field.tmx\nrules: animals\nunits:\n"
        "  - {id: hazel, type: rabbit, side: warren, at: [2, 4], facing: NE}\n"
        "  - {id: fox, type: fox, side: hunters, at: [2, 3], facing: S, str_rating: 5}\n"
    )


def test_a_save_whose_files_are_gone_gives_a_whole_scenario(tmp_path):
    source = tmp_path / "source"
    types = (
        "types: {rabbit: {token: art/mine.png, agi_rating: 7}, jackrabbit: {agi_rating: 2}, vole: {hp: 2}}"
    )
    path = scenario_file(source, DUEL + types)
    Image.new("RGB", (4, 4)).save(source / "art/mine.png")
    paint_tile(source / "field.tmx", "tiles", 0, "mud")
    tmx = (source / "field.tmx").read_text()
    (source / "field.tmx").write_text(tmx.replace("art/tiles.tsx", str(source / "art/tiles.tsx")))
    game = unpack(pack(played(open_game(path), "@set fox hp 3")), Path("gone.hexside"))
    shutil.rmtree(source)

    write_scenario(game, tmp_path / "position.yaml")
    again = open_game(tmp_path / "position.yaml")
    types = again.scenario.setup.types
    assert (types["rabbit"].agi_rating, types["jackrabbit"].agi_rating, types["vole"].hp) == (7, 2, 2)
    assert again.state.unit("fox").hp == 3
    assert again.scenario.ground.terrain_at((0, 0)).name == "mud"
    assert again.scenario.tokens[types["rabbit"].token] == game.scenario.tokens["art/mine.png"]
    assert sorted(path.name for path in tmp_path.iterdir()) == ["position-files", "position.yaml"]


def test_a_copied_map_that_the_user_has_edited_is_not_overwritten(tmp_path):
    game = open_game("garden")
    write_scenario(game, tmp_path / "position.yaml")
    (tmp_path / "position-files/garden.tmx").write_text("edited")
    write_scenario(game, tmp_path / "position.yaml")
    assert (tmp_path / "position-files/garden.tmx").read_text() == "edited"
    assert load_scenario(tmp_path / "position.yaml").map.path == tmp_path / "position-files-2/garden.tmx"
