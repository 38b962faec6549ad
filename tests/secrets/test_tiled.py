from PIL import Image

from game.cli import main
from tests.helpers import write_field


def placed(number, name, side, x, more=""):
    """A unit as a tile object, whose picture is the red tile."""
    fields = {"type": "rabbit", "side": side, "facing": "N"}
    properties = "".join(f'<property name="{key}" value="{value}"/>' for key, value in fields.items())
    return (
        f'<object id="{number}" name="{name}" type="unit" gid="4" x="{x}" y="160" width="32" height="32">'
        f"<properties>{properties}{more}</properties></object>"
    )


def test_a_unit_that_is_hidden_in_tiled_leaves_no_trace_in_the_picture(tmp_path):
    hidden, pictures = '<property name="hidden" type="bool" value="true"/>', {"us": [], "them": []}
    for x in (96, 144):
        path = write_field(tmp_path, objects=placed(1, "ann", "us", 0) + placed(2, "eve", "them", x, hidden))
        tiles = Image.open(tmp_path / "art/tiles.png")
        tiles.paste("red", (96, 0, 128, 32))
        tiles.save(tmp_path / "art/tiles.png")
        for side, seen in pictures.items():
            out = tmp_path / f"{side}{x}.png"
            assert main(["render", str(path), "--as", side, "-o", str(out)]) == 0
            seen.append(Image.open(out).tobytes())
    assert pictures["us"][0] == pictures["us"][1] and pictures["them"][0] != pictures["them"][1]
