"""Has the computer play a game to its end many times, on all cores, to test its balance."""

import multiprocessing
import os
import random
import signal
import sys
import threading
from collections import Counter
from collections.abc import Iterator, Mapping
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from game.core import ending, referee
from game.core.dice import Dice
from game.core.events import Refusal
from game.core.ruleset import Accepted, AnyRules
from game.core.secrets import scouting
from game.core.state import State
from game.geometry.plane import Point
from game.session import saves
from game.session.game import Game

DICELESS_SLIPS = 0.1
"""Without dice every game would be the same, so then this share of the computer's choices are random."""
_BATCH = 1000


@dataclass(frozen=True)
class GameResult:
    """How one simulated game went."""

    winner: str | None
    rounds: int
    rolled: bool
    """Whether any die was rolled."""
    left: Mapping[str, int]
    """How many units of each side were in play at the end."""
    paths: tuple[tuple[Point, ...], ...]
    fallen: tuple[Point, ...]
    """Where units were put out or caught."""


def bounded(game: Game) -> Game:
    """A game that starts from the present state, and has a round limit."""
    scenario = game.scenario
    if scenario.setup.round_limit is None:
        limit = max(ending.SIMULATION_ROUNDS, game.state.round)
        scenario = scenario.with_setup(scenario.setup.model_copy(update={"round_limit": limit}))
    return Game(scenario, moments=[replace(game.moments[0], state=game.state)])


def default_slips(game: Game) -> float:
    """The share of choices to make at random: none, unless a trial game rolls no dice."""
    game = bounded(game)
    return 0 if play_out(game.rules, game.state, "trial", until_roll=True).rolled else DICELESS_SLIPS


def play_out(
    rules: AnyRules, start: State[Any], seed: str, slips: float = 0, until_roll: bool = False
) -> GameResult:
    """Plays one game to its end, or only to its first die if `until_roll`.

    `slips` is the share of choices that are replaced by a random legal action.
    """
    generator = random.Random(seed)
    state = replace(start, dice=Dice(generator.getrandbits(64)))
    paths: list[tuple[Point, ...]] = []
    while rules.to_act(state) and not (until_roll and state.dice.drawn):
        known = scouting.computer_view(rules, state)
        accepted = take(rules, state, scouting.choose(rules, known))
        # An action that ends the game is never replaced.
        if generator.random() < slips and not accepted.state.outcome.over:
            accepted = take(rules, state, generator.choice(rules.offers(known)))
        paths += [event.path for event in accepted.events if event.path]
        state = accepted.state
    fallen = [
        after.at
        for before, after in zip(start.units, state.units, strict=True)
        if after.status in ("out", "caught") and before.status != after.status
    ]
    left = Counter(unit.side for unit in state.units if unit.in_play)
    return GameResult(
        state.outcome.winner, state.round, state.dice.drawn > 0, left, tuple(paths), tuple(fallen)
    )


def take(rules: AnyRules, state: State[Any], action: object) -> Accepted[Any]:
    """Takes an action that the rules proposed themselves, and so may not refuse."""
    if isinstance(action, str) and referee.is_order(action):
        accepted = referee.perform(rules, state, action)
    else:
        accepted = referee.take_action(rules, state, action)
    if isinstance(accepted, Refusal):
        raise RuntimeError(f"the rules refuse their own action '{action}': {accepted.text}")
    return accepted


def simulate(
    game: Game, games: int, seed: int, slips: float = 0, jobs: int | None = None
) -> Iterator[GameResult]:
    """The results of some games, in order. They depend on the seed, not on the number of processes."""
    game = bounded(game)
    jobs = min(jobs or cores(), games)
    if jobs == 1:
        yield from (play_out(game.rules, game.state, f"{seed}:{number}", slips) for number in range(games))
        return
    # Workers get the game as a save, so that a file edited meanwhile cannot change it.
    spawn = multiprocessing.get_context("spawn")
    pool = ProcessPoolExecutor(jobs, spawn, _start_worker, (saves.pack(game), slips))
    try:
        for first in range(0, games, _BATCH):
            with _interrupts_held():
                results = pool.map(
                    _play_in_worker, (f"{seed}:{number}" for number in range(games)[first : first + _BATCH])
                )
            yield from results
    finally:
        pool.shutdown(cancel_futures=True)


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """Blocks Ctrl+C while workers start. They inherit that, so an early one prints no traceback."""
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def cores() -> int:
    """The number of processes that can run at once."""
    usable = getattr(os, "sched_getaffinity", None)
    return min(len(usable(0)) if usable else os.cpu_count() or 1, 61)  # Windows waits on 61 at most.


_worker_game: tuple[Game, float]


def _start_worker(save: bytes, slips: float) -> None:
    global _worker_game
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The parent alone answers Ctrl+C.
    threading.Thread(target=_end_with_parent, daemon=True).start()
    _worker_game = saves.unpack(save, Path("simulation")), slips


def _end_with_parent() -> None:
    """Ends this worker when the parent process dies."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _play_in_worker(seed: str) -> GameResult:
    game, slips = _worker_game
    return play_out(game.rules, game.state, seed, slips)
