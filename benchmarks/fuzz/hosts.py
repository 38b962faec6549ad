"""Plays a guest mutated messages from a host, on the loopback address. It leaves, or has a view to draw."""

import hashlib
import io
import json
import random
import sys
import tempfile
import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from functools import cache
from pathlib import Path

from websockets.exceptions import ConnectionClosed
from websockets.sync.server import ServerConnection, serve

from benchmarks.bot import Bot
from benchmarks.fuzz.guest_window import copy_of, play_in_a_window, view_after
from benchmarks.fuzz.guests import fresh_home, host_on_loopback
from benchmarks.fuzz.runner import main, mutate_bytes, play_on, scenarios
from benchmarks.fuzz.saves import mutate_json
from game.net import messages, tls
from game.net.guest import GuestConnection
from game.net.invitation import Invitation, new_ticket
from game.net.loop_thread import SILENT
from game.net.messages import VERSION
from game.net.mirror import Mirror
from game.render.game_export import game_items
from game.session.export import log_text
from game.session.game import Game
from game.session.seat_view import SeatView

_UPDATES = 25
_GOODBYE = json.dumps({"type": "goodbye", "protocol": VERSION, "reason": "withdrawn"})


@contextmanager
def scripted_host(script: Sequence[str | bytes], folder: Path) -> Iterator[Invitation]:
    """A host that sends these messages to whoever says hello."""

    def recite(socket: ServerConnection) -> None:
        with suppress(ConnectionClosed):
            socket.recv()
            for message in script:
                socket.send(message)
            for _ in socket:
                pass

    (key := folder / "key.pem").write_bytes(tls.new_key())
    context, fingerprint = tls.load_key(key)
    with serve(recite, "127.0.0.1", 0, ssl=context, compression=None, logger=SILENT) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield Invitation("127.0.0.1", server.socket.getsockname()[1], fingerprint, new_ticket())


def trial(chance: random.Random, folder: Path) -> bool:
    recorded = _recorded(chance.randrange(len(scenarios())), chance.random() < 0.5)
    _read_updates(recorded, chance)
    script = _mutated(recorded, chance)
    with (
        fresh_home(folder) as home,
        scripted_host([*script, _GOODBYE], folder) as invitation,
        closing(GuestConnection(invitation)) as guest,
    ):
        deadline = time.monotonic() + 60
        while guest.status.phase != "ended":
            assert time.monotonic() < deadline, f"the guest is still {guest.status.phase}"
            time.sleep(0.002)
        written = {path.parent.name for path in home.rglob("*") if path.is_file()}
        assert written <= {"cache", "reports"}, "the guest wrote outside its cache"
    if guest.joined:
        _show(guest.latest())
    play_in_a_window(chance)
    return "withdrawn" in guest.status.text


def _show(view: SeatView) -> None:
    log_text(view)
    game_items(view)
    view.rules.offers(view.state)


def _read_updates(recorded: tuple[str | bytes, ...], chance: random.Random) -> None:
    """Gives the reader many mutated updates with no socket."""
    fresh, whole = _before_the_first_update(recorded)
    mirror = copy_of(fresh)
    for _ in range(_UPDATES):
        mutate_json(data := json.loads(whole), chance)
        if view := view_after(mirror, json.dumps(data)):
            _show(view)


@cache
def _before_the_first_update(recorded: tuple[str | bytes, ...]) -> tuple[Mirror, str]:
    """A mirror that has read the map, and the update that is due next."""
    texts = [(text, messages.from_host(text)) for text in recorded if isinstance(text, str)]
    scenario = next(message for _, message in texts if isinstance(message, messages.ScenarioMessage))
    content = io.BytesIO(b"".join(part for part in recorded if isinstance(part, bytes)))
    mirror = Mirror()
    mirror.take_scenario(scenario, {digest: content.read(size) for digest, size in scenario.sizes.items()})
    return mirror, next(text for text, message in texts if isinstance(message, messages.Update))


@cache
def _recorded(index: int, as_referee: bool) -> tuple[str | bytes, ...]:
    """What a real host sends to a guest that joins a game under way, draws and chats."""
    game = Game(scenarios()[index], seed=1)
    play_on(game, random.Random(index), 8)
    with (
        tempfile.TemporaryDirectory() as scratch,
        closing(host_on_loopback(game, Path(scratch))) as hosting,
        closing(Bot(hosting.seats[0 if as_referee else 2].invitation)) as bot,
    ):
        bot.until("update")
        bot.ask("draw", add=[[[1, 2], [3, 4]]])
        bot.ask("say", text="Hello")
        bot.ask("action", text="@roll 2d6")
    return tuple(one for one in bot.heard if isinstance(one, bytes) or json.loads(one)["type"] != "answer")


def _mutated(recorded: Sequence[str | bytes], chance: random.Random) -> list[str | bytes]:
    script, style = list(recorded), chance.random()
    texts = [index for index, message in enumerate(script) if isinstance(message, str)]
    index = chance.choice((texts[1], chance.choice(texts), chance.choice(texts)))
    if style < 0.75:
        mutate_json(data := json.loads(script[index]), chance)
        script[index] = json.dumps(data)
    elif style < 0.82:
        script[index] = mutate_bytes(str(script[index]).encode(), chance).decode(errors="replace")
    elif style < 0.9:
        script.insert(chance.randrange(len(script)), script.pop(chance.randrange(len(script))))
    else:
        _forge_a_file(script, texts[1], chance)
    return script


def _forge_a_file(script: list[str | bytes], scenario: int, chance: random.Random) -> None:
    """Damages a file, and gives the scenario its new digest and size."""
    files = {hashlib.sha256(one).hexdigest(): n for n, one in enumerate(script) if isinstance(one, bytes)}
    digest = chance.choice([digest for digest in files if digest in str(script[scenario])])
    old = script[files[digest]]
    assert isinstance(old, bytes)
    script[files[digest]] = new = mutate_bytes(old, chance)
    forged = hashlib.sha256(new).hexdigest()
    resized = str(script[scenario]).replace(f'"{digest}":{len(old)}', f'"{digest}":{len(new)}')
    script[scenario] = resized.replace(digest, forged)


if __name__ == "__main__":
    sys.exit(main(trial, __doc__))
