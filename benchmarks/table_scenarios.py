"""Writes the table scenarios that the benchmarks play, in files that the released version reads too."""

import json
import math
import random
import xml.etree.ElementTree as ET
from collections.abc import Sequence
from functools import cache
from itertools import pairwise
from pathlib import Path
from typing import Any

from game.content.yaml_reader import read_yaml
from game.core.bundled import CONFIG, MAPS
from game.core.ground import Feature, Outline
from game.geometry.plane import Point, bearing, between, towards
from game.movement.table.features import TableFeatures
from game.session.opening import open_scenario

START, RADIUS = (60.0, 40.0), 1.25
"""The place and the size of the base whose routes and regions are timed."""

Unit = dict[str, Any]


@cache
def strewn(pieces: int) -> tuple[Feature, ...]:
    """Short hedges and small buildings all over a table of 120 by 80 cm, but for its middle."""
    rng, features = random.Random(pieces), list[Feature]()
    # Few pieces are large and many are small, so that either table can be crossed.
    size = min(8, 45 / math.sqrt(pieces))
    while len(features) < pieces:
        at, angle = (rng.uniform(0, 120), rng.uniform(0, 80)), rng.uniform(0, math.tau)
        if math.dist(at, START) < size + RADIUS:
            continue
        if len(features) % 3:
            hedge = Outline(tuple(towards(at, angle, way * size * 0.7) for way in (1, -1)), closed=False)
            features.append(Feature(len(features), "", frozenset(["obstacle"]), (hedge,)))
        else:
            house = Outline(
                tuple(towards(at, angle + n * math.pi / 2, size / 2) for n in range(4)), closed=True
            )
            features.append(Feature(len(features), "", frozenset(["impassable"]), (house,)))
    return tuple(features)


def sprinter(folder: Path, pieces: int) -> Path:
    """One squad in the middle of a strewn table."""
    unit = {"id": "alpha", "type": "rifle_squad", "side": "us", "at": START, "base_cm": 2 * RADIUS}
    return _write(folder / f"sprinter-{pieces}.yaml", strewn_map(folder, pieces), [unit])


def platoons(folder: Path, pieces: int) -> Path:
    """Bocage's ten units, at the ends of a strewn table."""
    map_path = strewn_map(folder, pieces)
    return _write(folder / f"platoons-{pieces}.yaml", map_path, _deployed(map_path, 10))


def bocage(folder: Path, units: int = 10, hedge_points: int = 1, **fields: object) -> Path:
    """Bocage with so many units, and with so many times the points in each of its hedges."""
    map_path = _bocage_map(folder, hedge_points)
    bundled = read_yaml(CONFIG / "scenarios" / "bocage.yaml").plain()
    own = {name: bundled[name] for name in ("round_limit", "objectives", "numbers")} | fields
    return _write(folder / f"bocage-{units}-{hedge_points}.yaml", map_path, _deployed(map_path, units), **own)


def _write(path: Path, map_path: Path, units: Sequence[Unit], **fields: object) -> Path:
    path.write_text(
        json.dumps({"map": str(map_path), "rules": "infantry", "units": units, **fields}), "utf-8"
    )
    return path


def _deployed(map_path: Path, count: int) -> list[Unit]:
    """Units of bocage's types, each side's on a lattice at its end. A great many get smaller bases."""
    table = open_scenario(map_path).ground
    impassable = TableFeatures(table).impassable  # type: ignore[arg-type]
    kinds = ["rifle_squad", "rifle_squad", "rifle_squad", "machine_gun_team", "officer"]
    spacing, depth, size = (4.2, 26, {}) if count <= 100 else (2.1, 44, {"base_cm": 2})
    units = []
    for side, edge, inwards in (("allies", 0, 1), ("axis", 120, -1)):
        columns, rows = range(1, int(depth / spacing)), range(1, int(80 / spacing))
        places = [(edge + inwards * x * spacing, y * spacing) for x in columns for y in rows]
        free = [place for place in places if not impassable.overlapped(place, spacing / 2)]
        for number, at in enumerate(random.Random(side).sample(free, count // 2)):
            units.append({"id": f"{side}{number}", "type": kinds[number % 5], "side": side, "at": at, **size})
    return units


def strewn_map(folder: Path, pieces: int) -> Path:
    root = ET.Element(
        "map", orientation="orthogonal", width="12", height="8", tilewidth="100", tileheight="100"
    )
    ET.SubElement(ET.SubElement(root, "properties"), "property", name="width_cm", value="120")
    layer = ET.SubElement(root, "objectgroup", id="1")
    for feature in strewn(pieces):
        (mark,), (outline,) = feature.marks, feature.outlines
        item = ET.SubElement(layer, "object", id=str(feature.id + 1), type=mark, x="0", y="0")
        points = " ".join(f"{10 * x},{10 * y}" for x, y in outline.points)
        ET.SubElement(item, "polygon" if outline.closed else "polyline", points=points)
    ET.ElementTree(root).write(path := folder / f"strewn-{pieces}.tmx")
    return path


def _bocage_map(folder: Path, hedge_points: int) -> Path:
    tree, rng = ET.parse(MAPS / "bocage.tmx"), random.Random(0)
    for tileset in tree.iter("tileset"):
        tileset.set("source", str((MAPS / tileset.attrib["source"]).resolve()))
    for line in tree.iter("polyline"):
        corners = [
            (float(x), float(y)) for x, y in (pair.split(",") for pair in line.attrib["points"].split())
        ]
        points = [point for leg in pairwise(corners) for point in _wavering(*leg, hedge_points, rng)]
        line.set("points", " ".join(f"{x},{y}" for x, y in (*points, corners[-1])))
    tree.write(path := folder / f"bocage-{hedge_points}.tmx")
    return path


def _wavering(start: Point, end: Point, count: int, rng: random.Random) -> list[Point]:
    """The start of a leg and more points along it, each off the line by up to a tenth of their spacing."""
    aside, most = bearing(start, end) + math.pi / 2, math.dist(start, end) / count / 10
    return [
        start,
        *(towards(between(start, end, n / count), aside, rng.uniform(-most, most)) for n in range(1, count)),
    ]
