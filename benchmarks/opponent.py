"""The computer against a random legal player, who swap sides after each game.

Run as `python -m benchmarks.opponent [--secrecy fog]`.
Exits with 1 if the computer wins under 90% in a scenario.
"""

import argparse
import random
import sys
import time
from collections import Counter
from dataclasses import replace

from game.core.dice import Dice
from game.core.secrets import scouting
from game.session.balance import wilson
from game.session.game import Game
from game.session.opening import open_game
from game.session.simulation import bounded, take

TARGET = 0.9


def duel(game: Game, number: int) -> tuple[str, float]:
    """How the game ended for the computer, and the processor time of its longest turn with one unit."""
    rules, state = game.rules, replace(game.state, dice=Dice(number))
    side, chance = state.sides[number % 2], random.Random(number)
    thinking: Counter[tuple[int, str]] = Counter()
    while acting := rules.to_act(state):
        known = scouting.computer_view(rules, state)
        if state.unit(acting[0]).side == side:
            started = time.process_time_ns()
            action = scouting.choose(rules, known)
            thinking[state.round, str(action).split()[0]] += time.process_time_ns() - started
        else:
            action = chance.choice(rules.offers(known))
        state = take(rules, state, action).state
    result = {side: "won", None: "drawn"}.get(state.outcome.winner, "lost")
    return result, max(thinking.values(), default=0) / 1e9


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scenarios", nargs="*", default=["skirmish", "bocage"], metavar="SCENARIO")
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--secrecy", choices=("fog", "shroud"), help="switch this on in each scenario")
    args = parser.parse_args()
    missed = False
    for name in args.scenarios:
        game = open_game(name)
        if args.secrecy:
            setup = game.scenario.setup.model_copy(update={args.secrecy: True})
            game = Game(game.scenario.with_setup(setup))
        game = bounded(game)
        games = [duel(game, number) for number in range(args.games)]
        results = Counter(result for result, _ in games)
        low, high = wilson(results["won"], args.games)
        missed |= results["won"] < TARGET * args.games
        print(
            f"{name}: won {results['won']}, drew {results['drawn']}, lost {results['lost']} "
            f"({low:.0%} to {high:.0%}); longest turn {max(seconds for _, seconds in games):.2f} s",
            flush=True,
        )
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
