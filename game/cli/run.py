"""Apply actions to a scenario or save, and print the log and the position.

Each action is one argument. The first that is refused ends the run, with exit status 1.
"""

import re
from argparse import ArgumentParser, Namespace
from functools import partial
from pathlib import Path
from typing import Any

from game.cli import arguments, console, outputs
from game.cli.joining import join
from game.cli.progress_bar import progress_bar
from game.content import file_io
from game.core import progress
from game.core.dice import DiceFormula
from game.core.events import Refusal
from game.core.phrases import counted
from game.core.problems import BadCall
from game.core.referee import parse_dice
from game.net.invitation import is_invitation
from game.rulesets import REGISTRY, rule_set
from game.session.connection import Connection
from game.session.export import log_line, log_text, one_line, standing
from game.session.game import Game
from game.session.seat_view import SeatView, SeenMoment

_REFEREE_ACTIONS = (
    "@place UNIT X,Y",
    "@set UNIT FIELD VALUE",
    "@add ID TYPE SIDE X,Y",
    "@remove UNIT",
    "@next UNIT",
    "@dice 2,5",
    "@roll 2d6+1",
)


def more_help() -> str:
    """Example actions of each rule set, and of the referee."""
    examples = {name: rule_set(name).example_actions for name in REGISTRY} | {"referee": _REFEREE_ACTIONS}
    lines = []
    for name, actions in examples.items():
        for first in range(0, len(actions), 3):
            heading = "" if first else f"{name}:"
            lines.append(f"{heading:<11}" + "  ".join(f'"{action}"' for action in actions[first : first + 3]))
    return "\n".join(lines)


def add_arguments(parser: ArgumentParser) -> None:
    arguments.add_scenario(parser, or_invitation=True)
    parser.add_argument("actions", nargs="*", default=[], metavar="ACTION", help="an action, in quotes")
    parser.add_argument("--dice", metavar="2,5", help="the next dice; after them the seeded dice go on")
    arguments.add_seed(parser, f"{arguments.DEFAULT_SEED}, or the save's own")
    parser.add_argument("--save", type=Path, metavar="OUT", help="save the game as it stands at the end")
    parser.add_argument("--log", type=Path, metavar="OUT", help="write the whole game's log as text")
    parser.add_argument("--position", type=Path, metavar="OUT", help="write the last position as a scenario")
    arguments.add_viewer(parser)
    arguments.add_json(parser)


def run(args: Namespace) -> int:
    if args.side is not None and (args.save or args.position):
        raise BadCall("--as shows what one side knows, but --save and --position write the whole game")
    if args.dice is not None and is_invitation(args.scenario):
        raise BadCall("--dice cannot go with an invitation, since the host rolls the dice")
    with join(args.scenario, args.seed, args.side, partial(_queue_dice, args)) as connection:
        start = connection.view().cursor
        with progress_bar(f"Taking {counted(len(args.actions), 'action')}"):
            accepted, refusal = _play(connection, args.actions)
        _write(connection, args)
        view = connection.view()
    played = view.moments[start + 1 : view.cursor + 1]
    if args.json:
        refused = refusal and {"action": accepted, "rule": refusal.rule, "text": refusal.text}
        console.say_json(_report(view, played) | {"refused": refused})
    else:
        _say(view, played)
    if refusal is None:
        return console.DONE
    console.flush()
    console.warn(f"hexside: {args.actions[accepted]!r} is refused: {one_line(refusal.text)} [{refusal.rule}]")
    return console.REFUSED


def _queue_dice(args: Namespace, game: Game) -> None:
    """A die may be as high as any that the rules, or an `@roll` among the actions, can show."""
    if args.dice:
        rolls = (re.fullmatch(r"\s*@roll\s(.+)", action, re.IGNORECASE) for action in args.actions)
        sides = [game.rules.largest_die, *(DiceFormula.parse(roll[1]).sides for roll in rolls if roll)]
        game.queue_dice(parse_dice(args.dice, max(sides)))


def _play(connection: Connection, actions: list[str]) -> tuple[int, Refusal | None]:
    """How many of the actions were accepted, and why the next was not."""
    for index, action in enumerate(progress.counted(actions)):
        try:
            refusal = connection.submit(action).refusal
        except BadCall as error:
            hint = "; put each action in quotes" if len(action.split()) == 1 and action[0] != "@" else ""
            raise BadCall(f"action {action[:200]!r}: {error}{hint}") from None
        if refusal:
            return index, refusal
    return len(actions), None


def _write(connection: Connection, args: Namespace) -> None:
    scenario = connection.view().scenario
    for path in filter(None, (args.save, args.log, args.position)):
        goes_on = path is args.save and not scenario.files and file_io.same_file(path, scenario.path)
        if not goes_on:
            outputs.spare_inputs(path, (scenario.path, *scenario.files))
            outputs.ask_to_replace(path)
    with progress_bar("Writing"):
        if args.save:
            connection.save(args.save)
        if args.log:
            file_io.write_bytes(args.log, log_text(connection.view()).encode(errors="replace"))
        if args.position:
            connection.write_scenario(args.position)


def _report(view: SeatView, played: tuple[SeenMoment, ...]) -> dict[str, Any]:
    state = view.state
    return {
        "round": state.round,
        "to_act": list(view.to_act),
        "outcome": state.outcome.result,
        "winner": state.outcome.winner,
        "dice": [die for moment in played for die in moment.dice],
        "units": {unit.id: view.rules.describe(state, unit.id) for unit in state.units},
        "events": [{"rule": event.rule, "text": event.text} for moment in played for event in moment.events],
    }


def _say(view: SeatView, played: tuple[SeenMoment, ...]) -> None:
    if lines := [f"{log_line(event)}\n" for moment in played for event in moment.events]:
        console.say("".join(lines))
    state = view.state
    rows = [
        {"unit": unit.id, "side": unit.side, **view.rules.describe(state, unit.id)} for unit in state.units
    ]
    if rows:
        heads = [field.replace("_", " ").capitalize().replace("Hp", "HP") for field in rows[0]]
        console.say_table([heads, *([_cell(row.get(field)) for field in rows[0]] for row in rows)])
    console.say(f"\n{standing(view)}")


def _cell(value: object) -> str:
    if isinstance(value, list | tuple):
        return ",".join(map(_cell, value))
    if isinstance(value, float):
        return f"{round(value, 2):.10g}"
    return "-" if value is None else one_line(str(value))
