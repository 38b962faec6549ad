"""Mutates saves: the zip's bytes, its members' bytes and their JSON. Each is refused by name, or plays."""

import io
import json
import random
import sys
import zipfile
from functools import cache
from pathlib import Path
from typing import Any

from benchmarks.fuzz.runner import ODD_TEXT, main, mutate_bytes, play_on, scenarios
from game.core.problems import BadFile
from game.session.archive import zipped
from game.session.export import log_text
from game.session.game import Game
from game.session.saves import pack, unpack

_VALUES: tuple[object, ...] = (
    None,
    True,
    0,
    -1,
    7,
    999,
    10**30,
    0.5,
    1e308,
    float("nan"),
    [],
    [[]],
    [1, 2],
    {},
    {"x": 1},
    *ODD_TEXT,
)


def trial(chance: random.Random, folder: Path) -> bool:
    members = dict(_saved(chance.randrange(len(scenarios()))))
    name = chance.choice(("game.json", "history.jsonl"))
    if (style := chance.random()) < 0.8:
        lines = [json.loads(line) for line in members[name].splitlines()]
        mutate_json(chance.choice((lines[0], chance.choice(lines))), chance)
        members[name] = "\n".join(map(json.dumps, lines)).encode()
    elif style < 0.9:
        name = chance.choice((name, chance.choice(list(members))))
        members[name] = mutate_bytes(members[name], chance)
    data = zipped(members)
    if style >= 0.9:
        # The zip's directory is at its end.
        split = chance.choice((0, max(len(data) - 2000, 0)))
        data = data[:split] + mutate_bytes(data[split:], chance)
    (path := folder / "game.hexside").write_bytes(data)
    try:
        game = unpack(data, path)
    except BadFile as error:
        assert str(error).startswith(str(path))
        return False
    log_text(game)
    pack(game)
    for index in (game.cursor, 0):
        game.go_to(index)
        play_on(game, chance, 2, forged=True)
    return True


@cache
def _saved(index: int) -> dict[str, bytes]:
    game = Game(scenarios()[index], seed=1)
    play_on(game, random.Random(index), 12)
    with zipfile.ZipFile(io.BytesIO(pack(game))) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def mutate_json(document: Any, chance: random.Random) -> None:
    places = slots(document)
    parent, key = chance.choice(places)
    other, other_key = chance.choice(places)
    match chance.randrange(4):
        case 0:
            del parent[key]
        case 1:
            parent[key] = json.loads(json.dumps(other[other_key]))
        case _:
            parent[key] = chance.choice(_VALUES)


def slots(document: Any) -> list[tuple[Any, Any]]:
    """Each container in a document, with each of its keys."""
    found = []

    def visit(container: Any) -> None:
        for key, value in container.items() if isinstance(container, dict) else enumerate(container):
            found.append((container, key))
            if isinstance(value, (dict, list)):
                visit(value)

    visit(document)
    return found


if __name__ == "__main__":
    sys.exit(main(trial, __doc__))
