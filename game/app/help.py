"""The dialog that lists the mouse and keyboard controls."""

import re
from collections.abc import Sequence
from functools import partial

from game.app import rulebook
from game.app.application import App
from game.core.ruleset import AnyRules
from game.ui import widgets
from game.ui.dialog import Dialog
from game.ui.frame import Ui
from game.ui.keyboard import BY_POSITION, key_label
from game.ui.rect import Rect
from game.view import palette
from game.view.panel import Choice

_CTRL = key_label("ctrl")

Section = tuple[str, Sequence[tuple[str, str]]]

ANYWHERE: Section = (
    "Anywhere",
    [
        ("Right drag", "Pan; so do the middle button, Space with a drag, and the arrow keys"),
        ("Wheel, 0", "Zoom at the pointer; fit the map"),
        ("Esc", "Cancel, one level at a time; so does a right click"),
        ("F11", "Full screen"),
    ],
)
_PLAY: Section = (
    "In a game",
    [
        (f"{_CTRL}+Z, {_CTRL}+Y", "Undo and redo. Click a log line to see that moment"),
        (f"{_CTRL}+S", "Save. The game is also kept after every action"),
        ("N", "End the turn. With nothing left to do, it ends by itself"),
        ("Shift+drag, G", "Select several units; so does Shift+click. Drag one to move them all"),
        ("R, M, H", "The ruler; arrows and marks; the referee's hand"),
    ],
)
_BOARD: Section = (
    "On a board",
    [
        (
            "Click, click",
            "Pick a lit cell, or drag the token there. For a unit that faces, then pick a wedge",
        ),
        (
            "at:w, at:q, at:e, at:s, at:d",
            "Plan by steps: each button's tip names its key. Backspace takes one back, Enter moves",
        ),
        (f"{_CTRL}+click", "Fix the route so far; so does a right click during a drag"),
        ("Click an enemy", "Attack it. For a farther one, click again to move and attack"),
        ("Click far away", "Out of combat, the party travels or runs there"),
        ("T", "Show where every enemy can go and attack"),
        (":back", "Reached by Backing, which ends the turn"),
        (":run", "Reached by a Run"),
        (":star", "Reached by the guaranteed first step"),
        (":alert", "Rotating there draws an attack"),
    ],
)
_TABLE: Section = (
    "On a table",
    [
        ("Click a unit", "The plain region needs no test; the hatched one does"),
        ("Click, click", "Pin a spot, then move there in the slowest mode that can; or drag the base"),
        (f"{_CTRL}+click", "Bend the route; so does a right click during a drag"),
        ("Click an enemy", "Shoot, from the pinned spot if there is one. Point at it for the odds"),
    ],
)
PLAYING = (_BOARD, _TABLE, _PLAY, ANYWHERE)


def help_button(app: App, sections: Sequence[Section] = PLAYING, rules: AnyRules | None = None) -> Choice:
    return Choice("", lambda: app.show(HelpDialog(app, sections, rules)), "Help", "f1", "help")


class HelpDialog(Dialog):
    """Lays the sections out in two columns, adding each to the shorter one."""

    width = 900

    def __init__(self, app: App, sections: Sequence[Section], rules: AnyRules | None) -> None:
        super().__init__("Controls")
        self._app, self._sections, self._rules = app, sections, rules

    def body(self, ui: Ui, column: Rect) -> None:
        halves = column.columns(2, 28)
        for title, rows in self._sections:
            half = min(halves, key=lambda half: half.y)
            widgets.heading(ui, half, title)
            for keys, meaning in rows:
                if keys.startswith(":"):
                    ui.icon(keys[1:], (half.x + 8, half.y + 9), palette.ACCENT, 16)
                else:
                    labels = re.sub(rf"{BY_POSITION}\w", lambda key: key_label(key[0]), keys)
                    ui.text(Rect(half.x, half.y, 108, 18), labels, 13, palette.ACCENT, True)
                words = Rect(half.x + 112, half.y, half.width - 112, 0)
                ui.paragraph(words, meaning, 13)
                half.cut_top(words.y - half.y, 5)
            half.cut_top(10)
        column.cut_top(max(half.y for half in halves) - column.y - 15)

    def buttons(self) -> Sequence[Choice]:
        return [
            self.closing(
                Choice("The rules", partial(rulebook.show_contents, self._app, self._rules), icon="book")
            ),
            Choice("Close", self.close, key="enter f1", primary=True),
        ]
