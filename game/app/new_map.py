"""Starts a map from a starter kit, as `hexside new` does, and opens it in the previewer."""

from functools import partial
from pathlib import Path

from game.app.application import App
from game.content import kits
from game.ui.dialog import Menu
from game.view.panel import Choice

_KITS = {
    "hex": ("Flat hexes", "A board whose hexes have a side at the top", "hex"),
    "pointy": ("Pointy hexes", "A board whose hexes have a corner at the top", "hex"),
    "square": ("Squares", "A board with eight facings", "fit"),
    "table": ("Table", "No grid; distances are in centimetres or inches", "ruler"),
}
"""The label, description and icon of each kit."""


def new_map_button(app: App) -> Choice:
    choices = [
        Choice(label, partial(_ask_for_folder, app, kind), detail=detail, icon=icon)
        for kind, (label, detail, icon) in _KITS.items()
    ]
    tip = "A small map of your own, to paint here or in Tiled."
    return Choice(
        "Map from a kit…", lambda: app.show(Menu("Map from a kit", choices, width=420)), tip, icon="brush"
    )


def _ask_for_folder(app: App, kind: str) -> None:
    app.choose_file("Name a new folder for the map", (), partial(_write_and_open, app, kind), "my-map")


def _write_and_open(app: App, kind: str, folder: Path) -> None:
    kits.write_kit(kind, folder)
    app.navigator.open_file(folder / kits.MAP)
    app.notify(f"Paint it here, or open {kits.PROJECT} in Tiled")
