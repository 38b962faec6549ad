"""The first scene: a card for each bundled scenario, and buttons that open the other scenes."""

from functools import cache, partial
from pathlib import Path

import pygame

from game.app.application import App, Scene
from game.app.gallery import Gallery
from game.app.help import help_button
from game.app.navigation import MAP_SUFFIXES, OPENABLE_SUFFIXES
from game.app.new_map import new_map_button
from game.app.settings_dialog import settings_button
from game.content.importing.source import IMPORTABLE_SUFFIXES
from game.core.bundled import MAPS, SPRITES
from game.core.phrases import title
from game.render.svg_shapes import blit_order
from game.session.autosave import Autosave, autosaves
from game.session.demo.catalogue import bundled_demos
from game.ui import widgets
from game.ui.dialog import Menu
from game.ui.frame import Ui
from game.ui.rect import Rect
from game.ui.scroll import Scroll
from game.view import palette
from game.view.panel import Choice, Group

_TAGLINE = "Where a piece can go, which way it can face, and why not elsewhere."
_ROOM_FOR_TAGLINE = 540


class MenuScene(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._gallery, self._side_scroll = Gallery(app), Scroll()
        self._autosaves: list[Autosave] = []

    def enter(self) -> None:
        self._autosaves = list(autosaves())
        self._gallery.refresh()

    def draw(self, ui: Ui) -> None:
        screen = ui.screen
        ui.fill(screen, palette.INK)
        side = screen.cut_left(270 if screen.width >= 1200 else 232)
        ui.fill(side, palette.PANEL)
        self._sidebar(ui, side.inset(16, 20))
        self._gallery.draw(ui, screen.inset(22, 18))

    def _sidebar(self, ui: Ui, room: Rect) -> None:
        app = self.app
        brand = room.cut_top(48, 6)
        ui.image(_logo(ui.px(46)), brand.cut_left(46, 10).centre)
        ui.text(brand, "Hexside", 28, bold=True)
        if room.height >= _ROOM_FOR_TAGLINE:
            ui.paragraph(room, _TAGLINE, 13, palette.MUTED)
            room.cut_top(12)
        widgets.button(ui, room.cut_top(52, 8), self._next_step())
        foot = room.cut_bottom(widgets.ROW, 8)
        widgets.button(ui, foot.cut_right(34, 2), Choice("", app.quit, "Quit", icon="quit"), "flat")
        widgets.button(ui, foot.cut_right(34, 2), help_button(app), "flat")
        widgets.button(ui, foot, settings_button(app), "row")
        with self._side_scroll.view(ui, room) as column:
            for group in filter(lambda group: group.choices, self._groups()):
                if group.title:
                    column.cut_top(10)
                    widgets.heading(ui, column, group.title)
                for choice in group.choices:
                    widgets.button(ui, column.cut_top(30, 1), choice, "row")

    def _next_step(self) -> Choice:
        """The highlighted button: the last game, or for a newcomer the first lesson."""
        if self._autosaves:
            detail = f"{self._autosaves[0].name or 'A game'}, round {self._autosaves[0].round}"
            return Choice(
                "Continue", self.app.navigator.continue_game, icon="play", detail=detail, primary=True
            )
        lesson = partial(self.app.navigator.demo, next(iter(bundled_demos())))
        return Choice("First lesson", lesson, icon="play", detail="New here? Ten minutes", primary=True)

    def _groups(self) -> list[Group]:
        app, navigator = self.app, self.app.navigator
        choose = partial(app.choose_file, "Open", OPENABLE_SUFFIXES, navigator.open_file)
        import_map = partial(app.choose_file, "Map from a picture", IMPORTABLE_SUFFIXES, navigator.import_map)
        play = [
            Choice("Learn the rules", navigator.demo, "Short demos and puzzles.", icon="book"),
            Choice(
                "Open a file…", choose, "A save, scenario, map or demo; or drop it here.", "ctrl+o", "folder"
            ),
        ]
        if len(self._autosaves) > 1:
            play.insert(0, Choice("Earlier games", self._pick_game, icon="restart"))
        together = [
            Choice("Join a game…", navigator.join, "Paste an invitation.", "ctrl+j", "people"),
            Choice("Host a game…", navigator.hosted_games, "A new one, or an earlier one.", icon="network"),
        ]
        make = [
            Choice("New scenario", self._new_scenario, "Your own map, units and story.", "ctrl+n", "plus"),
            Choice(
                "Map from a picture…", import_map, "A battle map, a photograph or a VTT file.", icon="hex"
            ),
            new_map_button(app),
            Choice("Preview a map", self._pick_map, "See how a Tiled map plays.", icon="map"),
        ]
        recent = [
            Choice(path.name, partial(navigator.open_file, path), str(path), icon="file")
            for path in map(Path, app.settings.recent)
        ]
        return [
            Group("", play),
            Group("Play together", together),
            Group("Make your own", make),
            Group("Recent", recent),
        ]

    def _new_scenario(self) -> None:
        self._gallery.show_own()
        self.app.navigator.new_scenario()

    def _pick_map(self) -> None:
        app = self.app
        own = partial(app.choose_file, "Preview a map", MAP_SUFFIXES, app.navigator.open_file)
        bundled = [
            Choice(title(path.stem), partial(app.navigator.preview, path), icon="map")
            for path in sorted(MAPS.glob("*.tmx"))
        ]
        app.show(Menu("Preview a map", [Choice("One of your own…", own, icon="folder"), *bundled]))

    def _pick_game(self) -> None:
        games = [
            Choice(
                autosave.name or "A game",
                partial(self.app.navigator.continue_game, autosave),
                value=f"{autosave.time:%d %b, %H:%M}",
                detail="Finished" if autosave.over else f"Round {autosave.round}",
            )
            for autosave in self._autosaves
        ]
        self.app.show(Menu("Earlier games", games, width=440))


@cache
def _logo(size: int) -> pygame.Surface:
    return blit_order(pygame.image.load_sized_svg(SPRITES / "icon.svg", (size, size)))
