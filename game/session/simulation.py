"""The computer plays a game out many times, on all cores, as a test of its balance."""

import math
import multiprocessing
import os
import random
import signal
import sys
import threading
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from game.core import ending, referee
from game.core.dice import Dice
from game.core.events import Refusal
from game.core.ruleset import Accepted, AnyRules
from game.core.schema import NEUTRAL
from game.core.secrets import scouting
from game.core.state import State
from game.geometry.plane import Point
from game.session import saves
from game.session.game import Game

DICELESS_SLIPS = 0.1
"""Without dice every game would be the same, so then this share of the computer's choices are random."""
_BATCH = 1000


@dataclass(frozen=True)
class Result:
    winner: str | None
    rounds: int
    rolled: bool
    paths: tuple[tuple[Point, ...], ...]
    fallen: tuple[Point, ...]


@dataclass
class Tally:
    wins: dict[str, int]
    draws: int = 0
    rounds: Counter[int] = field(default_factory=Counter)
    """How many games ended in each round."""

    @classmethod
    def of(cls, game: Game) -> "Tally":
        return cls({side: 0 for side in game.state.sides if side != NEUTRAL})

    @property
    def games(self) -> int:
        return self.rounds.total()

    def add(self, result: Result) -> None:
        self.rounds[result.rounds] += 1
        if result.winner is None:
            self.draws += 1
        else:
            self.wins[result.winner] = self.wins.get(result.winner, 0) + 1


def wilson(successes: int, trials: int) -> tuple[float, float]:
    """The 95% Wilson score interval of a rate.

    >>> [round(end, 4) for end in wilson(81, 263)]
    [0.2553, 0.3662]
    """
    z = 1.959964
    centre = successes + z * z / 2
    spread = z * math.sqrt(successes * (trials - successes) / trials + z * z / 4)
    return max((centre - spread) / (trials + z * z), 0), min((centre + spread) / (trials + z * z), 1)


def bounded(game: Game) -> Game:
    """The present position as the start of a game that has a round limit."""
    scenario = game.scenario
    if scenario.setup.round_limit is None:
        limit = max(ending.SIMULATION_ROUNDS, game.state.round)
        scenario = scenario.with_setup(scenario.setup.model_copy(update={"round_limit": limit}))
    return Game(scenario, moments=[replace(game.moments[0], state=game.state)])


def default_slips(game: Game) -> float:
    game = bounded(game)
    return 0 if play_out(game.rules, game.state, "trial", until_roll=True).rolled else DICELESS_SLIPS


def play_out(
    rules: AnyRules, start: State[Any], seed: str, slips: float = 0, until_roll: bool = False
) -> Result:
    chance = random.Random(seed)
    state = replace(start, dice=Dice(chance.getrandbits(64)))
    paths: list[tuple[Point, ...]] = []
    while rules.to_act(state) and not (until_roll and state.dice.drawn):
        known = scouting.computer_view(rules, state)
        step = take(rules, state, scouting.choose(rules, known))
        # Nobody slips up with the end of the game in front of them.
        if chance.random() < slips and not step.state.outcome.over:
            step = take(rules, state, scouting.random_action(rules, known, chance))
        paths += [event.path for event in step.events if event.path]
        state = step.state
    fallen = [
        after.at
        for before, after in zip(start.units, state.units, strict=True)
        if after.status in ("out", "caught") and before.status != after.status
    ]
    return Result(state.outcome.winner, state.round, state.dice.drawn > 0, tuple(paths), tuple(fallen))


def take(rules: AnyRules, state: State[Any], action: object) -> Accepted[Any]:
    """Takes an action that the rules themselves put forward."""
    step = referee.take_action(rules, state, action)
    if isinstance(step, Refusal):
        raise RuntimeError(f"the rules refuse their own action '{action}': {step.text}")
    return step


def simulate(
    game: Game, games: int, seed: int, slips: float = 0, jobs: int | None = None
) -> Iterator[Result]:
    """The results depend on the seed alone, not on the number of processes."""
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
                    _work, (f"{seed}:{number}" for number in range(games)[first : first + _BATCH])
                )
            yield from results
    finally:
        pool.shutdown(cancel_futures=True)


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """A worker starts with its parent's mask, so that Ctrl+C in its first second prints no traceback."""
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def cores() -> int:
    usable = getattr(os, "sched_getaffinity", None)
    return min(len(usable(0)) if usable else os.cpu_count() or 1, 61)  # Windows waits on 61 at most.


_job: tuple[Game, float]


def _start_worker(save: bytes, slips: float) -> None:
    global _job
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The parent alone answers Ctrl+C.
    threading.Thread(target=_end_with_parent, daemon=True).start()
    _job = saves.unpack(save, Path("simulation")), slips


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _work(seed: str) -> Result:
    game, slips = _job
    return play_out(game.rules, game.state, seed, slips)
