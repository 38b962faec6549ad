import base64
import gzip
import json
import shutil
import struct
import zlib
from pathlib import Path

import pytest
import zstandard
from PIL import Image

from game.content.tiled import read_map
from game.geometry.grid import Grid
from game.geometry.plane import Box
from tests.tmx import SAMPLES, layer, new_map, properties, tileset, write_map

GIDS = (1, 0, 0xF0000003, 4)
PACKED = struct.pack("<4I", *GIDS)


def cells(tile_map):
    return tile_map.tile_layers[0].cells.window(*tile_map.bounds).ravel().tolist()


def only_object(tile_map):
    ((_, item),) = tile_map.objects()
    return item


def in_base64(data, compression=""):
    return (
        f'<data encoding="base64" compression="{compression}">\n {base64.b64encode(data).decode()}\n</data>'
    )


@pytest.mark.parametrize(
    "data",
    [
        '<data encoding="csv">\n1,0,\n4026531843,4\n</data>',
        '<data encoding="csv">1, 0, -268435453, 4,</data>',
        '<data encoding="csv">1,2147483648,4026531843,4</data>',
        '<data>\n <tile gid="1"/>\n <tile/>\n <tile gid="4026531843"/>\n <tile gid="4"/>\n</data>',
        in_base64(PACKED),
        in_base64(zlib.compress(PACKED), "zlib"),
        in_base64(gzip.compress(PACKED), "gzip"),
        in_base64(zstandard.compress(PACKED), "zstd"),
    ],
    ids=["csv", "signed", "flipped nothing", "xml", "base64", "zlib", "gzip", "zstd"],
)
def test_every_encoding_gives_the_same_cells(tmp_path, data):
    assert cells(new_map(tmp_path, tileset(), f"<layer>{data}</layer>")) == list(GIDS)


@pytest.mark.parametrize(
    ("declared", "encoding"),
    [("UTF-8", name) for name in ("utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252")]
    + [("macintosh", "mac-roman")],
)
def test_a_map_reads_the_same_however_it_was_saved(tmp_path, declared, encoding):
    path = write_map(tmp_path, properties(title="été"), tileset(), layer("\n1,2,\n3,4\n"))
    text = f'<?xml version="1.0" encoding="{declared}"?>\n{path.read_text("utf-8")}'
    path.write_bytes(text.replace("\n", "\r\n").encode(encoding))
    tile_map = read_map(path)
    assert (tile_map.properties["title"], cells(tile_map)) == ("été", [1, 2, 3, 4])
    assert tile_map.layers[0].place.line == 5


def test_the_doctype_of_old_maps_is_allowed(tmp_path):
    path = write_map(tmp_path, tileset(), layer())
    path.write_text('<!DOCTYPE map SYSTEM "map.dtd">' + path.read_text())
    assert cells(read_map(path)) == [1, 2, 3, 4]


def test_json_gives_what_xml_gives():
    def summary(tile_map):
        tile = tile_map.tile(1)
        return (
            (tile_map.extent, tile_map.properties, tile_map.background, cells(tile_map)),
            (tile.frames, tile.properties, tile.class_name, tile.picture, tile_map.tile(4).shapes[0].points),
            [
                (each.kind, each.id, each.name, each.offset, each.opacity, each.tint)
                for each in tile_map.layers
            ],
            [
                (item.name, item.class_name, item.points, item.properties, item.text)
                for _, item in tile_map.objects()
            ],
        )

    assert summary(read_map(SAMPLES / "medley.tmj")) == summary(read_map(SAMPLES / "medley.tmx"))


def test_json_from_before_tiled_1_2(tmp_path):
    write_map(tmp_path)
    sheet = {"firstgid": 1, "image": "paint.png", "tilewidth": 10, "tileheight": 10}
    sheet |= {"tiles": {"0": {"type": "woods"}}, "tileproperties": {"0": {"cost": 2}}}
    ground = {"type": "tilelayer", "width": 1, "height": 1, "data": [1.0]}
    old = {"width": 1, "height": 1, "tilewidth": 10, "tileheight": 10, "properties": {"wet": True}}
    (tmp_path / "old.json").write_text(json.dumps(old | {"tilesets": [sheet], "layers": [ground]}))
    tile_map = read_map(tmp_path / "old.json")
    assert tile_map.properties == {"wet": True}
    assert (tile_map.tile(1).class_name, tile_map.tile(1).properties) == ("woods", {"cost": 2})


def test_a_hex_map_without_stagger_attributes_is_pointy_and_odd(tmp_path):
    assert new_map(tmp_path, orientation="hexagonal").layout.grid == Grid("pointy", even=False)


def test_an_infinite_map_extends_as_far_as_its_tiles_and_stays_sparse(tmp_path):
    chunks = "".join(f'<chunk x="{x}" y="{x}" width="2" height="1">0,1</chunk>' for x in (-16, 1_000_000))
    tile_map = new_map(tmp_path, tileset(), layer(chunks), infinite=1)
    assert tile_map.extent == Box(-150, -160, 10_000_020, 10_000_010)
    assert len(tile_map.tile_layers[0].cells.pages) == 2


def test_an_infinite_map_with_no_tiles_extends_as_far_as_its_picture(tmp_path):
    picture = '<imagelayer offsetx="-10"><image source="paint.png"/></imagelayer>'
    assert new_map(tmp_path, picture, infinite=1).extent == Box(-10, 0, 30, 10)


def test_groups_hand_down_offset_opacity_tint_and_visibility(tmp_path):
    inner = '<objectgroup offsetx="0.5" opacity="0.5" tintcolor="#ff8000"><object x="1" y="1"/></objectgroup>'
    group = (
        f'<group id="7" offsetx="3" offsety="4" opacity="0.5" tintcolor="#8080ff" visible="0">{inner}</group>'
    )
    tile_map = new_map(tmp_path, group)
    held = tile_map.layers[1]
    assert (held.group, held.depth, held.visible, held.ticked) == (7, 1, False, True)
    assert (held.opacity, held.tint, only_object(tile_map).position) == (0.25, (128, 64, 0, 255), (4.5, 5))


def test_every_property_type(tmp_path):
    written = """<properties>
     <property name="Name" value=""/><property name="width" type="int" value="3"/>
     <property name="Top Speed" type="float" value="1.5"/><property name="wet" type="bool" value="false"/>
     <property name="hue" type="color" value="#ff102030"/><property name="door" type="object" value="12"/>
     <property name="story">two\nlines</property>
     <property name="stats" type="class">
      <properties><property name="HP" type="int" value="8"/></properties>
     </property>
     <property name="tactics" type="list"><item value="bite"/><item type="int" value="2"/></property>
    </properties>"""
    assert new_map(tmp_path, written).properties == {
        **{"name": "", "width": 3, "top_speed": 1.5, "wet": False, "hue": "#ff102030", "door": 12},
        **{"story": "two\nlines", "stats": {"hp": 8}, "tactics": ["bite", 2]},
    }


def test_an_object_overrides_its_template_which_overrides_its_tile(tmp_path):
    (tmp_path / "kit").mkdir()
    tile = f'<tile id="1" type="tree">{properties(a="tile", b="tile", c="tile")}</tile>'
    (tmp_path / "kit/set.tsx").write_text(tileset(tile).replace("paint.png", "../paint.png"))
    (tmp_path / "kit/oak.tx").write_text(
        '<template><tileset firstgid="5" source="set.tsx"/>'
        f'<object name="Oak" gid="6" width="20" height="30">{properties(b="template", c="template")}'
        "</object></template>"
    )
    instance = f'<object template="kit/oak.tx" x="5" y="50" width="40">{properties(c="own")}</object>'
    item = only_object(new_map(tmp_path, f"<objectgroup>{instance}</objectgroup>"))
    assert (item.name, item.class_name, item.tile.id) == ("Oak", "tree", 1)
    assert item.properties == {"a": "tile", "b": "template", "c": "own"}
    assert Box.around(item.points) == Box(5, 20, 45, 50)


@pytest.mark.parametrize(
    ("written", "box"),
    [
        ('width="4" height="2">', (10, 20, 14, 22)),
        ('width="4" height="2" rotation="90">', (8, 20, 10, 24)),
        ('width="4" height="2"><ellipse/>', (10, 20, 14, 22)),
        ('width="4" height="2"><capsule/>', (10, 20, 14, 22)),
        ('rotation="90"><polygon points="0,0 5,0 5,-3"/>', (10, 20, 13, 25)),
        ("><point/>", (10, 20, 10, 20)),
        ('gid="1">', (10, 10, 20, 20)),
        ('gid="1" width="4" height="2" rotation="90">', (10, 20, 12, 24)),
    ],
)
def test_where_an_object_lies(tmp_path, written, box):
    tile_map = new_map(
        tmp_path, tileset(), f'<objectgroup><object x="10" y="20" {written}</object></objectgroup>'
    )
    assert Box.around(only_object(tile_map).points) == pytest.approx(box)


def test_missing_and_repeated_ids_are_made_unique(tmp_path):
    tile_map = new_map(
        tmp_path, '<objectgroup><object/><object id="1"/><object id="1"/></objectgroup>', "<group/>"
    )
    assert [item.id for _, item in tile_map.objects()] == [2, 1, 3]
    assert [each.id for each in tile_map.layers] == [1, 2]


def test_a_map_is_rebuilt_from_its_sources_whatever_way_its_paths_are_spelt(tmp_path):
    for name in ("maps", "Art"):
        (tmp_path / name).mkdir()
    Image.new("RGB", (10, 10)).save(tmp_path / "Art/Paint.PNG")
    (tmp_path / "Art/set.tsx").write_text(tileset())
    spellings = enumerate(("..\\art\\SET.tsx", "../Art/set.tsx"), 1)
    references = [f'<tileset firstgid="{gid}" source="{source}"/>' for gid, source in spellings]
    first = new_map(tmp_path / "maps", *references, layer("1,2,2,1"))
    # On a disk that ignores case, a path may keep the spelling that the map gave it.
    meant = (tmp_path / name for name in ("maps/map.tmx", "Art/set.tsx", "Art/Paint.PNG"))
    assert all(path.samefile(file) for path, file in zip(first.files, meant, strict=True))
    shutil.rmtree(tmp_path)
    second = read_map(Path(first.entry), first.sources)
    assert (cells(second), second.sources, second.files) == ([1, 2, 2, 1], first.sources, ())


@pytest.mark.parametrize(
    ("line", "named"),
    [
        (layer(more='parallaxx="0.5"'), "parallax"),
        (layer(more='mode="hue"'), "blend mode 'hue'"),
        (layer(more='tintcolor="123456"'), "tintcolor '123456'"),
        (layer("1,2,3,9"), "no image for tile 8"),
        ('<objectgroup><object><text fontfamily="Papyrus">Hi</text></object></objectgroup>', "Papyrus"),
    ],
)
def test_what_is_not_drawn_as_asked_is_named(tmp_path, line, named):
    (warning,) = new_map(tmp_path, tileset(), line).warnings
    assert named in warning.text
    assert (warning.place.line, warning.severity) == (3, "warning")
