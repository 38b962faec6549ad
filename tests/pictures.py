"""Paints battle maps in several styles, and writes Universal VTT files."""

import base64
import io
import json

import numpy as np
from PIL import Image, ImageDraw, ImageFilter

from game.geometry.plane import Box


def scenery(size, seed=0, grain=6):
    """Green country with lakes, roads and trees."""
    random = np.random.default_rng(seed)
    patches = random.integers((70, 105, 45), (150, 180, 100), (12, 17, 3), np.uint8)
    picture = Image.fromarray(patches).resize(size, Image.Resampling.BICUBIC)
    pen, unit = ImageDraw.Draw(picture), max(size) / 100
    for x, y in random.uniform(0, size, (3, 2)):
        pen.ellipse((x, y, x + 19 * unit, y + 12 * unit), "#3c6f9c", "#d8cfa0", round(unit / 2))
        pen.line([(0, y), (x, y / 2), (size[0], y / 3)], "#b49a68", round(1.5 * unit))
    for x, y in random.uniform(0, size, (150, 2)):
        pen.ellipse((x, y, x + 2.4 * unit, y + 2.4 * unit), "#2c5428", "#152b14")
    noise = random.standard_normal((size[1], size[0], 1), np.float32) * grain
    return Image.fromarray((np.asarray(picture) + noise).clip(0, 255).astype(np.uint8))


def with_grid(picture, grid, colour="#202818", width=1.5, opacity=0.8, area=None, blur=0):
    """Draws the cells whose centres are in `area`, or all of them."""
    mask = Image.new("L", (2 * picture.width, 2 * picture.height))
    pen = ImageDraw.Draw(mask)
    for centre in grid.centres_in(area or Box(0, 0, *picture.size).grown(max(grid.pitch))):
        # Pillow's coordinates are those of pixels' centres.
        corners = [tuple(np.round(2 * (centre + corner) - 0.5)) for corner in grid.outline]
        pen.line([*corners, corners[0]], round(255 * opacity), round(2 * width))
    lined = picture.copy()
    lined.paste(colour, mask=mask.reduce(2))
    return lined.filter(ImageFilter.GaussianBlur(blur)) if blur else lined


def with_coloured_cells(size, grid, seed=0):
    """Cells of five colours, with no lines between them."""
    random, picture = np.random.default_rng(seed), Image.new("RGB", (2 * size[0], 2 * size[1]))
    pen = ImageDraw.Draw(picture)
    for centre in grid.centres_in(Box(0, 0, *size).grown(max(grid.pitch))):
        colour = random.choice(["#86ad58", "#3f7040", "#4a8bb5", "#d3b75a", "#77767a"])
        pen.polygon([tuple(2 * (centre + corner)) for corner in grid.outline], colour)
    return picture.reduce(2)


def as_jpeg(picture, quality=80):
    picture.save(data := io.BytesIO(), "JPEG", quality=quality)
    return Image.open(data)


def cellar(**changes):
    """The text of a Universal VTT file: two rooms side by side in 10 by 6 squares, with two doors between."""

    def line(*points):
        return [{"x": x + 20, "y": y - 3} for x, y in points]

    Image.new("RGB", (400, 240), "#6a6258").save(data := io.BytesIO(), "PNG")
    document = {
        "format": 0.3,
        "resolution": {"map_origin": line((0, 0))[0], "map_size": {"x": 10, "y": 6}, "pixels_per_grid": 40},
        "line_of_sight": [line((1, 1), (9, 1), (9, 5), (1, 5), (1, 1)), line((5, 1), (5, 2))],
        "objects_line_of_sight": [line((5, 3), (5, 4))],
        "portals": [
            {"bounds": line((5, 2), (5, 3)), "closed": True},
            {"bounds": line((5, 4), (5, 5)), "closed": False},
        ],
        "lights": [],
        "image": base64.b64encode(data.getvalue()).decode(),
    }
    return json.dumps(document | changes, indent=1)
