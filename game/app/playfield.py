"""A game on its map, with the hint bar, the last refusal and the dice. Play, set-up and demos share it."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial

from game.app import rulebook
from game.app.application import App
from game.app.map_view import MapView
from game.core.ground import Board
from game.core.secrets.support import UNEXPLORED
from game.geometry.plane import Box, Point
from game.ui import bars
from game.ui.frame import Ui
from game.ui.rect import Rect
from game.ui.wind_rose import wind_rose
from game.view import palette
from game.view.client import GameClient
from game.view.marks import drawing_items, mark_items
from game.view.overlay import GridLines, Item, Nameplates, Ring, Token
from game.view.panel import Choice
from game.view.referee import RefereeTool
from game.view.secrets.live_fog import LiveFog
from game.view.secrets.sight_preview import SightPreviewer
from game.view.tool import Pointer, Tip, Tool
from game.view.zones import zone_items

_DOUBLE_CLICK = 0.5
_PLAYABLE, _ELBOW_ROOM = 100, 3.5
"""In token radii: the widest map whose tokens can be read when it is shown whole, and a margin."""


class _SkipAnimation(Tool):
    """The tool while an action is animated: a click skips the animation."""

    def __init__(self, client: GameClient) -> None:
        self._client = client

    def click(self, pointer: Pointer) -> None:
        self._client.playback.skip()


class Playfield:
    def __init__(self, app: App, client: GameClient, map_view: MapView | None = None) -> None:
        """Pass a `map_view` that already shows the same map, to save drawing it again."""
        self.app, self.client = app, client
        self.map_view = map_view or MapView(client.view.scenario)
        self._skip = _SkipAnimation(client)
        self._tool: Tool = self._skip
        """The tool of the last frame."""
        self._ring_at: Point | None = None
        self._ring_due = math.inf
        self.follows_moves = True
        """Whether the camera keeps a moving unit in sight."""
        self.shows_units = True
        self.shows_zones = False
        """Whether every deployment zone and reinforcement is drawn, as it is for the referee's hand."""
        self.shows_names = True
        self._token_places: dict[str, Point] = {}
        self._haloed: list[Token] = []
        self._haloed_from: object = None
        self._fog, self._sight = LiveFog(client), SightPreviewer(client)
        self.frame_the_units()

    def frame_the_units(self) -> None:
        """Aims the camera at all the units or, if they lie too far apart, at the one that acts first."""
        tokens, acting = self.client.tokens(), self.client.view.to_act
        if self.client.view.seat.viewer is not None:
            self.map_view.fit()  # Where the camera was would tell where the last player had been looking.
            acting = acting or tuple(token.id for token in tokens)
        if first := next((token for token in tokens if token.id in acting), None):
            extent = self.map_view.extent
            units = Box.around(end for token in tokens for end in (token.at, token.tail_end))
            if max(extent.width, extent.height) < _PLAYABLE * first.radius:
                self.map_view.fill_around(units.grown(first.radius), (_ELBOW_ROOM - 1) * first.radius)
            else:
                close_up = (
                    units
                    if max(units.width, units.height) < _PLAYABLE / 2 * first.radius
                    else Box(*first.at, *first.at)
                )
                self.map_view.fit(close_up.grown(5 * _ELBOW_ROOM * first.radius))

    def tick(self, ui: Ui) -> None:
        """Advances animations and the computer. Call it before anything is drawn from the game."""
        self.client.playback.speed = self.app.settings.speed
        self.client.tick(ui.now)
        self.sync()

    def sync(self) -> None:
        """Brings the map view in step with the game and the settings. Unlike `tick`, it lets nobody act."""
        client = self.client
        client.presenter.inches = self.app.settings.inches
        self.map_view.painter.set_ground(client.presenter.ground_in(client.shown_state))
        self.map_view.overlay.tokens.use_art(client.view.scenario.tokens)

    def draw(self, ui: Ui, rect: Rect, tool: Tool, extra: Sequence[Item] = (), arrows: bool = True) -> None:
        client, presenter = self.client, self.client.presenter
        self._tool = tool = self._skip if client.animating else tool
        self.map_view.update(ui, rect, tool, arrows)
        tokens = client.tokens() if self.shows_units else []
        self._follow_moves(tokens)
        self._fog.update(tokens)
        halos: Mapping[str, str] = tool.halos()
        items: list[Item] = [
            *presenter.scenario_items(client.shown_state),
            *self._fog.items,
            *mark_items(presenter.ground, client.view.marks),
            *drawing_items(presenter.ground, client.view.drawings),
            *zone_items(presenter, client.shown_state, self.shows_zones or isinstance(tool, RefereeTool)),
            *extra,
        ]
        if self.app.settings.grid and isinstance(presenter.ground, Board):
            items.append(GridLines(presenter.ground))
        items += self._with_halos(tokens, halos)
        planned = tool.overlay()
        ui.request_frame(self._sight.update(tool, planned, ui.now))
        items += [*self._sight.preview.items, *planned]
        if self.shows_names and self.app.settings.nameplates:
            items.append(Nameplates.among(items))
        self.map_view.paint(ui, [*items, *client.playback.effects()])
        self._reveal_ring(ui, next((item for item in items if isinstance(item, Ring)), None))
        if tip := self._tip(tool):
            # On the far side from whoever acts, so that it does not hide the route.
            actors = [token.at[0] for token in tokens if halos.get(token.id) == palette.ACCENT]
            leftwards = bool(actors and tool.pointer and tool.pointer.at[0] < actors[0])
            lines = tuple(map(self.worded, tip.lines))
            ui.tip = replace(tip, title=self.worded(tip.title), lines=lines, leftwards=leftwards)
        if wind := presenter.wind(client.shown_state, *tool.subject()):
            wind_rose(ui, rect, wind)
        self._draw_dice(ui, rect)
        ui.request_frame(client.next_frame)

    def _with_halos(self, tokens: list[Token], halos: Mapping[str, str]) -> list[Token]:
        """The tokens with their halos. They are kept, as a whole side of hundreds may have one."""
        if self._haloed_from != (tokens, halos):
            self._haloed_from = list(tokens), dict(halos)
            self._haloed = [replace(it, halo=halos[it.id]) if it.id in halos else it for it in tokens]
        return self._haloed

    def _follow_moves(self, tokens: Sequence[Token]) -> None:
        moved = [token for token in tokens if self._token_places.get(token.id, token.at) != token.at]
        self._token_places = {token.id: token.at for token in tokens}
        if moved and self.follows_moves:
            self.map_view.reveal(moved[-1].at, moved[-1].radius)

    def _tip(self, tool: Tool) -> Tip | None:
        """The tool's tip, followed by who would see a move's end, and by any mark or objective there."""
        tip, pointer, client = tool.tip(), tool.pointer, self.client
        notes = (
            client.presenter.objective_notes(client.state, pointer.at, 14 * pointer.point) if pointer else []
        )
        if pointer:
            if tip and tip.rule and self._fog.hides(pointer.at):
                # Any other reason would describe the ground.
                return Tip(UNEXPLORED.text, rule=UNEXPLORED.rule)
            notes = [*self._sight.preview.sentences, *self._fog.notes(pointer.at), *notes]
        if not notes:
            return tip
        return (
            replace(tip, lines=(*tip.lines, *notes)) if tip else Tip(notes[0], tuple(notes[1:]), clearance=40)
        )

    def _reveal_ring(self, ui: Ui, ring: Ring | None) -> None:
        """Brings a ring at the edge into view, once it is too late for the second click of a double click."""
        if ring is None or ring.at != self._ring_at:
            self._ring_at, self._ring_due = ring.at if ring else None, ui.now + _DOUBLE_CLICK
        if ring and ui.now >= self._ring_due:
            self._ring_due = math.inf
            self.map_view.reveal_circle(ring.at, Ring.RADII[max(wedge.tier for wedge in ring.wedges) + 1] - 8)
            ui.request_frame()
        elif ring and self._ring_due < math.inf:
            ui.request_frame(self._ring_due - ui.now)

    def _draw_dice(self, ui: Ui, rect: Rect) -> None:
        if (thrown := self.client.dice()) and not self.client.refusal:
            x, y = self.map_view.camera.to_screen(self.client.playback.where_dice_fell())
            bars.dice_tray(ui, rect, thrown, (x / ui.scale, y / ui.scale))
        elif (queued := self.client.view.queued_dice) and not self.client.animating:
            bars.next_dice(ui, rect, queued)

    def worded(self, sentence: str) -> str:
        return self.client.presenter.in_chosen_units(self.client.state, sentence)

    def bars(self, ui: Ui, rect: Rect, hint: str, choices: Sequence[Choice] = ()) -> None:
        """Draws the hint at the foot of the map, and above it the reason for the last refusal."""
        room = rect.inset(10, 8)
        bars.hint_bar(ui, room, hint, choices)
        if refusal := self.client.refusal:
            read = partial(rulebook.show_rule, self.app, self.client, refusal.rule, *self._tool.subject())
            why = Choice("Why?", read, "Read the rule", icon="book")
            close = Choice("", lambda: self.client.refuse(None), "Dismiss", icon="close")
            bars.refusal_bar(ui, room, self.worded(refusal.text), [why, close] if refusal.rule else [close])
