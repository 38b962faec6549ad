"""What goes to a seat, once decrypted, tells nothing that the seat does not know."""

import json
import random
from dataclasses import replace

import pytest
from PIL import Image

from game.core.dice import Dice
from game.net import disclosure
from game.session.host import Host
from game.session.opening import open_game
from game.session.requests import AssignSide, Say
from game.session.seats import REFEREE, Seat
from tests.helpers import write_field
from tests.net.table import Table, eventually
from tests.secrets.games import RULE_SETS, game_of, pair_of_games, unit
from tests.secrets.test_one_test import is_legal, is_secret, random_action, secret_turn

pytestmark = pytest.mark.usefixtures("home")
SEEDS = 111222333444555666777, 999888777666555444333


def flush(bots):
    """An answer follows every update that was due."""
    for bot in bots:
        bot.ask("action", text="lurker end")


def transcripts(folder, games, play=lambda tables, bots: None, seat="us"):
    for game, seed in zip(games, SEEDS, strict=True):
        game.reseed(seed)
    with Table(games[0], folder / "one") as one, Table(games[1], folder / "other") as other:
        bots = [table.bot(seat) for table in (one, other)]
        for bot in bots:
            bot.until("update")
        play((one, other), bots)
        flush(bots)
    return [bot.heard for bot in bots]


@pytest.mark.parametrize("secrecy", ["hidden", "fog", "shroud"])
@pytest.mark.parametrize("rule_set", RULE_SETS)
def test_two_games_that_differ_only_in_secrets_send_the_same_messages(tmp_path, rule_set, secrecy):
    chance = random.Random(0)
    games, secret_ids, _ = pair_of_games(tmp_path, rule_set, secrecy, chance)
    lengths = []

    def play(tables, bots):
        for count in range(14):
            if not all(map(is_secret, games, secret_ids)) or any(game.state.outcome.over for game in games):
                return
            flush(bots)
            lengths.append([len(bot.heard) for bot in bots])
            # Under the host's lock, a turn goes out as one update, however the threads are timed.
            with tables[0].host.lock, tables[1].host.lock:
                if secret_ids[0] in games[0].to_act:
                    for table, unit_id in zip(tables, secret_ids, strict=True):
                        secret_turn(table.host, unit_id, chance)
                    continue
                action = random_action(games[0], chance, lambda it: all(is_legal(game, it) for game in games))
                for table, seed in zip(tables, SEEDS, strict=True):
                    # The seeds differ, and the dice that the seat sees are the same.
                    present = table.host.game.moments[-1]
                    dice = Dice(seed, queued=tuple(random.Random(count).choices(range(1, 7), k=30)))
                    table.host.game.moments[-1] = replace(present, state=replace(present.state, dice=dice))
                    assert not table.host.submit(REFEREE, action).refusal
                    table.host.submit(REFEREE, Say("Done"))

    one, other = transcripts(tmp_path, games, play)
    assert len(lengths) >= 5, "the secret never lasted long enough to test"
    assert one[: lengths[-1][0]] == other[: lengths[-1][1]]
    assert not any(str(seed) in str(heard) for seed in SEEDS for heard in (one, other))


def tiled_game(folder, kind, colour, x):
    """A hidden unit that is placed in Tiled, with a type, a token, a tile and a note of its own."""
    folder.mkdir()
    for name in (f"{kind}.png", f"{kind}-tile.png"):
        Image.new("RGB", (32, 32), colour).save(folder / name)

    def placed(number, name, place, **fields):
        properties = "".join(f'<property name="{key}" value="{value}"/>' for key, value in fields.items())
        start = f'<object id="{number}" name="{name}" type="unit" {place}>'
        return f"{start}<properties>{properties}</properties></object>"

    ours = placed(1, "hazel", 'x="60" y="140"', type="rabbit", side="us", facing="N")
    place = f'gid="9" x="{x}" y="64" width="32" height="32"'
    theirs = placed(2, f"old-{kind}", place, type=kind, side="them", facing="S", hidden="true", note=colour)
    path = write_field(folder, objects=ours + theirs)
    tile = f'<tile id="0"><image source="{kind}-tile.png"/></tile>'
    tileset = f'<tileset firstgid="9" name="{kind}s" tilewidth="32" tileheight="32">{tile}</tileset>'
    text = path.read_text().replace("<layer", tileset + "<layer").replace("art/", f"{folder.as_posix()}/art/")
    path.write_text(text.replace("<map ", f'<map nextobjectid="{x}" '))
    types = {kind: {"token": f"{kind}.png", "hp": x}}
    scenario = {"map": "field.tmx", "rules": "animals", "notes": f"Mind the {kind}", "types": types}
    (folder / "scenario.yaml").write_text(json.dumps(scenario))
    return open_game(folder / "scenario.yaml", 1)


def tiled_pair(folder):
    return [tiled_game(folder / "a", "wyvern", "red", 120), tiled_game(folder / "b", "polecat", "blue", 168)]


@pytest.mark.parametrize("seat", ["us", "watch"])
def test_a_unit_placed_in_tiled_is_sent_neither_as_an_object_nor_as_a_type_or_picture(tmp_path, seat):
    one, other = transcripts(tmp_path, tiled_pair(tmp_path), seat=seat)
    assert one == other
    assert not any(secret in str(one) for secret in ("wyvern", tmp_path.name))


def test_the_comparison_finds_a_map_that_is_sent_whole(tmp_path, monkeypatch):
    monkeypatch.setattr(disclosure, "public_files", lambda tile_map: (tile_map.entry, tile_map.sources))
    one, other = transcripts(tmp_path, tiled_pair(tmp_path))
    assert one != other


def test_a_type_and_its_picture_come_when_a_unit_first_becomes_known(tmp_path):
    with Table(tiled_game(tmp_path / "a", "wyvern", "red", 120), tmp_path / "kept") as table:
        guest = table.guest("us")
        before = guest.view().scenario
        assert (set(before.setup.types), set(before.tokens)) == ({"rabbit"}, {"rabbit"})
        table.host.submit(REFEREE, "@set old-wyvern hidden false")
        eventually(lambda: len(guest.latest().state.units) == 2)
    after = guest.view().scenario
    assert set(after.setup.types) == {"rabbit", "wyvern"} and after.map is before.map
    assert before.tokens["wyvern.png"] == (tmp_path / "a/wyvern.png").read_bytes()
    assert [unit.note for unit in after.setup.units] == ["", ""]


def test_a_token_outside_the_scenarios_folder_does_not_tell_where_it_lies(tmp_path):
    for name in ("private", "game"):
        (tmp_path / name).mkdir()
    Image.new("RGB", (8, 8), "red").save(tmp_path / "private/face.png")
    units = [
        unit("animals", "ann", "us", (1, 1), token="../private/face.png"),
        unit("animals", "eve", "them", (5, 5)),
    ]
    with Table(game_of(tmp_path / "game", "animals", units), tmp_path / "kept") as table:
        bot, guest = table.bot("referee"), table.guest("us")
        bot.until("update")
        guest.save(tmp_path / "copy.hexside")
    for holder in (guest.view(), open_game(tmp_path / "copy.hexside")):
        token = holder.state.unit("ann").stats.token
        assert token.endswith("-face.png") and token in holder.scenario.tokens
    assert "private" not in str(bot.heard)


@pytest.mark.parametrize("rule_set", RULE_SETS)
def test_a_side_is_not_told_whose_unknown_unit_is_acting(tmp_path, rule_set):
    places = ("ann", "us", (1, 1)), ("eve", "them", (9, 2)), ("ike", "others", (9, 9))
    units = [unit(rule_set, *place, hidden=place[1] != "us") for place in places]
    views = []
    for acting in ("eve", "ike"):
        host = Host(game_of(tmp_path, rule_set, units))
        host.submit(REFEREE, AssignSide("them", True))
        host.submit(REFEREE, f"@next {acting}")
        view, refusal = host.view(us := Seat.for_side("us")), host.submit(us, "ann end").refusal
        views.append((view.state, view.turn_start, view.computers_turn, view.computer_playing, refusal))
    assert views[0] == views[1] and "somebody else's turn" in refusal.text
