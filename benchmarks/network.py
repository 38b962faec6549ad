"""How soon an action reaches every guest, and how long rejoining takes. All is on the loopback address."""

import asyncio
import json
import os
import statistics
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from itertools import cycle
from pathlib import Path

from websockets.asyncio.client import ClientConnection, connect
from websockets.asyncio.server import ServerConnection, broadcast, serve

from game.core.bundled import ROOT
from game.net import tls
from game.net.guest import GuestConnection
from game.net.host_folder import KEY
from game.net.hosting import Hosting, Listening
from game.net.invitation import Invitation, parse_invitation
from game.net.limiting import listen_on
from game.net.loop_thread import LoopThread
from game.net.messages import VERSION
from game.session import saves
from game.session.game import Game
from game.session.host import Host
from game.session.local import LocalConnection
from game.session.opening import open_game

PLAYERS, WATCHERS, ACTIONS, LONG_GAME = 8, 24, 200, 10_000
_LOOPBACK = "127.0.0.1"


def _game(folder: Path) -> Game:
    """A rabbit for each player, each on a side of its own."""
    units = [
        {"id": f"r{n}", "type": "rabbit", "side": f"side{n}", "at": [4 + n, 7], "facing": "N"}
        for n in range(PLAYERS)
    ]
    scenario = {"map": (ROOT / "maps" / "meadow.tmx").as_posix(), "rules": "animals", "units": units}
    (path := folder / "eight.yaml").write_text(json.dumps(scenario))
    return open_game(path, 1)


def _actions() -> Iterator[tuple[int, str]]:
    return cycle([(n, f"r{n} {verb}") for n in range(PLAYERS) for verb in ("move L", "end")])


def _hosting(game: Game, folder: Path) -> Hosting:
    folder = Path(tempfile.mkdtemp(dir=folder))
    return Hosting.start(LocalConnection(Host(game)), None, Listening(_LOOPBACK, 0), folder=folder)


def _invitations(hosting: Hosting) -> dict[str, Invitation]:
    return {seat.name: parse_invitation(seat.invitation) for seat in hosting.seats}


def fan_out(folder: Path) -> tuple[float, float]:
    """The median seconds from sending an action until all have it, in Hexside and with a bare server."""
    with closing(_hosting(_game(folder), folder)) as hosting:
        return asyncio.run(_fan_out(hosting, folder))


async def _fan_out(hosting: Hosting, folder: Path) -> tuple[float, float]:
    seats = _invitations(hosting)
    guests = [
        await _join(seats[name]) for name in [*(f"side{n}" for n in range(PLAYERS)), *["watch"] * WATCHERS]
    ]
    for guest in guests:
        await _hear_of_everybody(guest)
    listening = listen_on(_LOOPBACK, 0)
    port, update = listening.getsockname()[1], [""]

    async def bare_server() -> None:
        async def relay(socket: ServerConnection) -> None:
            async for _ in socket:
                file.write(update[0].encode())
                os.fsync(file.fileno())
                broadcast(server.connections, update[0])

        with (folder / "bare.journal").open("ab", buffering=0) as file:
            async with serve(relay, sock=listening, ssl=tls.load_key(hosting.folder / KEY)[0]) as server:
                await server.serve_forever()

    (thread := LoopThread(bare_server)).start()
    peers = [await _connect(port) for _ in guests]
    ours, theirs = [], []
    for number, (player, action) in zip(range(1, ACTIONS + 1), _actions(), strict=False):
        request = json.dumps(
            {"type": "request", "number": number, "name": "action", "arguments": {"text": action}}
        )
        seconds, heard = await _round(guests, player, request)
        assert all(json.loads(text)["keep"] == number for text in heard), "a guest missed the action"
        assert not json.loads(await guests[player].recv())["refusal"]
        ours.append(seconds)
        update[0] = heard[-1]
        theirs.append((await _round(peers, player, request))[0])
    for socket in (*guests, *peers):
        await socket.close()
    thread.stop(5)
    return statistics.median(ours), statistics.median(theirs)


async def _connect(port: int) -> ClientConnection:
    return await connect(f"wss://{_LOOPBACK}:{port}/", ssl=tls.guest_context(), proxy=None, max_queue=None)


async def _join(invitation: Invitation) -> ClientConnection:
    socket = await _connect(invitation.port)
    hello = {"type": "hello", "protocol": VERSION, "ticket": invitation.ticket, "guest": os.urandom(8).hex()}
    await socket.send(json.dumps(hello))
    while json.loads(await socket.recv())["type"] != "scenario":
        pass
    await socket.send(json.dumps({"type": "fetch"}))
    return socket


async def _hear_of_everybody(socket: ClientConnection) -> None:
    """Reads the updates that the guests' arrivals caused."""
    count = 0
    while count < PLAYERS + WATCHERS:
        update = json.loads(await socket.recv())
        if "people" in update.get("set", {}):
            count = len(update["set"]["people"])
        count += len(update.get("extend", {}).get("people", ()))


async def _round(sockets: Sequence[ClientConnection], sender: int, request: str) -> tuple[float, list[str]]:
    start = time.perf_counter()
    await sockets[sender].send(request)
    heard = [await socket.recv(decode=True) for socket in sockets]
    return time.perf_counter() - start, heard


def rejoining(folder: Path) -> tuple[float, float, float]:
    """The seconds to join a long game: from a host that has just started, again, and to open its save."""
    game = _game(folder)
    for _, (_, action) in zip(range(LONG_GAME), _actions(), strict=False):
        game.play(action)
    saves.write_save(game, path := folder / "long.hexside")

    def join() -> None:
        with closing(GuestConnection(_invitations(hosting)["side0"])) as guest:
            guest.wait_until_joined()
            assert guest.view().cursor == LONG_GAME

    with closing(_hosting(game, folder)) as hosting:
        first = _timed(join)
        times = [(_timed(join), _timed(lambda: saves.read_save(path))) for _ in range(5)]
    again, opening = map(statistics.median, zip(*times, strict=True))
    return first, again, opening


def _timed(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start
