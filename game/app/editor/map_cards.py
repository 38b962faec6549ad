"""What the scenes that ask for a map have in common."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path

from game.app.application import App
from game.app.cards import PictureCard
from game.app.navigation import MAP_SUFFIXES
from game.content.importing.source import IMPORTABLE_SUFFIXES
from game.content.scenario import load_scenario
from game.content.templates import Template, map_name
from game.core.bundled import MAPS
from game.core.problems import BadFile
from game.session.collection import own_scenarios
from game.ui import widgets
from game.ui.frame import Ui
from game.ui.rect import Rect
from game.view import palette
from game.view.panel import Choice

MapChosen = Callable[[Path, tuple[int, ...]], object]
"""Is called with a map, and the ids of its doors that start open."""


def page(app: App, ui: Ui, heading: str, words: str) -> Rect:
    """Draws a page's background, heading and Back button, and returns the room under them."""
    ui.fill(ui.screen, palette.INK)
    room = ui.screen.inset(24, 18)
    room = room.middle(min(room.width, 1400), room.height)
    header = room.cut_top(34, 12)
    widgets.button(ui, header.cut_left(84, 16), Choice("Back", app.back, key="escape", icon="left"))
    ui.text(header.cut_left(ui.width(heading, 20, True), 16), heading, 20, bold=True)
    ui.text(header, words, colour=palette.MUTED)
    return room


def tabs(ui: Ui, room: Rect, choices: Sequence[Choice]) -> None:
    widgets.row(ui, room.cut_top(36, 14), choices, gap=6)


def map_cards(app: App, template: Template, choose: MapChosen) -> list[PictureCard]:
    """A card for each map that suits the rules, and two that lead to a map of the user's own."""

    def imported(scenario_path: Path) -> None:
        scenario = load_scenario(scenario_path)
        choose(scenario.map.path, tuple(scenario.setup.obstacles_off))

    def import_picture(path: Path) -> None:
        app.navigator.import_map(path, imported)

    browse = partial(app.choose_file, "Choose a Tiled map", MAP_SUFFIXES, lambda path: choose(path, ()))
    picture = partial(app.choose_file, "Map from a picture", IMPORTABLE_SUFFIXES, import_picture)
    own = [
        PictureCard(map_name(path), partial(choose, path, ()), path, tag="Yours")
        for path in _own_maps(app, template)
    ]
    return [
        PictureCard("From a picture…", picture, icon="hex"),
        PictureCard("A Tiled map…", browse, icon="folder"),
        *own,
        *(PictureCard(map_name(path), partial(choose, path, ()), path) for path in template.bundled_maps()),
    ]


def _own_maps(app: App, template: Template) -> list[Path]:
    """The user's maps that were opened lately or that their scenarios use, if they suit the rules."""
    used = [card.map for card in own_scenarios(app.settings.recent).values()]
    fitting = []
    for path in dict.fromkeys(path.resolve() for path in (*map(Path, app.settings.recent), *used)):
        with suppress(BadFile):
            if path.suffix.casefold() in MAP_SUFFIXES and path.parent != MAPS and template.fits(path):
                fitting.append(path)
    return fitting
