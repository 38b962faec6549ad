"""The side panel while the viewer plays: a game's own panel, or a puzzle's goal and hints."""

from game.app.play_panel import PlayPanel
from game.app.playfield import Playfield
from game.ui import units, widgets
from game.ui.frame import Ui
from game.ui.rect import Rect
from game.ui.scroll import Scroll
from game.view import palette
from game.view.demo.attempt import Attempt
from game.view.panel import Choice
from game.view.referee import RefereeTool

_VERDICTS = {
    "solved": ("Solved", "Any legal way counts. Start again to look for another.", palette.GOOD, "star"),
    "missed": ("Not this time", "The turn is over. Undo, or start again.", palette.DANGER, "alert"),
}


class PracticePanel:
    def __init__(self, field: Playfield, attempt: Attempt, solved: str = "") -> None:
        """`solved` is what the demo has to say once the puzzle is solved."""
        self._solved = solved
        self._field, self._client, self.attempt = field, field.client, attempt
        self._play = PlayPanel(field, attempt.controls, RefereeTool(field.client))
        self._scroll = Scroll()

    def draw(self, ui: Ui, room: Rect) -> None:
        attempt, client = self.attempt, self._client
        begun = client.view.can_undo
        history = (
            Choice("Undo", client.undo, key="ctrl+z", icon="undo", enabled=begun),
            Choice("Start again", attempt.restart, icon="restart", enabled=begun),
        )
        for cell, choice in zip(room.cut_bottom(36, 8).columns(2), history, strict=True):
            widgets.button(ui, cell, choice)
        if not attempt.puzzle:
            self._play.draw(ui, room, False, attempt.controls.finish())
            return
        if attempt.progress == "open":
            hint = Choice(
                attempt.hint_label, attempt.hint, key="h", icon="bulb", enabled=not attempt.searching
            )
            choices = [choice for choice in (hint, attempt.controls.finish()) if choice]
            for cell, choice in zip(room.cut_bottom(36, 8).columns(len(choices)), choices, strict=True):
                widgets.button(ui, cell, choice)
            if begun:
                ui.text(room.cut_bottom(20, 4), "Stuck? Undo takes an action back.", 13, palette.MUTED)
        with self._scroll.view(ui, room) as column:
            self._goal(ui, column)
            if attempt.progress == "open":
                self._actions(ui, column)

    def _goal(self, ui: Ui, column: Rect) -> None:
        attempt, settled = self.attempt, not self._client.animating
        widgets.heading(ui, column, "Your goal, in one turn")
        for words, met in attempt.checklist:
            box = Rect(column.x, column.y + 1, 19, 19)
            if met and settled:
                ui.box(box, palette.GOOD, 5)
                ui.icon("check", box.centre, palette.INK, 15)
            else:
                ui.box(box, palette.INK, 5, edge=palette.FAINT)
            _indented_paragraph(ui, column, words, 15, palette.TEXT)
        if attempt.progress != "open" and settled:
            title, words, colour, icon = _VERDICTS[attempt.progress]
            if attempt.progress == "solved" and self._solved:
                words = self._field.worded(self._solved)
            column.cut_top(8)
            plate = column.cut_top(ui.height(words, column.width - 28, 15) + 58, 8)
            ui.box(plate, colour, 10, 0.14, colour)
            inner = plate.inset(14, 10)
            head = inner.cut_top(32, 4)
            ui.icon(icon, head.cut_left(24, 8).centre, colour, 22)
            ui.text(head, title, 20, colour, True)
            ui.paragraph(inner, words, 15)
        elif advice := attempt.advice():
            ui.icon("bulb", (column.x + 10, column.y + 10), palette.COOL)
            _indented_paragraph(ui, column, self._field.worded(advice), 14, palette.COOL)
        column.cut_top(4)

    def _actions(self, ui: Ui, column: Rect) -> None:
        controls, state = self.attempt.controls, self._client.shown_state
        for group in controls.groups():
            widgets.group(ui, column, group)
        if unit_id := controls.selected or controls.pointed_unit:
            units.unit_card(ui, column, self._field.map_view.overlay.tokens, controls.card(state, unit_id))


def _indented_paragraph(ui: Ui, column: Rect, words: str, size: int, colour: str) -> None:
    """Draws a paragraph that leaves room for an icon at its left."""
    room = Rect(column.x + 28, column.y, column.width - 28, 0)
    ui.paragraph(room, words, size, colour)
    column.cut_top(room.y - column.y, 6)
