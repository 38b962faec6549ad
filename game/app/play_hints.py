"""The hint at the foot of a game's map, and the buttons beside it."""

from dataclasses import replace
from functools import partial

from game.app.toolbox import Toolbox
from game.view.client import GameClient
from game.view.panel import Choice


def hint_and_buttons(client: GameClient, tools: Toolbox, waiting: str) -> tuple[str, list[Choice]]:
    """`waiting` is the hint while somebody at another seat acts."""
    view, tool = client.view, tools.map_tool
    if view.die_question:
        return "", []
    if not tools.playing:
        return tool.hint(), [*tool.bar(), Choice("Done", tools.put_down)]
    if status := tools.group_tool.status():
        return status
    if client.reviewing and not tools.controls.planning and view.seat.is_referee:
        return f"Action {view.cursor} of {len(view.moments) - 1}", _review_buttons(client)
    if client.computers_turn:
        return "The computer is waiting" if view.can_redo else "The computer is playing", []
    if not tools.controls.acting and not view.state.outcome.over:
        return waiting, []
    return tool.hint(), [replace(it, enabled=it.enabled and not client.animating) for it in tool.bar()]


def _review_buttons(client: GameClient) -> list[Choice]:
    go, now, last = client.review, client.view.cursor, len(client.view.moments) - 1
    return [
        Choice("", partial(go, 0), "To the start", "home", "first", enabled=now > 0),
        Choice("", partial(go, now - 1), "One action back", ",", "left", enabled=now > 0),
        Choice("", partial(go, now + 1), "One action on", ".", "right"),
        Choice("", partial(go, last), "To the latest", "end", "last"),
    ]
