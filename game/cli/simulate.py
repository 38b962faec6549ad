"""Let the computer play every side many times, and print how the games ended.

A scenario with no round limit is given one of 50. A save is played on from where it stands.
"""

import statistics
from argparse import ArgumentParser, Namespace
from typing import Any

from game.cli import arguments, console, graphics, outputs
from game.session import simulation
from game.session.opening import open_game
from game.session.simulation import Tally, wilson


def add_arguments(parser: ArgumentParser) -> None:
    arguments.add_scenario(parser)
    games = arguments.whole_number(1, 1_000_000)
    parser.add_argument("--games", type=games, default=100, metavar="N", help="how many (default: 100)")
    arguments.add_seed(parser, str(arguments.DEFAULT_SEED))
    text = "the share of choices made at random (default: 0, or 0.1 in a game that rolls no dice)"
    parser.add_argument("--slips", type=arguments.number(0, 1), metavar="P", help=text)
    text = "how many processes (default: one for each core)"
    parser.add_argument("--jobs", type=arguments.whole_number(1, 61), metavar="N", help=text)
    parser.add_argument("--heat-map", metavar="OUT.png", help="draw where units went and where they fell")
    arguments.add_json(parser)


def run(args: Namespace) -> int:
    game = open_game(args.scenario, default_seed=arguments.DEFAULT_SEED)
    heat = None
    if args.heat_map:
        output = graphics.png_path(args.heat_map)
        outputs.spare_inputs(output, game.scenario.files)
        graphics.need_pygame_ce()
        from game.render.heat_map import HeatMap  # Needs pygame, which the rest does not.

        heat = HeatMap(game.scenario)
    seed = arguments.DEFAULT_SEED if args.seed is None else args.seed
    slips = simulation.default_slips(game) if args.slips is None else args.slips
    tally = simulation.Tally.of(game)
    with console.ProgressBar(args.games, "game") as bar:
        for result in simulation.simulate(game, args.games, seed, slips, args.jobs):
            tally.add(result)
            if heat:
                heat.add(result.paths, result.fallen)
            bar.show(tally.games)
    report = _report(tally) | {"seed": seed, "slips": slips}
    if args.json:
        console.say_json(report)
    else:
        _say(game.scenario.setup.name, report)
    if heat:
        graphics.write_png(heat.picture(), output)
    return console.DONE


def _report(tally: Tally) -> dict[str, Any]:
    rounds = list(tally.rounds.elements())
    intervals = {
        side: [round(end, 4) for end in wilson(wins, tally.games)] for side, wins in tally.wins.items()
    }
    return {
        "games": tally.games,
        "wins": tally.wins,
        "draws": tally.draws,
        "intervals": intervals,
        "rounds": {
            "min": min(rounds),
            "median": statistics.median(rounds),
            "mean": round(statistics.fmean(rounds), 2),
            "max": max(rounds),
        },
    }


def _say(name: str, report: dict[str, Any]) -> None:
    games, draws = report["games"], report["draws"]
    console.say(f"{name}: {console.counted(games, 'game')}, seed {report['seed']}\n")
    rows = [("Side", "Wins", "Rate", "95% interval")]
    for side, wins in report["wins"].items():
        rows.append(
            (side, str(wins), f"{wins / games:.0%}", "{:.0%} to {:.0%}".format(*report["intervals"][side]))
        )
    console.say_table([*rows, ("(drawn)", str(draws), f"{draws / games:.0%}", "")])
    console.say(
        "\nRounds: median {median:g}, mean {mean:.1f}, from {min} to {max}.".format(**report["rounds"])
    )
    if report["slips"]:
        console.say(
            f"So that the games differ, {report['slips']:.0%} of the choices were made at random (--slips)."
        )
