"""A demo that was written for a released version still holds on the bundled maps."""

from pathlib import Path

from game.session.checking import check_file


def test_walls_give_cover_on_both_sides_without_cover_cm():
    kind, problems = check_file(Path(__file__).parent / "released" / "shooting.yaml")
    assert (kind, list(problems)) == ("demo", [])
