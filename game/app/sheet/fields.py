"""Rows of fields, and buttons that wrap from line to line."""

from collections.abc import Callable, Iterable
from functools import partial

from game.app.application import App
from game.ui import widgets
from game.ui.dialog import Dialog, Menu, Prompt
from game.ui.frame import Ui
from game.ui.rect import Rect
from game.view import palette
from game.view.panel import Choice, Field, Form
from game.view.sheet import YES_OR_NO

_ROW, _GAP, _AFTER_ROWS = 26, 4, 6


def field_rows(app: App, ui: Ui, column: Rect, fields: Iterable[Field]) -> None:
    """Draws a row for each field. A number also has buttons that lower and raise it."""
    for field in fields:
        row = column.cut_top(_ROW, 3)
        if field.options == YES_OR_NO:
            on = field.value == "yes"
            widgets.switch(ui, row, field.label, on, partial(field.edit, "no" if on else "yes"))
        else:
            _field_row(app, ui, row, field)
    column.cut_top(_AFTER_ROWS)


def form_height(form: Form) -> float:
    """The height of a form's heading and rows."""
    return widgets.HEADING + len(form.fields) * (_ROW + 3) + _AFTER_ROWS


class FormDialog(Dialog):
    """A form that has no room in the panel. `form` gives it as it stands, or None once it is gone."""

    width = 360

    def __init__(self, app: App, form: Callable[[], Form | None]) -> None:
        super().__init__("")
        self._app, self._form = app, form

    def draw(self, ui: Ui) -> None:
        if form := self._form():
            self.title = form.title
        else:
            self.close()
        super().draw(ui)

    def body(self, ui: Ui, column: Rect) -> None:
        if form := self._form():
            field_rows(self._app, ui, column, form.fields)

    def buttons(self) -> list[Choice]:
        return [Choice("Done", self.close, key="enter", primary=True)]


def ask_for(app: App, field: Field) -> None:
    """Shows the dialog in which a field's value is picked or typed."""
    if field.options:
        app.show(Menu.of(field.label, field.options, field.edit, field.value))
    else:
        app.show(Prompt(field.label, field.value, field.edit))


def _field_row(app: App, ui: Ui, row: Rect, field: Field) -> None:
    entry = row.cut_right(156)
    ui.text(row.inset(6, 0), field.label, 13, palette.MUTED)
    if field.number is not None:
        for cut, step, verb, icon in (
            (entry.cut_left, -1, "Lower", "minus"),
            (entry.cut_right, 1, "Raise", "plus"),
        ):
            act = partial(field.edit, f"{field.number + step:.12g}")
            widgets.button(ui, cut(32, 3), Choice("", act, f"{verb} {field.label}", icon=icon))
    widgets.button(ui, entry, Choice(field.value or "–", partial(ask_for, app, field)))


def wrapped_buttons(ui: Ui, column: Rect, choices: Iterable[Choice]) -> None:
    """Draws buttons at their own widths, on as many lines as they need."""
    line = column.cut_top(_ROW, _GAP)
    for choice in choices:
        width = min(widgets.button_width(ui, choice) - 6, column.width)
        if width > line.width:
            line = column.cut_top(_ROW, _GAP)
        widgets.button(ui, line.cut_left(width, _GAP), choice)
    column.cut_top(6)
