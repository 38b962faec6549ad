import io
import json
import os
import shutil
import zipfile
from pathlib import Path

import pytest

from game.core import limits
from game.core.problems import BadFile
from game.rulesets import REGISTRY
from game.session.archive import zipped
from game.session.opening import open_game
from game.session.saves import pack, read_save, unpack, write_save
from tests.helpers import DUEL, SCENARIOS, errors, new_game, played, wander


def members(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


@pytest.mark.parametrize("rules", REGISTRY)
def test_a_save_holds_the_whole_game_and_needs_no_other_file(tmp_path, rules):
    game = wander(new_game(tmp_path / "source", SCENARIOS[rules]), 25)
    game.go_to(game.cursor - 3)
    game.computer, game.marks = {game.state.sides[1]}, [((1, 2),), ((1, 2), (3, 4))]
    write_save(game, tmp_path / "game.hexside")
    shutil.rmtree(tmp_path / "source")

    again = read_save(tmp_path / "game.hexside")
    assert (again.moments, again.cursor) == (game.moments, game.cursor)
    assert (again.computer, again.marks) == (game.computer, game.marks)
    assert again.scenario.setup.model_dump_json() == game.scenario.setup.model_dump_json()
    assert (again.scenario.map.sources, again.scenario.tokens) == (
        game.scenario.map.sources,
        game.scenario.tokens,
    )
    assert wander(again, 10, seed=5).state == wander(game, 10, seed=5).state
    assert list(tmp_path.iterdir()) == [tmp_path / "game.hexside"]


def test_the_referee_s_edits_are_saved(tmp_path):
    edits = (
        "@add tom stoat hunters 5,5",
        "@set hazel spd_rating 9",
        "@remove fox",
        "@dice 6,1",
        "@option run on",
    )
    game = new_game(tmp_path, DUEL, *edits)
    assert unpack(pack(game), Path("game")).moments == game.moments


def test_a_save_opens_though_the_rules_would_now_refuse_its_actions(tmp_path):
    game = new_game(tmp_path, DUEL, "hazel move RF")
    files = members(pack(game))
    files["history.jsonl"] = files["history.jsonl"].replace(b"move RF", b"move FRFRFRFRFR")
    assert unpack(zipped(files), Path("game")).state == game.state


def test_a_save_cut_short_or_with_a_flipped_bit_is_refused_or_unharmed(tmp_path):
    game = new_game(tmp_path, DUEL, "hazel attack fox bite")
    data, refused = pack(game), 0
    for index in range(0, len(data), len(data) // 40):
        with pytest.raises(BadFile, match=r"^game.hexside: the save is damaged"):
            unpack(data[:index], Path("game.hexside"))
        try:
            flipped = data[:index] + bytes([data[index] ^ 4]) + data[index + 1 :]
            assert unpack(flipped, Path("game.hexside")).moments == game.moments
        except BadFile:
            refused += 1
    assert refused > 30


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"format": 3}, "format 3 is from a newer Hexside"),
        ({"rules": "chess"}, "unknown rule set 'chess'"),
        ({"files": {}}, "the save is damaged"),
        ({"setup": {"map": "field.tmx"}}, "rules is missing"),
        ({"tokens": {"fox": "game.json"}}, "neither a PNG nor an SVG"),
    ],
)
def test_a_header_that_cannot_be_used_is_explained(tmp_path, change, message):
    files = members(pack(new_game(tmp_path)))
    files["game.json"] = json.dumps(json.loads(files["game.json"]) | change).encode()
    with pytest.raises(BadFile, match=message):
        unpack(zipped(files), Path("game"))


@pytest.mark.parametrize(
    ("member", "old", "new"),
    [
        ("game.json", b'"movement":"animal"', b'"movement":"gone"'),
        ("game.json", b'"bite":', b'"gone":'),
        ("game.json", b'"cursor":1', b'"cursor":2'),
        ("history.jsonl", b'"bite"', b'"gone"'),
        ("history.jsonl", b'"unit":"fox"', b'"unit":"gone"'),
        ("history.jsonl", b'"id":"fox"', b'"id":"hazel"'),
        ("history.jsonl", b'"speed":null', b'"speed":"gone"'),
        ("history.jsonl", b'"facing":0', b'"facing":6'),
    ],
)
def test_a_save_that_names_what_it_does_not_hold_is_damaged(tmp_path, member, old, new):
    files = members(pack(new_game(tmp_path, DUEL, "hazel end")))
    files[member] = files[member].replace(old, new)
    with pytest.raises(BadFile, match="the save is damaged"):
        unpack(zipped(files), Path("game"))


@pytest.mark.parametrize("scenario", ["skirmish", "bocage"])
@pytest.mark.parametrize("far", [10**30, -1e308, float("nan")])
def test_a_save_that_moves_a_unit_beyond_any_map_is_damaged(scenario, far):
    game = open_game(scenario)
    files = members(pack(game))
    move = {"action": "@place", "units": {game.state.units[0].id: {"at": [far, 1]}}}
    files["history.jsonl"] += json.dumps(move).encode()
    with pytest.raises(BadFile, match=r"the save is damaged \(units.0.at"):
        unpack(zipped(files), Path("game"))


def test_a_zip_bomb_is_refused_by_its_stated_size(tmp_path, monkeypatch):
    files = members(pack(new_game(tmp_path))) | {"art/0.tmx": bytes(8 << 20)}
    monkeypatch.setattr(limits, "SAVE_BYTES", 4 << 20)
    with pytest.raises(BadFile, match="unpacked, the save is larger than the limit of 4 MB"):
        unpack(zipped(files), Path("game"))


def test_a_full_disk_leaves_the_old_save_whole(tmp_path, monkeypatch):
    game, path = new_game(tmp_path / "source"), tmp_path / "game.hexside"
    write_save(game, path)
    before = path.read_bytes()

    def full(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    found = errors(lambda target: write_save(played(game, "hazel end"), target), path)
    assert found == ["game.hexside: cannot be written: no space left on device"]
    assert path.read_bytes() == before
    assert sorted(tmp_path.iterdir()) == [path, tmp_path / "source"]


def test_a_seed_given_for_a_save_changes_only_the_dice_to_come(tmp_path):
    game = new_game(tmp_path, DUEL, "hazel attack fox bite")
    write_save(game, tmp_path / "game.hexside")
    assert open_game(tmp_path / "game.hexside", default_seed=9).state == game.state
    reseeded = open_game(tmp_path / "game.hexside", seed=9).state
    assert (reseeded.dice.seed, reseeded.dice.drawn, reseeded.units) == (
        9,
        game.state.dice.drawn,
        game.state.units,
    )
