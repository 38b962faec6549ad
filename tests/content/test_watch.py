from game.content import disk
from game.content.watch import Watch


def test_a_change_counts_once_it_has_held_still(tmp_path):
    path, watch = tmp_path / "map.tmx", Watch()
    path.write_text("a")
    with watch.recording():
        disk.read_bytes(path, 100)
    assert not watch.changed() and not watch.changed()
    for text in ("ab", "abc"):
        path.write_text(text)
        assert not watch.changed()
    assert watch.changed()


def test_a_file_that_was_looked_for_counts_when_it_appears(tmp_path):
    watch = Watch()
    with watch.recording():
        assert disk.find_file(tmp_path, "art.png") is None
    (tmp_path / "art.png").touch()
    assert [watch.changed(), watch.changed()] == [False, True]
