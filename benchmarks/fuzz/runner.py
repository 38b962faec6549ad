"""What the fuzzers share. A case depends on its number alone, so `--case N` repeats it."""

import argparse
import random
import tempfile
import time
import traceback
from collections import Counter
from collections.abc import Callable, Sequence
from functools import cache
from itertools import count, takewhile
from pathlib import Path

from game.content.catalogue import bundled_scenarios
from game.content.scenario import Scenario, load_scenario
from game.core.events import Refusal
from game.session.game import Game
from game.session.host import Host
from game.session.seats import REFEREE

Trial = Callable[[random.Random, Path], bool]
"""Makes one input, in a scratch folder, and tells if it was accepted. Any exception is a fault."""

NUMBERS = (
    "0",
    "1",
    "-1",
    "2",
    "7",
    "0.5",
    "-0.0",
    "999",
    "1000",
    "1e9",
    "1e308",
    "1e-320",
    "nan",
    "inf",
    "9" * 30,
    "9" * 5000,
)
ODD_TEXT = (
    "",
    " ",
    "none",
    "yes",
    "neutral",
    "é",
    "兎",
    "٣",
    "²",
    "\0",
    "\ud800",
    "\u2028",
    "{0}",
    "%s",
    "../..",
    "x" * 300,
)
_SLOW_SECONDS = 5


@cache
def scenarios() -> list[Scenario]:
    return [load_scenario(path) for path in bundled_scenarios().values()]


def mutate_bytes(data: bytes, chance: random.Random) -> bytes:
    """Cuts the data short, or drops, doubles or overwrites a stretch of it."""
    start = chance.randrange(len(data) + 1)
    end = start + chance.choice((1, 1, 2, 8, 60))
    middle = chance.choice((b"", data[start:end] * 2, chance.randbytes(end - start), b"\xff" * (end - start)))
    return data[:start] if chance.random() < 0.1 else data[:start] + middle + data[end:]


def play_on(game: Game, chance: random.Random, actions: int, forged: bool = False) -> None:
    """Whatever position was accepted must be one that can be shown and played.

    A forged one may be beyond what play can lead to. There the rules may refuse, but must not raise.
    """
    from game.render.game_export import game_items

    for _ in range(actions):
        game_items(Host(game).view(REFEREE))
        for unit in game.state.units:
            game.rules.describe(game.state, unit.id)
        if not game.to_act:
            return
        by_computer = chance.random() < 0.3
        action = (
            game.rules.choose(game.state) if by_computer else chance.choice(game.rules.offers(game.state))
        )
        if isinstance(result := game.play(str(action)), Refusal) and not forged:
            raise AssertionError(f"the rules refuse their own action '{action}': {result.text}")


def main(trial: Trial, description: str | None, argv: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--seconds", type=float, default=60, help="how long to go on (default: 60)")
    parser.add_argument("--first", type=int, default=0, metavar="N", help="the case to start from")
    parser.add_argument("--case", type=int, metavar="N", help="run this case alone, and keep its files")
    args = parser.parse_args(argv)
    if args.case is not None:
        print(folder := Path(tempfile.mkdtemp(prefix="hexside-fuzz-")))
        print("accepted" if trial(random.Random(args.case), folder) else "refused")
        return 0
    with tempfile.TemporaryDirectory(prefix="hexside-fuzz-") as scratch:
        tally = _fuzz(trial, Path(scratch), args.first, time.monotonic() + args.seconds)
    ends = ", ".join(f"{tally[end]} {end}" for end in ("accepted", "refused", "faults"))
    print(f"{tally.total()} cases: {ends}")
    return 1 if tally["faults"] else 0


def _fuzz(trial: Trial, folder: Path, first: int, deadline: float) -> Counter[str]:
    """Prints the first case of each kind of fault, and each slow case."""
    tally: Counter[str] = Counter()
    kinds = set()
    for case in takewhile(lambda _: time.monotonic() < deadline, count(first)):
        started = time.process_time()
        try:
            tally["accepted" if trial(random.Random(case), folder) else "refused"] += 1
        except Exception as error:
            tally["faults"] += 1
            frame = traceback.extract_tb(error.__traceback__)[-1]
            if (kind := f"{type(error).__name__} at {frame.filename}:{frame.lineno}") not in kinds:
                kinds.add(kind)
                print(f"case {case}: {kind}: {str(error)[:200]!a}", flush=True)
        if (spent := time.process_time() - started) > _SLOW_SECONDS:
            print(f"case {case}: took {spent:.0f} s", flush=True)
    return tally
