"""Scatters rules data over a map, its project and its terrain file. Each remedy must mend its problem."""

import json
import random
import sys
from pathlib import Path
from xml.sax.saxutils import quoteattr

from PIL import Image

from benchmarks.fuzz.runner import NUMBERS, ODD_TEXT, main, mutate_bytes
from game.content.ground.overrides import RULE_PROPERTIES
from game.content.terrain_file import amend_terrain_file
from game.core.problems import Problem, has_errors
from game.session import live

_NAMES = (*RULE_PROPERTIES, "moveCost", "collides", "walkable", "type", "biome", "height", "opaque", "note")
_VALUES = ("true", "false", "3", "1", "mud", "water", "taiga", "wall", "road", "")
_CLASSES = ("", "", "", "Lake", "Wall", "mud", "obstacle", "impassable", "unit")
_LAYERS = ("Ground", "Collision", "Solid things", "Obstacles", "", "été", "007")
_SHAPES = (
    "",
    "<ellipse/>",
    "<point/>",
    '<polyline points="0,0 25,3"/>',
    '<polygon points="0,0 30,30 30,0 0,30"/>',
)
_SECTIONS = (
    "properties: {collides: impassable, moveCost: cost, type: terrain, note: ignored}  # adopted",
    "layers: {Ground: &same {cost: 2}, Collision: *same}",
    "Tilesets: {set: {elevation: 1}}",
    "tiles: {set: {0: mud, 3: water}}",
    "cells: {water: [[1, 1], [99, -4]], mud: [0, 0]}",
    "terrain: {taiga: {cost: 2, colour: #0a0}}",
)


def trial(chance: random.Random, folder: Path) -> bool:
    path, terrain_file = folder / "map.tmx", folder / "map.terrain.yaml"
    Image.new("RGB", (40, 10)).save(folder / "set.png")
    path.write_bytes(_map(chance).encode(errors="replace"))
    sections = "\n".join(["format: 1", *chance.sample(_SECTIONS, chance.choice((0, 0, 1, 3)))])
    for file, text in ((terrain_file, sections), (folder / "game.tiled-project", _project(chance))):
        data = text.encode(errors="replace")
        file.write_bytes(mutate_bytes(data, chance) if chance.random() < 0.15 else data)
    reading = live.read(path)
    assert reading.scenario or has_errors(reading.problems)
    for _ in range(3):
        offered = [problem for problem in reading.problems if problem.remedy]
        if not offered or not reading.scenario:
            break
        reading = _mend(chance.choice(offered), path)
    return reading.scenario is not None


def _mend(problem: Problem, path: Path) -> live.Reading:
    assert problem.remedy
    amend_terrain_file(path, problem.remedy.changes)
    reading = live.read(path)
    assert reading.scenario, f"the remedy for {problem} broke the map: {reading.problems[0]}"
    assert problem not in reading.problems, f"the remedy did not mend {problem}"
    return reading


def _value(chance: random.Random) -> str:
    return chance.choice(chance.choice((_VALUES,) * 8 + (NUMBERS, ODD_TEXT)))


def _properties(chance: random.Random, depth: int = 0) -> str:
    entries = []
    for name in chance.sample(_NAMES, chance.choice((0, 0, 0, 1, 1, 2))):
        if depth < 2 and chance.random() < 0.1:
            members = _properties(chance, depth + 1)
            entries.append(f'<property name="{name}" type="class" propertytype="Lake">{members}</property>')
        else:
            kind = chance.choice(("string", "string", "int", "bool", "float"))
            text = "".join(filter(str.isprintable, _value(chance)))
            entries.append(f'<property name="{name}" type="{kind}" value={quoteattr(text)}/>')
    return f"<properties>{''.join(entries)}</properties>"


def _map(chance: random.Random) -> str:
    def element(tag: str, attributes: str, inside: str = "") -> str:
        head = f'{tag} class="{chance.choice(_CLASSES)}" {attributes}'
        return f"<{head}>{_properties(chance)}{inside}</{tag}>\n"

    def shape() -> str:
        x, y, size = (chance.randrange(40) for _ in range(3))
        tile = chance.choice(("", "", 'gid="2"'))
        return element(
            "object", f'x="{x}" y="{y}" width="{size}" height="{size}" {tile}', chance.choice(_SHAPES)
        )

    def layer(depth: int) -> str:
        name, roll = f'name="{chance.choice(_LAYERS)}"', chance.random()
        if roll < 0.2 and depth < 2:
            return element("group", name, layer(depth + 1) + layer(depth + 1))
        if roll < 0.6:
            return element("objectgroup", name, shape() + shape())
        cells = ",".join(str(chance.randrange(5)) for _ in range(9))
        return element("layer", name, f'<data encoding="csv">{cells}</data>')

    shapes = ("", "", f"<objectgroup>{shape()}</objectgroup>")
    tiles = "".join(element("tile", f'id="{number}"', chance.choice(shapes)) for number in range(3))
    colour = element("wangcolor", f'name="{chance.choice(_VALUES)}"')
    sets = f'<wangsets><wangset>{colour}<wangtile tileid="3" wangid="0,1,0,1,0,1,0,1"/></wangset></wangsets>'
    image = f'<image source="{chance.choice(("set.png",) * 9 + ("gone.png",))}"/>'
    size = 'tilewidth="10" tileheight="10"'
    tileset = element("tileset", f'firstgid="1" name="set" {size}', image + tiles + sets)
    scale = chance.choice(("", "", '<properties><property name="width_cm" value="30"/></properties>'))
    layout = f'orientation="{chance.choice(("orthogonal", "orthogonal", "hexagonal"))}" hexsidelength="4"'
    return element("map", f'{layout} width="3" height="3" {size}', scale + tileset + layer(0) + layer(0))


def _project(chance: random.Random) -> str:
    def member() -> dict[str, object]:
        value = chance.choice((_value(chance), _value(chance), 0, 2, True, None, [1], {"cost": 2}))
        kind = chance.choice(("string", "int", "bool", "class", "list"))
        named = chance.choice(("", "Lake", "Kinds"))
        return {"name": chance.choice(_NAMES), "type": kind, "value": value, "propertyType": named}

    classes = [{"name": name, "type": "class", "members": [member(), member()]} for name in ("Lake", "Wall")]
    return json.dumps({"propertyTypes": [*classes, {"name": "Kinds", "type": "enum", "values": _VALUES}]})


if __name__ == "__main__":
    sys.exit(main(trial, __doc__))
