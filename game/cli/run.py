"""Apply actions to a scenario or save, and print the log and the position.

Each action is one argument. The first that is refused ends the run, with exit status 1.
"""

import re
from argparse import ArgumentParser, Namespace
from itertools import pairwise
from pathlib import Path
from typing import TYPE_CHECKING, Any

from game.cli import arguments, console, outputs
from game.core.dice import DiceFormula
from game.core.events import Event, Refusal
from game.core.problems import BadCall
from game.rulesets import REGISTRY, rule_set

if TYPE_CHECKING:
    from game.session.game import Game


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
    arguments.add_scenario(parser)
    parser.add_argument("actions", nargs="*", default=[], metavar="ACTION", help="an action, in quotes")
    parser.add_argument("--dice", metavar="2,5", help="the next dice; after them the seeded dice go on")
    arguments.add_seed(parser, f"{arguments.DEFAULT_SEED}, or the save's own")
    parser.add_argument("--save", type=Path, metavar="OUT", help="save the game as it stands at the end")
    parser.add_argument("--log", type=Path, metavar="OUT", help="write the whole game's log as text")
    parser.add_argument("--position", type=Path, metavar="OUT", help="write the last position as a scenario")
    arguments.add_json(parser)


def run(args: Namespace) -> int:
    from game.core.referee import parse_dice
    from game.session.opening import open_game

    game = open_game(args.scenario, args.seed, default_seed=arguments.DEFAULT_SEED)
    if args.dice:
        game.queue_dice(parse_dice(args.dice, _largest_die(game, args.actions)))
    start = game.cursor
    refusal = _play(game, args.actions)
    _write(game, args)
    if args.json:
        console.say_json(_report(game, start, refusal))
    else:
        _say(game, start)
    if refusal is None:
        return console.DONE
    console.flush()
    console.warn(
        f"hexside: {args.actions[game.cursor - start]!r} is refused: {refusal.text} [{refusal.rule}]"
    )
    return console.REFUSED


def _largest_die(game: "Game", actions: list[str]) -> int:
    """The most sides of any die that the rules, or an `@roll` among the actions, can roll."""
    rolls = (re.fullmatch(r"\s*@roll\s(.+)", action, re.IGNORECASE) for action in actions)
    return max([game.rules.largest_die, *(DiceFormula.parse(roll[1]).sides for roll in rolls if roll)])


def _play(game: "Game", actions: list[str]) -> Refusal | None:
    for action in actions:
        try:
            result = game.play(action)
        except BadCall as error:
            hint = "; put each action in quotes" if len(action.split()) == 1 and action[0] != "@" else ""
            raise BadCall(f"action {action[:200]!r}: {error}{hint}") from None
        if isinstance(result, Refusal):
            return result
    return None


def _write(game: "Game", args: Namespace) -> None:
    if not (args.save or args.log or args.position):
        return
    from game.content import file_io
    from game.session import export, saves

    for path in filter(None, (args.save, args.log, args.position)):
        goes_on = (
            path is args.save and not game.scenario.files and file_io.same_file(path, game.scenario.path)
        )
        if not goes_on:
            outputs.spare_inputs(path, (game.scenario.path, *game.scenario.files))
            outputs.ask_to_replace(path)
    if args.save:
        saves.write_save(game, args.save)
    if args.log:
        file_io.write_bytes(args.log, export.log_text(game).encode(errors="replace"))
    if args.position:
        export.write_scenario(game, args.position)


def _events(game: "Game", start: int) -> list[Event]:
    return [event for moment in game.moments[start + 1 : game.cursor + 1] for event in moment.log]


def _report(game: "Game", start: int, refusal: Refusal | None) -> dict[str, Any]:
    state, moments = game.state, game.moments[start : game.cursor + 1]
    return {
        "round": state.round,
        "to_act": list(game.to_act),
        "outcome": state.outcome.result,
        "winner": state.outcome.winner,
        "dice": [die for before, after in pairwise(moments) for die in after.dice_since(before)],
        "units": {unit.id: game.rules.describe(state, unit.id) for unit in state.units},
        "events": [{"rule": event.rule, "text": event.text} for event in _events(game, start)],
        "refused": refusal and {"action": game.cursor - start, "rule": refusal.rule, "text": refusal.text},
    }


def _say(game: "Game", start: int) -> None:
    from game.session.export import log_line, standing

    if events := _events(game, start):
        console.say("".join(f"{log_line(event)}\n" for event in events))
    units = [
        {"unit": u.id, "side": u.side, **game.rules.describe(game.state, u.id)} for u in game.state.units
    ]
    heads = [field.replace("_", " ").capitalize().replace("Hp", "HP") for field in units[0]]
    console.say_table([heads, *([_cell(unit.get(field)) for field in units[0]] for unit in units)])
    console.say(f"\n{standing(game)}")


def _cell(value: object) -> str:
    if isinstance(value, list | tuple):
        return ",".join(map(_cell, value))
    if isinstance(value, float):
        return f"{round(value, 2):.10g}"
    return "-" if value is None else str(value)
