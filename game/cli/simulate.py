"""Let the computer play every side many times, and print how the games ended.

A scenario with no round limit is given one of 50. A save is played on from where it stands.

examples:
  hexside simulate skirmish --set options.pivot=true
  hexside simulate bocage --versus numbers.cover_cm=0 --csv games.csv
"""

from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from game.cli import arguments, console, graphics, outputs, simulate_report
from game.cli.progress_bar import progress_bar
from game.cli.simulate_report import Series
from game.content import file_io
from game.content.field_changes import FieldChange, with_changes
from game.content.scenario import map_fields
from game.content.yaml_reader import read_yaml
from game.core import progress
from game.core.phrases import counted
from game.core.problems import BadCall, BadFile
from game.core.schema import NEUTRAL
from game.session import simulation
from game.session.game import Game
from game.session.opening import kind_of, open_game

_STANDARD_OUTPUT = "-"


def add_arguments(parser: ArgumentParser) -> None:
    arguments.add_scenario(parser)
    games = arguments.whole_number(1, 1_000_000)
    parser.add_argument("--games", type=games, default=100, metavar="N", help="how many (default: 100)")
    arguments.add_seed(parser, str(arguments.DEFAULT_SEED))
    text = "change a field of the scenario for this run; may be repeated"
    parser.add_argument("--set", action="append", default=[], metavar="FIELD=VALUE", help=text)
    text = "play the same seeds again with this change too, and compare; may be repeated"
    parser.add_argument("--versus", action="append", default=[], metavar="FIELD=VALUE", help=text)
    text = "the share of choices made at random (default: 0, or 0.1 in a game that rolls no dice)"
    parser.add_argument("--slips", type=arguments.number(0, 1), metavar="P", help=text)
    text = "how many processes (default: one for each core)"
    parser.add_argument("--jobs", type=arguments.whole_number(1, 61), metavar="N", help=text)
    parser.add_argument("--heat-map", metavar="OUT.png", help="draw where units went and where they fell")
    text = "write a row for each game to this file, or with no file to standard output"
    parser.add_argument("--csv", nargs="?", const=_STANDARD_OUTPUT, metavar="OUT.csv", help=text)
    arguments.add_json(parser)


def run(args: Namespace) -> int:
    if args.json and args.csv == _STANDARD_OUTPUT:
        raise BadCall("with --json, --csv needs the name of a file")
    settings = [[FieldChange.parse(text, "--set") for text in args.set]]
    if args.versus:
        settings.append([*settings[0], *(FieldChange.parse(text, "--versus") for text in args.versus)])
    with progress_bar(f"Opening {args.scenario}"):
        opened = open_game(args.scenario, default_seed=arguments.DEFAULT_SEED)
        games = [_changed_game(opened, changes) for changes in settings]
    inputs = [opened.scenario.path, *(file for game in games for file in game.scenario.files)]
    if args.csv not in (None, _STANDARD_OUTPUT):
        _check_output(Path(args.csv), inputs)
    heat = None
    if args.heat_map:
        picture = graphics.png_path(args.heat_map)
        _check_output(picture, inputs)
        graphics.need_pygame_ce()
        from game.render.heat_map import HeatMap  # Needs pygame, which the rest does not.

        heat = HeatMap(games[0].scenario)

    seed = arguments.DEFAULT_SEED if args.seed is None else args.seed
    played: list[Series] = []
    total = args.games * len(games)
    with progress_bar(f"Playing {counted(total, 'game')}"):
        slips = max(map(simulation.default_slips, games)) if args.slips is None else args.slips
        for game, changes in zip(games, settings, strict=True):
            results = []
            for result in simulation.simulate(game, args.games, seed, slips, args.jobs):
                if heat and not played:
                    heat.add(result.paths, result.fallen)
                results.append(replace(result, paths=(), fallen=()))
                progress.report((len(played) * args.games + len(results)) / total)
            sides = [side for side in game.state.sides if side != NEUTRAL]
            played.append(Series([change.text for change in changes], sides, results))

    if args.csv == _STANDARD_OUTPUT:
        console.say(simulate_report.as_csv(played).removesuffix("\n"))
    elif args.json:
        console.say_json(simulate_report.as_json(played) | {"seed": seed, "slips": slips})
    else:
        simulate_report.say(opened.scenario.setup.name, played, seed, slips)
    if args.csv not in (None, _STANDARD_OUTPUT):
        # The mark at the start tells a spreadsheet that the file is UTF-8.
        text = simulate_report.as_csv(played)
        file_io.write_bytes(Path(args.csv), text.encode("utf-8" if text.isascii() else "utf-8-sig"))
    if heat:
        with progress_bar(f"Drawing {picture}"):
            graphics.write_png(heat.picture(), picture)
    return console.DONE


def _changed_game(game: Game, changes: Sequence[FieldChange]) -> Game:
    """A new game of the same scenario, with some of its fields changed."""
    if not changes:
        return game
    scenario, kind = game.scenario, kind_of(game.scenario.path)
    if kind == "save":
        raise BadCall(
            "--set and --versus need a scenario; 'run SAVE --position OUT.yaml' makes one of a save"
        )
    fields = map_fields(scenario.map) if kind == "map" else read_yaml(scenario.path, [])
    changed = with_changes(scenario, fields, changes)
    console.report([problem for problem in changed.noted if problem not in scenario.noted])
    if not changed.setup.units:
        raise BadCall("with these changes there are no units to play with")
    return Game(changed, arguments.DEFAULT_SEED)


def _check_output(path: Path, inputs: Sequence[Path]) -> None:
    """Refuses a file that could not be written, before the games take their time."""
    outputs.spare_inputs(path, inputs)
    if not path.parent.is_dir():
        raise BadFile.at(path, "cannot be written: its folder does not exist")
