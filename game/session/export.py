"""A game's log as text, and its position as a scenario."""

from pathlib import Path

from game.core.events import Event
from game.session.game import Game


def log_line(event: Event) -> str:
    return f"{event.text} [{event.rule}]"


def standing(game: Game) -> str:
    """A sentence on whose turn it is, or on how the game ended."""
    state = game.state
    if not state.outcome.over:
        return f"Round {state.round}. To act: {', '.join(game.to_act) or 'nobody'}."
    side = game.scenario.setup.sides.get(state.outcome.winner)
    winner = side.name if side and side.name else state.outcome.winner
    return f"{f'Won by {winner}' if winner else 'Drawn'} in round {state.round}. {state.outcome.text}".strip()


def log_text(game: Game) -> str:
    """Everything up to the present, round by round. What has been undone is left out."""
    lines, round_ = [game.scenario.setup.name], None
    for before, moment in zip(game.moments, game.moments[1 : game.cursor + 1], strict=False):
        if before.state.round != round_:
            round_ = before.state.round
            lines += ["", f"Round {round_}"]
        lines += [f"  {log_line(event)}" for event in moment.log]
    return "\n".join([*lines, "", standing(game), ""])


def write_scenario(game: Game, path: Path) -> None:
    """A scenario that starts from the present position. Raises `BadFile` if it cannot be written."""
    from game.content.scenario_writer import write_setup

    write_setup(game.scenario, game.rules.as_setup(game.state), path)
