"""The dialog in which the settings are changed."""

from collections.abc import Mapping
from functools import partial

from game.app.application import App
from game.app.display_scale import MIN_WINDOW
from game.ui import widgets
from game.ui.dialog import Dialog
from game.ui.frame import Ui
from game.ui.rect import Rect
from game.view.panel import Choice, Group

_SCALES = {"Auto": 0, "100%": 1, "125%": 1.25, "150%": 1.5, "200%": 2, "300%": 3}
_SPEEDS = {"Off": 0, "Slow": 0.6, "Normal": 1, "Fast": 2.2}
_SWITCHES = (
    ("End turns automatically", "auto_end", "When the unit has nothing left that it could do."),
    ("Grid lines", "grid", ""),
    ("Nameplates", "nameplates", ""),
    ("Full screen", "full_screen", "F11"),
)


def settings_button(app: App) -> Choice:
    return Choice("Settings", lambda: app.show(SettingsDialog(app)), icon="settings")


class SettingsDialog(Dialog):
    def __init__(self, app: App) -> None:
        super().__init__("Settings")
        self._app, self._settings = app, app.settings

    def body(self, ui: Ui, column: Rect) -> None:
        display = self._app.display_scale
        cramped = {
            label: f"Needs a window of {MIN_WINDOW[0] * scale:.0f} × {MIN_WINDOW[1] * scale:.0f} or more."
            for label, scale in _SCALES.items()
            if display.pixels_per_point(ui.surface.size, scale) < scale * display.density
        }
        self._one_of(ui, column, "Scale", "scale", _SCALES, cramped)
        self._one_of(ui, column, "Animation", "speed", _SPEEDS, {})
        self._one_of(ui, column, "Distances on a table", "inches", {"Centimetres": False, "Inches": True}, {})
        for label, name, tip in _SWITCHES:
            on = getattr(self._settings, name)
            widgets.switch(ui, column.cut_top(widgets.ROW), label, on, partial(self._set, name, not on), tip)

    def _one_of(
        self,
        ui: Ui,
        column: Rect,
        title: str,
        name: str,
        values: Mapping[str, float],
        why_not: Mapping[str, str],
    ) -> None:
        now = getattr(self._settings, name)
        choices = [
            Choice(
                label, partial(self._set, name, value), chosen=value == now, why_not=why_not.get(label, "")
            )
            for label, value in values.items()
        ]
        widgets.group(ui, column, Group(title, choices, len(choices)))

    def _set(self, name: str, value: object) -> None:
        self._settings.change(**{name: value})
