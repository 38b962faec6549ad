import io
import re

import numpy as np
import pytest
from PIL import Image, ImageChops, ImageDraw

from game.cli import main
from tests.helpers import FIREFIGHT, scenario_file, write_field

MM = 72 / 25.4


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    scenario_file(tmp_path, table=FIREFIGHT)
    monkeypatch.chdir(tmp_path)


def rendered(*words):
    assert main(["render", *words, "-o", "out.png"]) == 0
    return Image.open("out.png").convert("RGB")


def pages(tmp_path, *words):
    """Each page's size in mm, its picture, and the picture's size in mm, as the file itself gives them."""
    assert main(["render", *words, "-o", "out.pdf"]) == 0
    file = (tmp_path / "out.pdf").read_bytes()
    jpegs = [
        file[m.end() : m.end() + int(m[1])]
        for m in re.finditer(rb"DCTDecode.*?Length (\d+)>>\nstream\n", file)
    ]
    placings = re.findall(rb"stream\n([\d.]+) 0 0 .*\nq ([\d.]+) 0 0 -([\d.]+) ", file)
    sizes = [(float(unit) * float(x) / MM, float(unit) * float(y) / MM) for unit, x, y in placings]
    papers = [
        (float(x) / MM, float(y) / MM) for x, y in re.findall(rb"MediaBox\[0 0 ([\d.]+) ([\d.]+)", file)
    ]
    return list(zip(papers, [Image.open(io.BytesIO(jpeg)) for jpeg in jpegs], sizes, strict=True))


@pytest.mark.parametrize(("mm", "paper", "size"), [(25, "a4", (210, 297)), (38.1, "Letter", (215.9, 279.4))])
def test_a_hex_on_the_page_has_the_size_that_was_asked_for(tmp_path, mm, paper, size):
    write_field(tmp_path, ["...", ".~.", "..."])
    art = Image.new("RGBA", (128, 32))
    ImageDraw.Draw(art).polygon([(72, 0), (87, 0), (95, 16), (87, 31), (72, 31), (64, 16)], "black")
    art.save("art/tiles.png")
    ((page, picture, (_, height)),) = pages(tmp_path, "field.tmx", "--cell-mm", str(mm), "--paper", paper)
    across_flats = (np.asarray(picture.convert("L")) < 128).any(axis=1).sum() * height / picture.height
    assert across_flats == pytest.approx(mm, abs=0.2) and page == pytest.approx(size, abs=0.01)


def test_a_tables_sheets_add_up_to_its_centimetres(tmp_path):
    sizes = np.array([size for _, _, size in pages(tmp_path, "table.yaml")]).reshape(2, 4, 2)
    assert sizes[0, :, 0].sum() == pytest.approx(600, abs=0.1)
    assert sizes[:, 0, 1].sum() == pytest.approx(400, abs=0.1)


@pytest.mark.parametrize("file", ["scenario.yaml", "table.yaml"])
@pytest.mark.parametrize("option", ["--grid", "--coordinates", "--no-units"])
def test_each_option_changes_the_picture(file, option):
    assert ImageChops.difference(rendered(file), rendered(file, option)).getbbox()


def test_a_legend_stands_below_the_map():
    plain, explained = rendered("field.tmx"), rendered("field.tmx", "--legend")
    assert (
        explained.height > plain.height and explained.crop((0, 0, *plain.size)).tobytes() == plain.tobytes()
    )


@pytest.mark.parametrize(("mode", "cm"), [("crawl", 5), ("normal", 10)])
def test_a_reach_is_as_wide_as_its_mode(mode, cm):
    lit = ImageChops.difference(
        rendered("table.yaml"), rendered("table.yaml", "--reach", "bravo", "--mode", mode)
    )
    assert lit.getbbox() == pytest.approx((400 - 10 * cm, 200 - 10 * cm, 400 + 10 * cm, 200 + 10 * cm), abs=4)


@pytest.mark.parametrize(
    ("call", "words"),
    [
        ("field.tmx -o a.pdf --region=0,0,90000,90000", "past the limit of 300"),
        ("field.tmx -o a.png --region=0,0,90000,9", "passes the limit"),
        ("field.tmx -o a.png --cell-mm 30", "--cell-mm means nothing for a .png"),
        ("table.yaml -o a.pdf --cell-mm 30", "is for boards"),
        ("scenario.yaml -o a.png --reach hazl", "did you mean 'hazel'?"),
        ("table.yaml -o a.png --reach alpha --mode sprnt", "did you mean 'sprint'?"),
    ],
)
def test_a_bad_call_writes_nothing(tmp_path, capsys, call, words):
    assert main(["render", *call.split()]) == 2
    assert words in capsys.readouterr().err and not list(tmp_path.glob("a.*"))
