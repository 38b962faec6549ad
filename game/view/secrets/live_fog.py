"""The fog of a game in the window. While a side's unit moves, the fog moves with it."""

import math
from collections.abc import Sequence

from game.core.area import CellSet
from game.core.events import Event
from game.core.ground import Board
from game.core.phrases import counted
from game.core.secrets.known import knowledge_of
from game.core.secrets.support import PathPoint
from game.core.state import AnyState, Piece
from game.geometry.plane import Point
from game.view.client import GameClient
from game.view.overlay import Item, Token
from game.view.secrets import fog

_LOOK_EVERY_CM = 3
"""On a table, the fog follows a moving unit in jumps of this length."""


class LiveFog:
    """Call `update` in each frame, and then read `items`."""

    def __init__(self, client: GameClient) -> None:
        self._client, self._presenter = client, client.presenter
        self._state: AnyState | None = None
        self._side: str | None = None
        self._veils: list[Item] = []
        self._marks: list[Token] = []
        self._lookers: dict[str, Piece] = {}
        """The side's units, each where the animation has brought it."""
        self._explored = CellSet()
        self._sighted: dict[str, Token] = {}
        """The units that have come into view so far in the animation."""
        self.items: list[Item] = []

    def update(self, tokens: Sequence[Token]) -> None:
        """`tokens` are those that the client shows in this frame."""
        state, side = self._client.shown_state, self._client.view.seat.viewer
        if side is None:
            self._state, self._marks, self.items = None, [], []
            return
        if state is not self._state or side != self._side:
            self._start(state, side)
        if self._client.animating and state.limits_sight and self._follow(tokens):
            self._look(state, side)
        shown = {token.id for token in tokens}
        sighted = [token for token in self._sighted.values() if token.id not in shown]
        marks = [mark for mark in self._marks if mark.id not in shown and mark.id not in self._sighted]
        self.items = [*self._veils, *marks, *sighted]

    def _start(self, state: AnyState, side: str) -> None:
        self._state, self._side, self._sighted = state, side, {}
        units = fog.lookers(state, side)
        self._lookers = {unit.id: unit for unit in units}
        self._explored = knowledge_of(state, side).explored
        self._veils = fog.veils(self._presenter, state, side, units, self._explored)
        self._marks = fog.mark_tokens(self._presenter, state, side)

    def _events(self) -> list[Event]:
        """The events that are being animated."""
        view = self._client.view
        return [event for it in view.moments[self._client.shown + 1 : view.cursor + 1] for event in it.events]

    def _follow(self, tokens: Sequence[Token]) -> bool:
        """Brings the lookers up to their tokens, and returns whether any has moved."""
        view, ground, moved = self._client.view, self._presenter.ground, False
        paths = [event for event in self._events() if event.path]
        for token in tokens:
            points = [point for event in paths if event.unit == token.id for point in event.path]
            if not points or not (unit := self._lookers.get(token.id)):
                continue
            at = ground.locate((token.at[0] - token.shift[0], token.at[1] - token.shift[1]))
            if isinstance(ground, Board):
                is_new = at != unit.at and at in points
            else:
                is_new = math.dist(at, unit.at) >= _LOOK_EVERY_CM
            if is_new:
                self._lookers[unit.id], moved = view.rules.secret_support.placed(unit, PathPoint(at)), True
        return moved

    def _look(self, before: AnyState, side: str) -> None:
        view, units = self._client.view, list(self._lookers.values())
        after, support = view.state, view.rules.secret_support
        if before.shroud:
            explored = self._explored.painted(*support.ground_seen(before, units))
            self._explored = explored & knowledge_of(after, side).explored
        self._veils = fog.veils(self._presenter, before, side, units, self._explored)
        # A unit that an event names, such as an ambusher, appears with that event.
        later = {party for event in self._events() for party in (event.unit, event.target)}
        later |= {unit.id for unit in before.units}
        unseen = [unit for unit in after.units if unit.in_play and unit.id not in later]
        for unit, is_seen in zip(unseen, support.sees(before, units, unseen), strict=True):
            if is_seen:
                self._sighted[unit.id] = self._presenter.token(after, unit)

    def hides(self, pixel: Point) -> bool:
        """Whether a pixel is in a cell under the shroud."""
        ground, state = self._presenter.ground, self._state
        if state is None or not state.shroud or not isinstance(ground, Board):
            return False
        return ground.locate(pixel) not in self._explored

    def notes(self, pixel: Point) -> list[str]:
        """The explanation of a last-seen mark under a pixel."""
        under = [token.id for token in self._marks if math.dist(token.at, pixel) <= token.radius]
        if not under or self._state is None or self._side is None:
            return []
        mark = next(mark for mark in knowledge_of(self._state, self._side).last_seen if mark.id == under[0])
        age = self._state.round - mark.round
        when = f"{counted(age, 'round')} ago" if age > 0 else "in this round"
        return [f"{mark.name} was last seen here {when}."]
