"""The game's log. Only the lines in sight are laid out, so its length costs nothing."""

from collections.abc import Callable, Iterator
from functools import partial

from game.core.events import Event
from game.geometry.plane import Point
from game.session.company import ChatLine
from game.ui import widgets
from game.ui.frame import Ui
from game.ui.hit_area import Gestures, HitArea
from game.ui.rect import Rect
from game.ui.scroll import scroll_bar
from game.view import palette
from game.view.client import GameClient
from game.view.panel import Choice

_SIZE = 12.5
_TURN_ENDS = " ends its turn.", " ends its activation."

Line = tuple[int, int]
"""The index of a moment, and of one of its entries: its events, and then the chat that followed it."""


class Log(Gestures):
    """The log, with its newest line at the foot. Undone lines follow the present, in grey.

    A line that only ends a turn is left out, unless the player has gone back to that very moment.
    """

    def __init__(self, client: GameClient, show_rule: Callable[[str, str | None], object]) -> None:
        """`show_rule` is given the id of a line's rule, and that of the unit that the line is about."""
        self._client, self._show_rule = client, show_rule
        self._foot: Line | None = None
        """The line at the foot, once the player has scrolled."""
        self._present: object = None
        self._chat = client.view.chat
        self._rect = Rect(0, 0, 1, 1)
        self._seen: list[Line] = []
        self._latest = 0
        """The index of the last moment that has a line and is not undone."""

    def _entries(self, index: int) -> tuple[Event | ChatLine, ...]:
        view = self._client.view
        last = len(view.moments) - 1
        chat = (line for line in view.chat if min(line.after, last) == index)
        return (*(view.moments[index].log if index else ()), *chat)

    def _upwards(self, start: Line) -> Iterator[Line]:
        moments = self._client.view.moments
        for index in range(min(start[0], len(moments) - 1), -1, -1):
            count = len(self._entries(index))
            yield from (
                (index, n)
                for n in range(count - 1, -1, -1)
                if (index, n) <= start and self._shows((index, n))
            )

    def _downwards(self, start: Line) -> Iterator[Line]:
        moments = self._client.view.moments
        last = (
            self._client.shown
            if self._client.animating and not self._client.view.can_redo
            else len(moments) - 1
        )
        for index in range(start[0], last + 1):
            yield from (
                (index, n)
                for n in range(len(self._entries(index)))
                if (index, n) > start and self._shows((index, n))
            )

    def _shows(self, line: Line) -> bool:
        reviewed = self._client.reviewing and line[0] == self._client.shown
        entry = self._entry(line)
        return reviewed or isinstance(entry, ChatLine) or not entry.text.endswith(_TURN_ENDS)

    def _entry(self, line: Line) -> Event | ChatLine:
        return self._entries(line[0])[line[1]]

    def _words(self, line: Line) -> str:
        entry = self._entry(line)
        if isinstance(entry, ChatLine):
            return f"{entry.name or 'The host'}: {entry.text}"
        return self._client.presenter.in_chosen_units(self._client.state, entry.text)

    def draw(self, ui: Ui, rect: Rect) -> None:
        client, self._rect = self._client, rect
        if self._chat != client.view.chat:
            self._chat, self._foot = client.view.chat, None
        if self._present is not client.shown_state:
            self._present = client.shown_state
            if not client.view.can_redo or client.shown not in [index for index, _ in self._seen[1:-1]]:
                self._foot = None
        ui.add(HitArea(rect.inset(0), wheel=self._wheel))
        lines = self._in_sight(ui, self._foot or self._newest())
        self._seen = [line for line, _ in lines]
        self._latest = next(self._upwards((client.shown + 1, -1)), (0, 0))[0]
        if not lines:
            ui.text(rect.inset(0).cut_top(20), "Nothing has happened yet.", _SIZE, palette.FAINT)
            return
        total = sum(height for _, height in lines)
        room = Rect(rect.x, rect.y + min(rect.height - total, 0), rect.width, total)
        with ui.clipped(rect.inset(-4, 0)):
            for line, height in lines:
                self._draw_line(ui, room.cut_top(height), line)
        count, first, last = len(client.view.moments), lines[0][0][0], lines[-1][0][0]
        if total > rect.height:
            scroll_bar(ui, rect, (first - 1) / count, min((last - first + 2) / count, 0.9), self)

    def _newest(self) -> Line:
        """The place after the present moment, or after the last chat if that is among the undone lines."""
        client = self._client
        chat = [] if client.animating or client.reviewing else [line.after for line in client.view.chat[-1:]]
        return max([client.shown, *chat]) + 1, -1

    def _in_sight(self, ui: Ui, foot: Line) -> list[tuple[Line, float]]:
        """The lines that end at the foot; if they leave room, those after it too."""
        lines: list[tuple[Line, float]] = []
        room = self._rect.height
        for onwards, source in ((False, self._upwards(foot)), (True, self._downwards(foot))):
            for line in source:
                height = ui.height(self._words(line), self._rect.width - 34, _SIZE) + 7
                if room <= 0 or (onwards and height > room):
                    break
                lines.insert(len(lines) if onwards else 0, (line, height))
                room -= height
        return lines

    def _draw_line(self, ui: Ui, rect: Rect, line: Line) -> None:
        client, event, words = self._client, self._entry(line), self._words(line)
        if isinstance(event, ChatLine):
            ui.icon("chat", (rect.x + 5, rect.y + 12), palette.COOL, 13)
            ui.paragraph(Rect(rect.x + 16, rect.y + 3, rect.width - 34, 0), words, _SIZE, palette.COOL)
            return
        rule = Choice(
            "", partial(self._show_rule, event.rule, event.unit), f"Read the rule {event.rule}", icon="book"
        )
        visit = partial(self._visit, line[0]) if client.view.seat.is_referee else None
        pointed = ui.add(HitArea(rect.inset(0), words, visit))
        if pointed or (ui.hovered and rect.holds(ui.pointer) and ui.hovered.label == rule.tip):
            ui.box(rect.inset(-4, 0), palette.RAISED, 5)
            widgets.button(ui, Rect(rect.right - 24, rect.y, 26, min(rect.height, 26)), rule, "flat")
        unit = next(
            (unit for unit in client.view.moments[line[0]].state.units if unit.id == event.unit), None
        )
        colour = client.presenter.side_colour(unit.side) if unit else palette.EDGE
        ui.box(rect.cut_left(3, 7).inset(0, 4), colour, 1.5, 1 if line[0] <= client.shown else 0.35)
        ink = (
            palette.TEXT
            if line[0] == self._latest
            else palette.MUTED
            if line[0] < client.shown
            else palette.FAINT
        )
        ui.paragraph(Rect(rect.x, rect.y + 3, rect.width - 24, 0), words, _SIZE, ink)

    def _visit(self, index: int) -> None:
        self._foot = self._seen[-1]
        self._client.review(index)
        self._present = self._client.shown_state

    def _wheel(self, notches: float) -> None:
        if self._seen:
            foot = self._seen[-1]
            lines = self._upwards((foot[0], foot[1] - 1)) if notches > 0 else self._downwards(foot)
            self._foot = next(lines, foot)

    def press(self, at: Point, button: int) -> None:
        self.move(at)

    def move(self, at: Point) -> None:
        share = min(max((at[1] - self._rect.y) / self._rect.height, 0), 1)
        self._foot = round(share * len(self._client.view.moments)) + 1, -1
