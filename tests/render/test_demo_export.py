import pytest
from PIL import Image, ImageChops, ImageSequence

from game.cli import main
from game.render.demo_export import DemoExport, write_gif
from game.session.demo.catalogue import bundled_demos
from game.session.demo.reading import load_demo
from tests.helpers import DUEL, write_field


@pytest.mark.parametrize("name", bundled_demos())
def test_every_bundled_demo_exports_a_gif_whose_map_moves(name, tmp_path):
    write_gif(load_demo(bundled_demos()[name]), tmp_path / "out.gif", 320)
    with Image.open(tmp_path / "out.gif") as gif:
        first, *others = (
            frame.convert("RGB").crop((0, 0, 320, 180)) for frame in ImageSequence.Iterator(gif)
        )
    assert any(ImageChops.difference(first, other).getbbox() for other in others)


def test_list_names_what_can_be_exported(capsys):
    assert main(["demo", "--list"]) == 0
    assert capsys.readouterr().out.split() == list(bundled_demos())


def test_a_folder_gets_a_picture_a_step_and_one_for_a_puzzles_answer(tmp_path):
    assert main(["demo", "To the burrow", "--export", str(tmp_path / "steps"), "--width", "400"]) == 0
    files = sorted((tmp_path / "steps").iterdir())
    assert [file.name for file in files] == ["step-01.png", "step-02.png"]
    with Image.open(files[0]) as picture:
        assert picture.width == 400


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["pivit", "--export", "out.gif"], "did you mean 'pivot'"),
        (["pivot", "--export", "notes.yaml"], "is neither"),
        (["pivot", "--export", "missing/out.gif", "--width", "320"], "cannot be written"),
        (["--export", "out.gif"], "needs a demo"),
        (["pivot", "--list"], "goes alone"),
    ],
)
def test_a_bad_call_writes_nothing(arguments, said, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    assert main(["demo", *arguments]) == 2
    assert said in capsys.readouterr().err
    assert not list(tmp_path.iterdir())


def test_an_export_glides_where_the_camera_moves_and_nowhere_else():
    export = DemoExport(load_demo(bundled_demos()["rough-ground"]), 320)
    assert [len(list(export.glide(index, 40))) for index in (0, 1, 2)] == [0, 0, 6]


def test_an_exported_board_has_a_line_between_its_cells(tmp_path):
    write_field(tmp_path)
    (tmp_path / "duel.yaml").write_text(DUEL)
    (tmp_path / "demo.yaml").write_text("scenario: duel.yaml\nsteps: [{caption: Count}]")
    demo = load_demo(tmp_path / "demo.yaml")
    export, pixel = DemoExport(demo, 800), demo.scenario.ground.pixel
    picture, view = export.still(0), export.views[0]
    (x, top), (_, bottom) = pixel((5, 2)), pixel((5, 3))
    zoom = 800 / view.width
    rows = range(round((top - view.top) * zoom), round((bottom - view.top) * zoom))
    greens = [picture.get_at((round((x - view.left) * zoom), row)).g for row in rows]
    assert min(greens) < 0.8 * greens[0] and abs(greens.index(min(greens)) - len(greens) / 2) < 3
