"""The rules in words, opened from a refusal, a log line or the help."""

from collections.abc import Sequence
from functools import partial

from game.app.application import App
from game.content.rulebook import Rule, rulebook
from game.session.demo.catalogue import demo_of
from game.ui.dialog import Dialog, Menu
from game.ui.frame import SMALL, Ui
from game.ui.rect import Rect
from game.view import palette
from game.view.panel import Choice

_ORIGINS = {"published": palette.MUTED, "ruling": palette.COOL, "house": palette.ACCENT}


def show_rule(app: App, rule_id: str) -> None:
    if rule := rulebook().get(rule_id):
        app.show(RulePage(app, rule_id, rule))


def show_contents(app: App) -> None:
    pages = [
        Choice(rule.title, partial(show_rule, app, rule_id), value=rule_id)
        for rule_id, rule in rulebook().items()
    ]
    app.show(Menu("The rules", pages, width=460))


class RulePage(Dialog):
    width = 580

    def __init__(self, app: App, rule_id: str, rule: Rule) -> None:
        super().__init__(rule.title)
        self._app, self._id, self._rule = app, rule_id, rule

    def body(self, ui: Ui, column: Rect) -> None:
        for statement in self._rule.statements:
            colour, tag = _ORIGINS[statement.origin], Rect(column.x, column.y, 76, 20)
            ui.box(tag, colour, 10, 0.14, colour)
            ui.text(tag, statement.origin.title(), 11, colour, True, "centre")
            words = Rect(column.x + 88, column.y, column.width - 88, 0)
            ui.paragraph(words, statement.text)
            column.cut_top(words.y - column.y, 10)
        ui.text(column.cut_top(18), self._id, SMALL, palette.FAINT)

    def _watch(self) -> None:
        if found := demo_of(self._id):
            self._app.navigator.demo(*found)
        else:
            self._app.notify("No demo shows this rule")

    def buttons(self) -> Sequence[Choice]:
        return [
            self.closing(Choice("All rules", partial(show_contents, self._app), icon="book")),
            Choice("Watch it", self._watch, "A short demo of this rule, and then back here.", "d", "play"),
            Choice("Close", self.close, key="enter", primary=True),
        ]
