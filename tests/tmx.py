"""Writes small Tiled maps whose tiles are plain colours."""

from pathlib import Path

from PIL import Image

from game.content.tiled import read_map

SAMPLES = Path(__file__).parent / "maps"
RED, GREEN, BLUE, GREY = COLOURS = (255, 0, 0, 255), (0, 255, 0, 255), (0, 0, 255, 255), (128, 128, 128, 255)
CLEAR = (0, 0, 0, 0)


def tileset(inside="", more="", size=10):
    return (
        f'<tileset firstgid="1" name="paint" tilewidth="{size}" tileheight="{size}" {more}>'
        f'<image source="paint.png"/>{inside}</tileset>'
    )


def layer(cells="1,2,3,4", more="", inside=""):
    return f'<layer name="Ground" {more}>{inside}<data encoding="csv">{cells}</data></layer>'


def properties(**values):
    entries = "".join(f'<property name="{name}" value="{value}"/>' for name, value in values.items())
    return f"<properties>{entries}</properties>"


def write_map(folder, *lines, size=10, **attributes) -> Path:
    """Two cells by two. The map's own tag is line 1, so the first of `lines` is line 2."""
    sheet = Image.new("RGBA", (4 * size, size))
    for index, colour in enumerate(COLOURS):
        sheet.paste(colour, (index * size, 0, (index + 1) * size, size))
    sheet.save(folder / "paint.png")
    usual = {"orientation": "orthogonal", "width": 2, "height": 2, "tilewidth": size, "tileheight": size}
    head = " ".join(f'{name}="{value}"' for name, value in (usual | attributes).items())
    (folder / "map.tmx").write_text("\n".join([f"<map {head}>", *lines, "</map>"]), "utf-8")
    return folder / "map.tmx"


def new_map(folder, *lines, **attributes):
    return read_map(write_map(folder, *lines, **attributes))
