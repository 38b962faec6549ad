"""Small maps, scenarios and games for the tests of files, sessions and commands."""

import random
from pathlib import Path

import pytest
from PIL import Image

from game.core.events import Refusal
from game.core.problems import BadFile
from game.session.opening import open_game

TILES = {".": "grass", "w": "woods", "~": "water", "o": "burrow"}
FIELD = ("........", "..w~....", "........", "........", "........", ".......o")

DUEL = """\
name: Duel
map: field.tmx
rules: animals
units:
  - id: hazel
    type: rabbit
    side: warren
    at: [2, 4]
    facing: N
  - {id: fox, type: fox, side: hunters, at: [2, 3], facing: S}
"""
FIREFIGHT = """\
name: Firefight
map: table.tmx
rules: infantry
units:
  - {id: alpha, type: rifle_squad, side: west, at: [10, 20]}
  - {id: bravo, type: rifle_squad, side: east, at: [40, 20]}
"""
MELEE = """\
name: Melee
map: field.tmx
rules: custom
modes: {march: {points: 4, steps: {ahead: {}}}}
attacks: {hit: {range: 3, roll: 1d20, needs: 8, damage: 1d4}}
types: {knight: {modes: [march], counters: {hp: 30}, attacks: [hit]}}
units:
  - {id: ann, type: knight, side: west, at: [2, 4], facing: N}
  - {id: eve, type: knight, side: east, at: [2, 3], facing: S}
"""
SCENARIOS = {"animals": DUEL, "infantry": FIREFIGHT, "custom": MELEE}


def write_field(folder, rows=FIELD, objects="", properties=""):
    """Flat-topped hexes, with a tileset and an image in a folder of their own."""
    (folder / "art").mkdir(parents=True, exist_ok=True)
    Image.new("RGB", (128, 32), "green").save(folder / "art/tiles.png")
    tiles = "".join(f'<tile id="{n}" type="{name}"/>' for n, name in enumerate(TILES.values()))
    (folder / "art/tiles.tsx").write_text(
        '<tileset name="tiles" tilewidth="32" tileheight="32" tilecount="4" columns="4">'
        f'<image source="tiles.png" width="128" height="32"/>{tiles}</tileset>'
    )
    size = f'width="{len(rows[0])}" height="{len(rows)}"'
    cells = ",".join(str(list(TILES).index(mark) + 1) for row in rows for mark in row)
    (folder / "field.tmx").write_text(
        f'<map orientation="hexagonal" {size} tilewidth="32" tileheight="32" hexsidelength="16" '
        f'staggeraxis="x" staggerindex="odd"><properties>{properties}</properties>\n'
        '<tileset firstgid="1" source="art/tiles.tsx"/>\n'
        f'<layer id="1" name="Ground" {size}><data encoding="csv">{cells}</data></layer>\n'
        f'<objectgroup id="2" name="Units">\n{objects}</objectgroup></map>',
        "utf-8",
    )
    return folder / "field.tmx"


def write_table(folder, objects=""):
    """60 by 40 cm at 10 pixels a cm, with a hedge down x = 15 cm."""
    (folder / "table.tmx").write_text(
        '<map orientation="orthogonal" width="6" height="4" tilewidth="100" tileheight="100">'
        '<properties><property name="width_cm" value="60"/></properties><objectgroup id="1" name="Scenery">'
        '<object id="1" name="hedge" type="obstacle" x="150" y="0"><polyline points="0,0 0,400"/></object>'
        f"{objects}</objectgroup></map>"
    )
    return folder / "table.tmx"


def scenario_file(folder, text=DUEL, **others) -> Path:
    """Writes the scenario and both maps. `pets="..."` also writes pets.yaml."""
    write_field(folder)
    write_table(folder)
    for name, content in {"scenario": text, **others}.items():
        (folder / f"{name}.yaml").write_bytes(content.encode() if isinstance(content, str) else content)
    return folder / "scenario.yaml"


def new_game(folder, text=DUEL, *actions, seed=1):
    return played(open_game(scenario_file(folder, text), seed), *actions)


def played(game, *actions):
    for action in actions:
        result = game.play(action)
        assert not isinstance(result, Refusal), f"{action}: {result.text}"
    return game


def wander(game, steps, seed=0):
    """Random legal actions. Each verb is as likely as another, or nearly all would be moves."""
    chance = random.Random(seed)
    for _ in range(steps):
        if offers := [str(offer) for offer in game.rules.offers(game.state)]:
            verb = chance.choice(sorted({offer.split()[1] for offer in offers}))
            played(game, chance.choice([offer for offer in offers if offer.split()[1] == verb]))
    return game


def errors(read, path):
    """The errors that a reader raises, with each file's name in place of its path."""
    with pytest.raises(BadFile) as caught:
        read(path)
    found = (problem for problem in caught.value.problems if problem.severity == "error")
    return [str(problem).replace(str(problem.place.path), problem.place.path.name, 1) for problem in found]
