"""The dialog that makes a new tactic, attack or mode."""

from collections.abc import Sequence
from functools import partial

from game.app.application import App
from game.app.sheet.fields import field_rows
from game.content.library import section_fields
from game.content.normalise import entry_model
from game.core.problems import BadCall
from game.ui.dialog import Dialog
from game.ui.frame import SMALL, Ui
from game.ui.rect import Rect
from game.ui.text_field import TextField
from game.view import palette
from game.view.panel import Choice
from game.view.sheet import UnitSheet, field_for
from game.view.sheet_layout import PickList


class NewEntry(Dialog):
    width = 400
    dismissible = False

    def __init__(self, app: App, sheet: UnitSheet, pick_list: PickList) -> None:
        super().__init__(f"A new {pick_list.noun}")
        self._app, self._sheet, self._pick_list = app, sheet, pick_list
        model = entry_model(section_fields(type(sheet.client.rules))[pick_list.field])
        assert model is not None
        self._hints = {name: field.annotation for name, field in model.model_fields.items()}
        self._values = {name: value for name, (_, value) in pick_list.form.items()}
        self._name = TextField("", "Its name")
        self._error = ""

    def body(self, ui: Ui, column: Rect) -> None:
        self._name.draw(ui, column.cut_top(34, 10))
        fields = [
            field_for(label, self._values[name], self._hints[name], partial(self._edit, name))
            for name, (label, _) in self._pick_list.form.items()
        ]
        field_rows(self._app, ui, column, fields)
        if self._error:
            ui.paragraph(column, self._error, SMALL, palette.DANGER)

    def _edit(self, name: str, text: str) -> None:
        self._error, was = "", self._values[name]
        if isinstance(was, bool):
            self._values[name] = text == "yes"
        elif isinstance(was, str):
            self._values[name] = text
        else:
            try:
                number = float(text.replace(",", "."))
                self._values[name] = int(number) if number.is_integer() else number
            except ValueError:
                self._error = f"{text[:40]!r} is not a number."

    def buttons(self) -> Sequence[Choice]:
        named = bool(self._name.text.strip())
        return [
            Choice("Cancel", self.close),
            Choice("Make it", self._make, key="enter", primary=True, enabled=named),
        ]

    def _make(self) -> None:
        fields = {name: value for name, value in self._values.items() if value != ""}
        try:
            self._sheet.make_entry(self._pick_list, self._name.text, fields)
        except BadCall as error:
            self._error = str(error)
        else:
            self.close()
