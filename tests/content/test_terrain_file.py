import pytest

from game.content.terrain_file import overrides_in, paint_tile, read_terrain_file

TIDY = "# From the survey\ntiles:\n  land:\n    0: grass  # the lawn\n    7: water\n"
SHARED = "# From the survey\nTiles:\n  land: &same\n    0: grass  # the lawn\n    7: water\n  sea: *same\n"


@pytest.mark.parametrize("text", [TIDY, SHARED])
def test_painting_a_tile_changes_it_alone_and_keeps_the_comments(tmp_path, text):
    (file := tmp_path / "isle.terrain.yaml").write_text(text)
    before = overrides_in(read_terrain_file(tmp_path / "isle.tmx")).tiles
    paint_tile(tmp_path / "isle.tmx", "land", 7, "mud")
    after = overrides_in(read_terrain_file(tmp_path / "isle.tmx")).tiles
    assert after == {**before, "land": {0: "grass", 7: "mud"}}
    assert "# From the survey" in file.read_text() and "# the lawn" in file.read_text()


def test_a_tidy_file_keeps_its_layout(tmp_path):
    (file := tmp_path / "isle.terrain.yaml").write_text(TIDY)
    paint_tile(tmp_path / "isle.tmx", "land", 7, "mud")
    assert file.read_text() == TIDY.replace("water", "mud")
