"""A game's log as text, and its present state as a scenario."""

import unicodedata
from pathlib import Path

from game.content.scenario_writer import write_setup
from game.core.events import Event
from game.core.secrets.play import as_setup
from game.session.drawings import scenario_fields
from game.session.game import Game
from game.session.seat_view import SeatView

_DIRECTION_OVERRIDES = "\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"


def one_line(text: str) -> str:
    r"""The text with a space for each control character, so that a name cannot pass for a line of the log.

    >>> one_line("Red\nRound 9")
    'Red Round 9'
    """
    return "".join(
        " "
        if unicodedata.category(letter) in ("Cc", "Zl", "Zp") or letter in _DIRECTION_OVERRIDES
        else letter
        for letter in text
    )


def log_line(event: Event) -> str:
    return one_line(f"{event.text} [{event.rule}]")


def standing(game: Game | SeatView) -> str:
    """A sentence on whose turn it is, or on how the game ended."""
    state = game.state
    if not state.outcome.over:
        return f"Round {state.round}. To act: {', '.join(game.to_act) or 'somebody unknown'}."
    winner = state.outcome.winner
    side = game.scenario.setup.sides.get(winner) if winner else None
    verdict = f"Won by {side.name if side and side.name else winner}" if winner else "Drawn"
    return one_line(f"{verdict} in round {state.round}. {state.outcome.text}").strip()


def log_text(game: Game | SeatView) -> str:
    """Everything up to the present, round by round. What has been undone is left out."""
    lines, headed = [one_line(game.scenario.setup.name)], None
    for index in range(1, game.cursor + 1):
        in_round, events = game.moments[index - 1].state.round, game.moments[index].log
        if events and in_round != headed:
            headed = in_round
            lines += ["", f"Round {in_round}"]
        lines += [f"  {log_line(event)}" for event in events]
    return "\n".join([*lines, "", standing(game), ""])


def write_scenario(game: Game, path: Path) -> None:
    """Writes a scenario that starts from the present state. Raises `BadFile` if it cannot be written."""
    scenario = game.present_scenario
    if game.state.painting:
        scenario = scenario.with_painting(game.state.painting)
    drawn = scenario_fields(scenario.ground, game.marks, game.drawings)
    write_setup(scenario, as_setup(scenario.rules, game.state).model_copy(update=drawn), path)
