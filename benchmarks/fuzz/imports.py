"""Mutates pictures and Universal VTT files. Each is refused by name, or becomes a project that plays."""

import base64
import io
import json
import random
import shutil
import sys
from functools import cache
from pathlib import Path

from PIL import Image, ImageDraw

from benchmarks.fuzz.runner import main, mutate_bytes, play_on
from benchmarks.fuzz.saves import mutate_json
from game.content.importing.picture_grid import PictureGrid
from game.content.importing.project import ImportedProject, board_project, table_project
from game.content.importing.source import read_source
from game.content.scenario import load_scenario
from game.core.problems import BadCall, BadFile
from game.session.game import Game

_ENCODINGS = (
    ("png", "RGBA"),
    ("png", "P"),
    ("png", "I;16"),
    ("jpeg", "RGB"),
    ("jpeg", "CMYK"),
    ("webp", "RGB"),
    ("gif", "P"),
    ("bmp", "1"),
    ("tiff", "LA"),
    ("tga", "RGB"),
)


def trial(chance: random.Random, folder: Path) -> bool:
    if chance.random() < 0.5:
        path, data = folder / "map.dd2vtt", _mutated_vtt(chance)
    else:
        kind, mode = chance.choice(_ENCODINGS)
        path, data = folder / f"map.{kind}", _mutated_picture(_picture(kind, mode), chance)
    path.write_bytes(data)
    try:
        project = _project(path, chance)
    except BadFile as error:
        assert error.problems[0].place.path == path, "the message does not name the file"
        return False
    except BadCall:
        return False
    shutil.rmtree(folder / "project", ignore_errors=True)
    play_on(Game(load_scenario(project.write(folder / "project"))), chance, 2)
    return True


def _project(path: Path, chance: random.Random) -> ImportedProject:
    source = read_source(path)
    if vtt := source.vtt:
        return board_project(path.stem, vtt.picture, vtt.grid, vtt.lines, vtt.has_art)
    if chance.random() < 0.25:
        return table_project(path.stem, source.picture, chance.choice((1, 20, 31, 182.88, 9999)))
    grid = source.grid
    if grid is None or chance.random() < 0.5:
        columns = chance.choice((1, 2, 3, 7, 20))
        grid = PictureGrid.laid_over(
            source.picture.size, chance.choice(("flat", "pointy", "square")), columns
        )
    return board_project(path.stem, source.picture, grid)


def _mutated_picture(data: bytes, chance: random.Random) -> bytes:
    """Most of what a reader decides is in the header, so that is mutated as often as the rest."""
    if chance.random() < 0.5:
        return mutate_bytes(data, chance)
    index = chance.randrange(min(len(data), 200))
    return data[:index] + chance.randbytes(1) + data[index + 1 :]


def _mutated_vtt(chance: random.Random) -> bytes:
    def line(*points: tuple[float, float]) -> list[dict[str, float]]:
        return [{"x": x, "y": y} for x, y in points]

    picture = _picture("png", "RGBA")
    document = {
        "format": 0.3,
        "resolution": {"map_origin": {"x": 0, "y": 0}, "map_size": {"x": 8, "y": 6}, "pixels_per_grid": 20},
        "line_of_sight": [line((1, 1), (7, 1), (7, 5), (1, 5), (1, 1))],
        "objects_line_of_sight": [line((4, 1), (4, 2.5))],
        "portals": [{"bounds": line((4, 2.5), (4, 3.5)), "closed": False}],
        "image": base64.b64encode(
            _mutated_picture(picture, chance) if chance.random() < 0.1 else picture
        ).decode(),
    }
    for _ in range(chance.choice((0, 1, 1, 2))):
        mutate_json(document, chance)
    data = json.dumps(document).encode()
    return mutate_bytes(data, chance) if chance.random() < 0.2 else data


@cache
def _picture(kind: str, mode: str) -> bytes:
    picture, data = Image.new("RGB", (160, 120), "#7a9a58"), io.BytesIO()
    pen = ImageDraw.Draw(picture)
    for at in range(0, 160, 20):
        pen.line([(at, 0), (at, 120)], "black")
        pen.line([(0, at), (160, at)], "black")
    exif = Image.Exif()
    exif[0x0112] = 6  # Turned a quarter, as by a phone.
    picture.convert("L" if mode == "I;16" else mode).convert(mode).save(data, kind, exif=exif.tobytes())
    return data.getvalue()


if __name__ == "__main__":
    sys.exit(main(trial, __doc__))
