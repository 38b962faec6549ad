from game.content import file_io
from game.content.file_watch import FileWatch


def test_a_change_counts_once_it_has_held_still(tmp_path):
    path, watch = tmp_path / "map.tmx", FileWatch()
    path.write_text("a")
    with watch.recording():
        file_io.read_bytes(path, 100)
    assert not watch.changed() and not watch.changed()
    for text in ("ab", "abc"):
        path.write_text(text)
        assert not watch.changed()
    assert watch.changed()


def test_a_file_that_was_looked_for_counts_when_it_appears(tmp_path):
    watch = FileWatch()
    with watch.recording():
        assert file_io.find_file(tmp_path, "art.png") is None
    (tmp_path / "art.png").touch()
    assert [watch.changed(), watch.changed()] == [False, True]
