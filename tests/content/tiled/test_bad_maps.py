import base64
import random
import struct
import tracemalloc
import zlib

import pytest
import zstandard
from PIL import Image

from benchmarks.fuzz import maps
from game.content.tiled import IncompleteMapError, read_map
from game.core.problems import BadFile
from game.session.opening import kind_of
from tests.tmx import SAMPLES, layer, tileset, write_map


def refusal(path):
    with pytest.raises(BadFile) as caught:
        read_map(path)
    return str(caught.value).replace(str(path.parent), "").replace("\\", "/")


@pytest.mark.parametrize(
    ("line", "message"),
    [
        (layer("1,2,3"), r":3:.*4 cells, and it has 3"),
        (layer("1,2,3,4,1"), r":3:.*4 cells, and it has more"),
        (layer("\n1,2,\n3,x"), r":5:.*'x'"),
        (layer("\n1,2\n3,4"), r":4:.*'2\\n3'"),
        (layer("1, ,3,4"), r":3:.*''"),
        (layer("1,2,3,4294967296"), r":3:.*'4294967296'"),
        (layer(more='opacity="half"'), r":3:.*opacity must be a number, not 'half'"),
        (layer(more='width="900000" height="900000"'), r":3:.*limit"),
        (layer(more='width="16000000" height="1"'), r":3:.*limit"),
        ('<layer><data encoding="base64">$$$$</data></layer>', r":3:.*base64"),
        ('<layer><data encoding="base64" compression="zlib">AAAA</data></layer>', r":3:.*zlib"),
        ('<layer><data encoding="base64" compression="lzma">AAAA</data></layer>', r":3:.*'lzma'"),
        ('<tileset firstgid="9" source="gone.tsx"/>', r":3:.*cannot find the tileset gone.tsx"),
        ('<tileset firstgid="9" source="map.tmx"/>', r":1:.*not a Tiled tileset"),
        ('<imagelayer><image source="map.tmx"/></imagelayer>', r":3:.*map.tmx: the image is damaged"),
        ('<objectgroup><object x="nan"/></objectgroup>', r":3:.*'nan'"),
        ('<objectgroup><object><polygon points="0,0 1"/></object></objectgroup>', r":3:.*pairs"),
        ('<objectgroup><object template="gone.tx"/></objectgroup>', r":3:.*gone.tx"),
        (tileset('<tileoffset x="left"/>'), r":3:.*'left'"),
        (tileset('<tile><animation><frame duration="-1"/></animation></tile>'), r":3:.*duration"),
        ("<group>" * 200, r":3:.*deeper"),
        ("<layer>", r":4:.*not valid XML"),
    ],
    ids=lambda value: value[:40],
)
def test_a_fault_is_named_with_its_line(tmp_path, line, message):
    with pytest.raises(BadFile, match=r"map\.tmx" + message):
        read_map(write_map(tmp_path, tileset(), line))


@pytest.mark.parametrize(
    ("attributes", "named"),
    [
        ({"orientation": "isometric"}, "isometric maps are not supported"),
        ({"orientation": "staggered"}, "staggered isometric maps are not supported"),
        ({"tilewidth": 0}, "tilewidth"),
        ({"width": 900_000, "height": 900_000}, "limit"),
    ],
)
def test_a_map_of_the_wrong_kind_or_size(tmp_path, attributes, named):
    assert named in refusal(write_map(tmp_path, **attributes))


def test_all_errors_come_at_once_and_a_missing_tileset_is_only_one(tmp_path):
    path = write_map(tmp_path, tileset().replace("paint.png", "gone.png"), layer(), layer("1"))
    assert [line.split(":")[1] for line in refusal(path).splitlines()] == ["2", "4"]


def test_a_tile_that_no_tileset_holds_is_located(tmp_path):
    with pytest.raises(BadFile, match="no tileset holds tile 7") as caught:
        read_map(write_map(tmp_path, layer("0,0,0,7")))
    assert caught.value.problems[0].spot == (15, 15)


@pytest.mark.parametrize("name", ["medley.tmx", "medley.tmj"])
def test_a_half_written_file(tmp_path, name):
    text = (SAMPLES / name).read_text("utf-8")
    (tmp_path / name).write_text("\n".join(text.splitlines()[:20]), "utf-8")
    assert refusal(tmp_path / name).startswith(f"/{name}:20:")


def test_an_error_in_json_has_the_line_of_its_object(tmp_path):
    (path := tmp_path / "map.tmj").write_text(
        '{"width": 1, "height": 1, "tilewidth": 8, "tileheight": 8,\n'
        '"layers": [\n  {"type": "tilelayer", "data": [0, 0]}]}'
    )
    assert refusal(path).startswith("/map.tmj:3:3: the layer's data does not fit")


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ('"x": null', "x must be a number, not 'null'"),
        ('"height": null', "height must be a number, not 'null'"),
        ('"polyline": [{"x": 0, "y": 0}, {"x": 8, "y": null}]', "points"),
    ],
)
def test_a_null_coordinate_is_refused(tmp_path, fields, words):
    (path := tmp_path / "map.tmj").write_text(
        '{"width": 1, "height": 1, "tilewidth": 8, "tileheight": 8,\n'
        f'"layers": [{{"type": "objectgroup", "objects": [\n{{"id": 1, {fields}}}]}}]}}'
    )
    assert refusal(path).startswith("/map.tmj:3:1: ")
    assert words in refusal(path)


@pytest.mark.parametrize("kind", ["png", "jpeg"])
def test_a_half_written_image(tmp_path, kind):
    path, image = write_map(tmp_path, tileset()), tmp_path / "paint.png"
    Image.effect_noise((64, 64), 50).save(image, kind)
    image.write_bytes(image.read_bytes()[:-200])
    assert "paint.png: the image is damaged" in refusal(path)


def test_an_image_past_the_limit_is_refused_by_its_header(tmp_path):
    path, image = write_map(tmp_path, tileset()), tmp_path / "paint.png"
    data = image.read_bytes()
    header = b"IHDR" + struct.pack(">II", 60_000, 60_000) + data[24:29]
    image.write_bytes(data[:12] + header + zlib.crc32(header).to_bytes(4) + data[33:])
    assert "60000 by 60000 pixels" in refusal(path)


@pytest.mark.parametrize(("name", "compress"), [("zlib", zlib.compress), ("zstd", zstandard.compress)])
def test_a_decompression_bomb_is_not_unpacked(tmp_path, name, compress):
    bomb = base64.b64encode(compress(bytes(20 << 20))).decode()
    path = write_map(tmp_path, f'<layer><data encoding="base64" compression="{name}">{bomb}</data></layer>')
    tracemalloc.start()
    try:
        assert "does not fit its size" in refusal(path)
        assert tracemalloc.get_traced_memory()[1] < 5 << 20
    finally:
        tracemalloc.stop()


def test_entities_are_refused(tmp_path):
    path = write_map(tmp_path, '<group name="&word;"/>')
    path.write_text('<!DOCTYPE map [<!ENTITY word "x">]>' + path.read_text())
    assert "declares entities" in refusal(path)


def test_tiles_heaped_too_deep_to_draw_are_refused(tmp_path):
    heap = {"size": 100, "tilewidth": 1, "tileheight": 1, "width": 100, "height": 100}
    assert "lie on each other" in refusal(
        write_map(tmp_path, tileset(size=100), layer("1," * 10_000), **heap)
    )


def test_a_mutated_map_is_refused_or_drawn(tmp_path):
    assert {maps.trial(random.Random(case), tmp_path) for case in range(60)} == {True, False}


@pytest.mark.parametrize("buried", [1, 99], ids=["a known tile", "a tile with no image"])
def test_a_tile_that_a_later_chunk_replaces_is_not_in_the_map(tmp_path, buried):
    chunks = "".join(f'<chunk x="0" y="0" width="1" height="1">{gid}</chunk>' for gid in (buried, 2))
    tile_map = read_map(write_map(tmp_path, tileset(), layer(chunks), infinite=1))
    assert tile_map.layers[0].gids.tolist() == [2] and not tile_map.warnings


def test_too_many_points_are_refused_before_any_is_parsed(tmp_path):
    shape = f'<object><polyline points="x,y {"1,2 " * 1_000_000}"/></object>'
    path = write_map(tmp_path, f"<objectgroup>{shape * 2}</objectgroup>")
    assert "more points in its shapes than the limit of 2,000,000" in refusal(path)
    assert "pairs" not in refusal(path)


def test_a_missing_image_is_a_warning_if_its_tileset_is_unused(tmp_path):
    lost = tileset().replace("paint.png", "gone.png")
    (warning,) = read_map(write_map(tmp_path, lost, layer("0,0,0,0"))).warnings
    assert warning.text == "cannot find the image gone.png, but nothing of its tileset is used"


@pytest.mark.parametrize(
    "lost", [tileset().replace("paint.png", "gone.png"), '<tileset firstgid="1" source="gone.tsx"/>']
)
def test_a_map_with_a_missing_file_is_read_as_far_as_it_can_be(tmp_path, lost):
    with pytest.raises(IncompleteMapError, match=r"gone.*put it back") as caught:
        read_map(write_map(tmp_path, lost, layer()))
    assert caught.value.rest.tile(1).size == (10, 10) and not caught.value.rest.warnings


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ('# By a fan\r\n\r\nsize 16 17\r\nhex 0101 0 "woods:1" ""\r\nend\r\n', "MegaMek"),
        ("border_size=1\nusage=map\n\nGg    , Gs^Fp , 1 Ke  , Ww^Bw|\n", "Wesnoth"),
        ("Wo, Wo, Mm^Xm, _off^_usr\nGg, Gg, Gg, Gg\n", "Wesnoth"),
        ('#textdomain wesnoth\n[multiplayer]\n    id=duel\n    map_file="duel.map"\n', "Wesnoth"),
    ],
)
def test_other_programs_maps_are_refused_by_name(tmp_path, text, name):
    (path := tmp_path / "theirs.map").write_text(text)
    assert name in refusal(path)
    with pytest.raises(BadFile, match=name):
        kind_of(path)
