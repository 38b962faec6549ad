"""Small scenarios, written for a test to play in."""

import json

import pygame

TERRAINS = ("grass", "marsh", "rock", "burrow", "woods")


def animal(unit_id, kind, side, at, facing="N", **more):
    return {"id": unit_id, "type": kind, "side": side, "at": at, "facing": facing, **more}


def squad(unit_id, side, at, **more):
    return {"id": unit_id, "type": "rifle_squad", "side": side, "at": at, **more}


def board(folder, units, ground=(), shape="flat", size=(12, 12), **fields):
    """Grass, but for the cells named in `ground`."""
    sheet = pygame.Surface((64 * len(TERRAINS), 56))
    sheet.fill("darkolivegreen")
    pygame.image.save(sheet, folder / "tiles.png")
    tiles = "".join(f'<tile id="{n}" type="{name}"/>' for n, name in enumerate(TERRAINS))
    cells = ((x, y) for y in range(size[1]) for x in range(size[0]))
    data = ",".join(str(1 + TERRAINS.index(dict(ground).get(cell, "grass"))) for cell in cells)
    layout = {
        "flat": 'orientation="hexagonal" staggeraxis="x" staggerindex="odd" hexsidelength="32"',
        "pointy": 'orientation="hexagonal" staggeraxis="y" staggerindex="odd" hexsidelength="28"',
        "square": 'orientation="orthogonal"',
    }[shape]
    (folder / "map.tmx").write_text(
        f'<map {layout} width="{size[0]}" height="{size[1]}" tilewidth="64" tileheight="56">'
        '<tileset firstgid="1" name="t" tilewidth="64" tileheight="56">'
        f'<image source="tiles.png"/>{tiles}</tileset>'
        f'<layer id="1" name="ground" width="{size[0]}" height="{size[1]}">'
        f'<data encoding="csv">{data}</data></layer></map>'
    )
    return _scenario(folder, **{"rules": "animals", "units": units, **fields})


def table(folder, units, hedges=(), **fields):
    """80 by 60 cm. Each hedge is a list of points."""
    lines = "".join(
        f'<object id="{n}" name="hedge {n}" type="obstacle" x="0" y="0">'
        f'<polyline points="{" ".join(f"{x * 10},{y * 10}" for x, y in hedge)}"/></object>'
        for n, hedge in enumerate(hedges, 1)
    )
    (folder / "map.tmx").write_text(
        '<map orientation="orthogonal" width="8" height="6" tilewidth="100" tileheight="100">'
        '<properties><property name="width_cm" type="float" value="80"/></properties>'
        f'<objectgroup id="1" name="hedges">{lines}</objectgroup></map>'
    )
    return _scenario(folder, rules="infantry", units=units, **fields)


def _scenario(folder, **fields):
    path = folder / "scenario.yaml"
    path.write_text(json.dumps({"name": "Trial", "map": "map.tmx", **fields}, ensure_ascii=False), "utf-8")
    return path
