"""Sends a host mutated messages, on the loopback address. It answers or says goodbye, and the game holds."""

import json
import os
import random
import shutil
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any
from unittest import mock

from benchmarks.bot import Bot
from benchmarks.fuzz.runner import NUMBERS, main, mutate_bytes, scenarios
from benchmarks.fuzz.saves import mutate_json
from game.net import codec, guest_link
from game.net.hosting import Hosting, Listening
from game.net.keeper import read_kept
from game.session.game import Game
from game.session.host import Host
from game.session.local import LocalConnection

_REQUESTS = 40
_LINE = {"kind": "line", "points": [[1, 1], [30, 40]], "colour": "#ff0000", "text": ""}


@contextmanager
def fresh_home(folder: Path) -> Iterator[Path]:
    """An empty HEXSIDE_HOME. A report there means that an end met an exception that it did not foresee."""
    shutil.rmtree(home := folder / "home", ignore_errors=True)
    with mock.patch.dict(os.environ, HEXSIDE_HOME=str(home)):
        yield home
    for report in home.glob("data/reports/*"):
        raise AssertionError(report.read_text("utf-8").rpartition("  File ")[2])


def host_on_loopback(game: Game, folder: Path) -> Hosting:
    where = Listening("127.0.0.1", 0)
    return Hosting.start(LocalConnection(Host(game)), None, where, folder=folder, reseed=False)


def trial(chance: random.Random, folder: Path) -> bool:
    game = Game(chance.choice(scenarios()), seed=1)
    with fresh_home(folder) as home, closing(host_on_loopback(game, home / "kept")) as hosting:
        seat = chance.choice(hosting.seats)
        # Most of the time would otherwise go in waiting for the rate limit.
        unlimited = mock.patch.object(guest_link, "REQUESTS_AT_ONCE", 10**9)
        with unlimited, closing(Bot(seat.invitation, greet=False)) as bot:
            answered = _talk(bot, game, chance)
        with hosting.connection.host.lock:
            kept = read_kept(hosting.folder)[0]
            assert [one.state for one in kept.moments] == [one.state for one in game.moments]
    return answered


def _talk(bot: Bot, game: Game, chance: random.Random) -> bool:
    """Returns whether the host went on answering to the end."""
    bot.socket.send(_mutated(bot.hello | {"name": "Ann", "have": 1, "checksum": "0"}, chance, 0.2))
    if bot.until("update", "goodbye")["type"] == "goodbye":
        return False
    examples = _examples(game, chance)
    for number in range(1, _REQUESTS):
        name = chance.choice([*codec.REQUESTS, *["action"] * 4])
        arguments = json.loads(json.dumps(examples.get(name, {})))
        if arguments and chance.random() < 0.7:
            mutate_json(arguments, chance)
        if name == "action" and chance.random() < 0.5:
            words = examples[name]["text"].split()
            words[chance.randrange(len(words))] = chance.choice(NUMBERS)
            arguments = {"text": " ".join(words)}
        message = {"type": "request", "number": number, "name": name, "arguments": arguments}
        # Half of a surrogate pair would end every talk early.
        bot.socket.send(_mutated(json.loads(codec.to_text(message)), chance, 0.01))
        if bot.until("answer", "goodbye")["type"] == "goodbye":
            return False
    return True


def _examples(game: Game, chance: random.Random) -> dict[str, dict[str, Any]]:
    unit = game.state.units[0]
    orders = "@roll 2d6", "@obstacle 1 off", f"@set {unit.id} side other", f"@remove {unit.id}", "@fog on"
    action = {"text": str(chance.choice(chance.choice((game.rules.offers(game.state), orders))))}
    return {
        "action": action,
        "joined": {"action": action["text"]},
        "go_to": {"index": 0},
        "draw": {"add": [[[1, 2], [3, 4]], _LINE], "erase": [_LINE]},
        "assign_side": {"side": "nobody", "to_computer": True},
        "pause_computer": {"paused": True},
        "use_real_dice": {"on": True},
        "give_die": {"value": 3},
        "say": {"text": "Hello"},
        "ping": {"at": [1, 2]},
        "answer_undo": {"agree": True},
        "give_seat": {"name": unit.side, "holder": "person"},
        "withdraw": {"name": "watch"},
        "add_seat": {"name": "second", "units": [unit.id]},
    }


def _mutated(message: dict[str, Any], chance: random.Random, share: float) -> str | bytes:
    if chance.random() >= share:
        return json.dumps(message)
    if chance.random() < 0.6:
        mutate_json(message, chance)
        return json.dumps(message)
    damaged = mutate_bytes(json.dumps(message).encode(), chance)
    return damaged if chance.random() < 0.2 else damaged.decode(errors="replace")


if __name__ == "__main__":
    sys.exit(main(trial, __doc__))
