"""What a unit would see from the end of a planned move, and which known enemies would see it there."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from game.core.ground import Board
from game.core.schema import NEUTRAL
from game.core.secrets.support import PathPoint
from game.core.state import AnyState
from game.view import palette
from game.view.client import GameClient
from game.view.controls import Controls
from game.view.group.tool import GroupTool
from game.view.overlay import Item, Line, Tag, Token
from game.view.presenter import AnyPresenter
from game.view.secrets import fog
from game.view.secrets.veil import Glow
from game.view.tool import Tool

_MOST_NAMES = 4
_REST = 0.15
"""Seconds for which a move must stay the same, so that the map does not flicker under a moving pointer."""


@dataclass(frozen=True)
class SightPreview:
    items: tuple[Item, ...] = ()
    sentences: tuple[str, ...] = ()


class SightPreviewer:
    """Keeps the preview for the move that is being planned, whose end the controls show with a ghost."""

    def __init__(self, client: GameClient) -> None:
        self._presenter = client.presenter
        self._state: AnyState | None = None
        self._move: tuple[Token, str | None] | None = None
        self._due = math.inf
        self.preview = SightPreview()

    def update(self, tool: Tool, overlay: Sequence[Item], now: float) -> float | None:
        """Returns the seconds until the preview is due, if it is waiting for the pointer to rest."""
        state, move = None, None
        if isinstance(tool, GroupTool) and not tool.gesture:
            tool = tool.controls
        if isinstance(tool, Controls) and tool.state.limits_sight:
            ghosts = (it for it in overlay if isinstance(it, Token) and it.ghost and it.id in tool.acting)
            state, move = tool.state, next(((ghost, tool.subject()[1]) for ghost in ghosts), None)
        if state is not self._state or move != self._move:
            self._state, self._move, self._due, self.preview = state, move, now + _REST, SightPreview()
        if state is None or move is None or self._due == math.inf:
            return None
        if now < self._due:
            return self._due - now
        self._due, self.preview = math.inf, sight_preview(self._presenter, state, *move)
        return None


def sight_preview(presenter: AnyPresenter, state: AnyState, ghost: Token, mode: str | None) -> SightPreview:
    """`ghost` stands at the end of a move in this mode. `state` is as the mover's side knows it."""
    support, unit = presenter.rules.secret_support, state.unit(ghost.id)
    there = support.placed(support.moving(state, unit, mode), _path_point(presenter, ghost))
    seen = fog.ground_seen(presenter, state, [there])
    if (explored := state.explored_by(unit.side)) is not None:
        seen &= explored
    watchers = [
        other
        for other in state.units
        if other.in_play
        and other.side not in (unit.side, NEUTRAL)
        and (not unit.hidden or support.is_close(state, there, other))
        and support.sees(state, [other], [there])[0]
    ]
    items: list[Item] = [Glow(presenter.ground, presenter.scenario.map.extent, seen, palette.COOL, 0.7)]
    for token in (presenter.token(state, other) for other in watchers):
        items.append(Line((token.at, ghost.at), palette.DANGER, 1.5, dashed=True))
        above = token.at[0], token.at[1] - token.radius
        items.append(Tag(above, icon="eye", colour=palette.DANGER, offset=(0, -12), solid=True))
    return SightPreview(tuple(items), (_sentence([other.name for other in watchers]),))


def _path_point(presenter: AnyPresenter, ghost: Token) -> PathPoint:
    ground, heading = presenter.ground, ghost.heading
    at = ground.locate((ghost.at[0] - ghost.shift[0], ghost.at[1] - ghost.shift[1]))
    if heading is None or not isinstance(ground, Board):
        return PathPoint(at)
    return PathPoint(at, ground.layout.facing_nearest(heading))


def _sentence(names: Sequence[str]) -> str:
    """The line for a move's tip.

    >>> _sentence(["Russet"]), _sentence("ABCDEF")
    ('Seen there by Russet.', 'Seen there by A, B, C and 3 more.')
    """
    if not names:
        return "No known enemy would see it there."
    if len(names) > _MOST_NAMES:
        names = [*names[: _MOST_NAMES - 1], f"{len(names) - _MOST_NAMES + 1} more"]
    listed = f"{', '.join(names[:-1])} and {names[-1]}" if len(names) > 1 else names[0]
    return f"Seen there by {listed}."
