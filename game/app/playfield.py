"""A match on its map, with the hint bar, the last refusal and the dice. Play, set-up and demos share it."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import replace

from game.app import rulebook
from game.app.shell import App
from game.app.stage import Stage
from game.core.ground import Board
from game.geometry.plane import Box, Point
from game.ui import bars
from game.ui.frame import Ui
from game.ui.rect import Rect
from game.view import palette
from game.view.marks import mark_items
from game.view.match import Match
from game.view.overlay import GridLines, Item, Ring
from game.view.panel import Choice
from game.view.tool import Pointer, Tool

_DOUBLE_CLICK = 0.5
_PLAYABLE, _ELBOW_ROOM = 100, 3.5
"""In token radii: the widest map whose tokens can be read when it is shown whole, and a margin."""


class _Skip(Tool):
    """Stands in for the tool while an action is shown."""

    def __init__(self, match: Match) -> None:
        self._match = match

    def click(self, pointer: Pointer) -> None:
        self._match.skip()


class Playfield:
    def __init__(self, app: App, match: Match, stage: Stage | None = None) -> None:
        """A `stage` that shows the same map already saves drawing it again."""
        self.app, self.match = app, match
        self.stage = stage or Stage(match.game.scenario)
        self._skip = _Skip(match)
        self._ring_at: Point | None = None
        self._ring_due = math.inf
        self._frame_the_units()

    def _frame_the_units(self) -> None:
        """On a map too large to play on whole, that is the one who acts first and what lies round it."""
        tokens, acting = self.match.tokens(), self.match.game.to_act
        if first := next((token for token in tokens if token.id in acting), None):
            extent, units = self.stage.extent, Box.around(token.at for token in tokens)
            if max(extent.width, extent.height) < _PLAYABLE * first.radius:
                self.stage.fit(units.grown(_ELBOW_ROOM * first.radius), filling=True)
            else:
                close_up = (
                    units
                    if max(units.width, units.height) < _PLAYABLE / 2 * first.radius
                    else Box(*first.at, *first.at)
                )
                self.stage.fit(close_up.grown(5 * _ELBOW_ROOM * first.radius))

    def tick(self, ui: Ui) -> None:
        """Let animations and the computer go on. Call it before anything is drawn from the game."""
        match, settings = self.match, self.app.settings
        match.speed, match.look.inches = settings.speed, settings.inches
        match.tick(ui.now)

    def draw(self, ui: Ui, rect: Rect, tool: Tool, extra: Sequence[Item] = (), arrows: bool = True) -> None:
        match, look = self.match, self.match.look
        tool = self._skip if match.animating else tool
        self.stage.attend(ui, rect, tool, arrows)
        halos: Mapping[str, str] = tool.halos()
        items: list[Item] = [
            *look.scenery(match.shown_state),
            *mark_items(look.ground, match.game.marks),
            *extra,
        ]
        if self.app.settings.grid and isinstance(look.ground, Board):
            items.append(GridLines(look.ground))
        items += [
            replace(token, halo=halos[token.id]) if token.id in halos else token for token in match.tokens()
        ]
        items += tool.overlay()
        self.stage.paint(ui, [*items, *match.effects()])
        self._show_whole(ui, next((item for item in items if isinstance(item, Ring)), None))
        if tip := tool.tip():
            # On the far side from whoever acts, so that it does not hide the route.
            actors = [token.at[0] for token in match.tokens() if halos.get(token.id) == palette.ACCENT]
            leftwards = bool(actors and tool.pointer and tool.pointer.at[0] < actors[0])
            lines = tuple(map(self.worded, tip.lines))
            ui.tip = replace(tip, title=self.worded(tip.title), lines=lines, leftwards=leftwards)
        self._draw_dice(ui, rect)
        ui.again(match.next_frame)

    def _show_whole(self, ui: Ui, ring: Ring | None) -> None:
        """A ring at the edge is brought into view, but not from under the second click of a double click."""
        if ring is None or ring.at != self._ring_at:
            self._ring_at, self._ring_due = ring.at if ring else None, ui.now + _DOUBLE_CLICK
        if ring and ui.now >= self._ring_due:
            self._ring_due = math.inf
            self.stage.make_room(ring.at, Ring.RADII[max(wedge.tier for wedge in ring.wedges) + 1] - 8)
            ui.again()
        elif ring and self._ring_due < math.inf:
            ui.again(self._ring_due - ui.now)

    def _draw_dice(self, ui: Ui, rect: Rect) -> None:
        if (thrown := self.match.dice()) and not self.match.refusal:
            x, y = self.stage.camera.to_screen(self.match.where_dice_fell())
            bars.dice_tray(ui, rect, thrown, (x / ui.scale, y / ui.scale))
        elif queued := self.match.shown_state.dice.queued:
            bars.next_dice(ui, rect, queued)

    def worded(self, sentence: str) -> str:
        return self.match.look.wording(self.match.state, sentence)

    def bars(self, ui: Ui, rect: Rect, hint: str, choices: Sequence[Choice] = ()) -> None:
        """At the foot of the map: what to do next, and above it why the last try was refused."""
        room = rect.inset(10, 8)
        bars.hint_bar(ui, room, hint, choices)
        if refusal := self.match.refusal:
            why = Choice(
                "Why?", lambda: rulebook.show_rule(self.app, refusal.rule), "Read the rule", icon="book"
            )
            close = Choice("", lambda: self.match.refuse(None), "Dismiss", icon="close")
            bars.refusal_bar(ui, room, self.worded(refusal.text), [why, close] if refusal.rule else [close])
