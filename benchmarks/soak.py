"""Plays a hosted game over a bad line while the host is killed again and again, and then checks it.

No accepted action may be lost or taken twice, and every guest must end with its own seat's view. The seed
decides the actions, the faults and when to kill; how threads and processes interleave is left to chance.
"""

import argparse
import json
import multiprocessing
import os
import random
import sys
import tempfile
import threading
import time
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, redirect_stdout
from dataclasses import replace
from pathlib import Path

from benchmarks.proxy import LOOPBACK, BadLine
from game import cli
from game.core.bundled import ROOT
from game.core.problems import BadCall
from game.net.guest import GuestConnection
from game.net.invitation import parse_invitation
from game.net.keeper import read_kept
from game.net.request_queue import AnswerLostError
from game.session.game import Game
from game.session.host import Host
from game.session.requests import Say

SEATS = ("warren", "hunters", "referee", "watch")
_SCENARIO = {
    "map": (ROOT / "maps" / "meadow.tmx").as_posix(),
    "rules": "animals",
    "fog": True,
    "units": [
        {"id": "hazel", "type": "rabbit", "side": "warren", "at": [8, 7], "facing": "NW", "sight": 3},
        {"id": "fox", "type": "fox", "side": "hunters", "at": [10, 8], "facing": "SW", "sight": 3},
    ],
}
_ROLLS_A_SEAT = 200_000
"""Each roll has a bonus of its own, which tells whose it was."""
_PATIENCE = 0.3


class HostProcess:
    """`hexside serve`, in a process that can be killed."""

    def __init__(self, folder: Path, seed: int) -> None:
        self._folder, self.kept = folder, folder / "kept"
        # A fork of a process that has done the imports starts many times sooner.
        can_fork = "forkserver" in multiprocessing.get_all_start_methods()
        multiprocessing.set_forkserver_preload(["game.cli.serve", "game.rulesets.animals.rules"])
        self._context = multiprocessing.get_context("forkserver" if can_fork else "spawn")
        (scenario := folder / "soak.yaml").write_text(json.dumps(_SCENARIO))
        self.invitations = self._start(
            str(scenario), "--keep", str(self.kept), "--port", "0", "--seed", str(seed)
        )

    def _start(self, *arguments: str) -> dict[str, str]:
        (output := self._folder / "output").write_text("")
        command = ["serve", *arguments, "--listen", LOOPBACK, "--json"]
        self._process = self._context.Process(target=_serve, args=(command, output), daemon=True)  # type: ignore[attr-defined]
        self._process.start()
        _wait(lambda: output.read_text().endswith("\n") or not self._process.is_alive(), "the host to start")
        invitations: dict[str, str] = json.loads(output.read_text())["invitations"]
        return invitations

    def close(self) -> None:
        self._process.kill()
        self._process.join()

    def kill_and_go_on(self) -> None:
        self.close()
        assert self._start(str(self.kept)) == self.invitations, "the invitations have changed"


def _serve(command: list[str], output: Path) -> None:
    with output.open("w") as file, redirect_stdout(file):
        cli.main(command)


class Player:
    """Sends one request after another, and notes each action that the host says it has accepted."""

    def __init__(self, guest: GuestConnection, number: int, seed: int) -> None:
        self.guest, self.number = guest, number
        self.accepted: list[str] = []
        self.late = 0
        self._chance = random.Random(f"{seed} {number}")

    def play(self, stop: threading.Event) -> None:
        while not stop.wait(self._chance.uniform(0, 0.03)):
            assert self.guest.status.phase != "ended", self.guest.status.text
            request = self._choose()
            try:
                accepted = self.guest.submit(request).refusal is None
            except AnswerLostError:
                self.late += 1
                accepted = self.guest.late_answer(120).refusal is None
            except BadCall as error:
                assert "nothing was sent" in str(error), error
                continue
            if accepted and isinstance(request, str):
                self.accepted.append(request)

    def _choose(self) -> str | Say:
        view = self.guest.latest()
        if view.seat.role == "watch":
            return Say("Go on!")
        if view.seat.role == "player" and any(
            view.seat.commands(view.state.unit(one)) for one in view.to_act
        ):
            peaceful = [text for text in map(str, view.rules.offers(view.state)) if "attack" not in text]
            return self._chance.choice(peaceful)
        return f"@roll d6+{self.number * _ROLLS_A_SEAT + len(self.accepted)}"


def soak(folder: Path, seed: int, kills: int, longest_stall: float = 3) -> Counter[str]:
    """Raises `AssertionError` if a promise is broken. Returns how often each thing happened."""
    chance, stop = random.Random(seed), threading.Event()
    with ExitStack() as opened:
        host = opened.enter_context(closing(HostProcess(folder, seed)))
        invitations = [parse_invitation(host.invitations[seat]) for seat in SEATS]
        line = opened.enter_context(closing(BadLine(invitations[0].port, seed, longest_stall)))
        line.faulty, players = False, []
        for number, invitation in enumerate(invitations):
            guest = GuestConnection(replace(invitation, port=line.port), patience=_PATIENCE)
            opened.enter_context(closing(guest)).wait_until_joined()
            players.append(Player(guest, number, seed))
        line.faulty = True
        pool = opened.enter_context(ThreadPoolExecutor(len(players)))
        opened.callback(stop.set)
        playing = [pool.submit(player.play, stop) for player in players]

        def play_on(actions: int) -> None:
            goal = actions + sum(len(player.accepted) for player in players)
            _wait(lambda: sum(len(player.accepted) for player in players) >= goal, "play to go on")

        for _ in range(kills):
            play_on(chance.randint(1, 30))
            time.sleep(chance.uniform(0, 0.02))
            host.kill_and_go_on()
        play_on(10)
        stop.set()
        line.faulty = False
        for one in playing:
            one.result()
        game = read_kept(host.kept)[0]
        _check(game, players)
    late = sum(player.late for player in players)
    return Counter({"kills": kills, "actions": game.cursor, "late answers": late}) + line.tally


def _check(game: Game, players: list[Player]) -> None:
    taken: list[list[str]] = [[] for _ in players]
    for index, moment in enumerate(game.moments[1:], 1):
        actor = game.actor_of(index)
        number = SEATS.index(actor.side) if actor else int(moment.action.split("+")[1]) // _ROLLS_A_SEAT
        taken[number].append(moment.action)
    truth = Host(game)
    for player, actions in zip(players, taken, strict=True):
        assert actions == player.accepted, f"{SEATS[player.number]}: the history is not what was accepted"
        _check_view(player.guest, truth)


def _check_view(guest: GuestConnection, truth: Host) -> None:
    own = truth.view(guest.latest().seat)
    _wait(lambda: guest.latest().cursor == own.cursor, f"{guest.seat_name} to catch up")
    assert guest.latest().moments == own.moments, f"{guest.seat_name} has another view than its seat's"


def _wait(done: Callable[[], object], what: str) -> None:
    deadline = time.monotonic() + 120
    while not done():
        assert time.monotonic() < deadline, f"waited in vain for {what}"
        time.sleep(0.005)


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.soak", description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--kills", type=int, default=100)
    args = parser.parse_args()
    with tempfile.TemporaryDirectory(prefix="hexside-soak-") as scratch:
        os.environ["HEXSIDE_HOME"] = scratch
        tally = soak(Path(scratch), args.seed, args.kills)
        reports = [path.read_text("utf-8") for path in Path(scratch).glob("data/reports/*")]
    print(", ".join(f"{count:,} {what}" for what, count in tally.items()))
    print(*reports or ["Nothing was lost or taken twice, and every guest has its seat's view."], sep="\n")
    return 1 if reports else 0


if __name__ == "__main__":
    sys.exit(main())
