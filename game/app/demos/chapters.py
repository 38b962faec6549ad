"""The bundled demos: a tab for each rule set, with its chapters and then its puzzles."""

from collections.abc import Sequence
from functools import partial

from game.app import rulebook
from game.app.application import App, Scene
from game.rulesets import REGISTRY
from game.session.demo.catalogue import Chapter, chapters
from game.session.jobs import Job
from game.ui import widgets
from game.ui.frame import SMALL, Ui
from game.ui.hit_area import HitArea
from game.ui.rect import Rect
from game.ui.scroll import Scroll
from game.view import palette
from game.view.panel import Choice
from game.view.presenter import title
from game.view.tool import Tip

_CARD, _GAP = 78, 10


class ChaptersScene(Scene):
    title = "Learn the rules"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._reading = Job(chapters)
        self._rules = next(iter(REGISTRY))
        self._scroll = Scroll()

    def draw(self, ui: Ui) -> None:
        screen, app = ui.screen, self.app
        ui.fill(screen, palette.INK)
        room = screen.middle(min(screen.width - 48, 1240), screen.height - 32)
        head = room.cut_top(38, 14)
        widgets.row(ui, head, [Choice("Back", app.back, key="escape", icon="left")], gap=16)
        ui.text(head.cut_left(ui.width(self.title, 22, True), 24), self.title, 22, bold=True)
        choose = partial(app.choose_file, "Open a demo", (".yaml", ".yml"), app.navigator.open_file)
        others = [
            Choice("All rules", partial(rulebook.show_contents, app), icon="book"),
            Choice(
                "Open a demo…", choose, "To make one, choose Record a demo in a game's menu.", icon="folder"
            ),
        ]
        widgets.row(ui, head.cut_right(widgets.row_width(ui, others)), others, "flat")
        if not self._reading.wait(0.012):
            ui.request_frame(0.03)
            return
        found = self._reading.result()
        names = dict.fromkeys(chapter.rules for chapter in found)
        tabs = [
            Choice(title(name), partial(self._select_tab, name), chosen=name == self._rules) for name in names
        ]
        widgets.row(ui, head, tabs, gap=6)
        own = [chapter for chapter in found if chapter.rules == self._rules]
        with self._scroll.view(ui, room) as column:
            self._section(ui, column, "Chapters", [chapter for chapter in own if not chapter.puzzle])
            self._section(ui, column, "Puzzles", [chapter for chapter in own if chapter.puzzle])

    def _select_tab(self, rules: str) -> None:
        self._rules, self._scroll = rules, Scroll()

    def _section(self, ui: Ui, column: Rect, heading: str, listed: Sequence[Chapter]) -> None:
        widgets.heading(ui, column, heading)
        cells = column.cut_grid(len(listed), 4 if column.width > 1200 else 3, _CARD, _GAP)
        for number, (cell, chapter) in enumerate(zip(cells, listed, strict=True), 1):
            self._card(ui, cell, chapter, number)
        column.cut_top(6)

    def _card(self, ui: Ui, rect: Rect, chapter: Chapter, number: int) -> None:
        watch = partial(self.app.navigator.demo, str(chapter.path))
        cut_short = len(ui.lines(chapter.description, rect.width - 74, SMALL)) > 2
        tip = Tip(chapter.title, (chapter.description,)) if cut_short else None
        pointed = ui.add(HitArea(rect.inset(0), chapter.title, watch, tip))
        edge = palette.ACCENT if pointed else palette.RAISED
        ui.box(rect, palette.RAISED if pointed else palette.PANEL, 12, edge=edge)
        room = rect.inset(12, 9)
        badge = room.cut_left(38, 12).middle(38, 38)
        colour = palette.COOL if chapter.puzzle else palette.ACCENT
        ui.box(badge, colour, 19, 0.14, colour)
        if chapter.puzzle:
            ui.icon("bulb", badge.centre, colour, 20)
        else:
            ui.text(badge, str(number), 16, colour, True, "centre")
        ui.text(room.cut_top(24, 1), chapter.title, 16, palette.ACCENT if pointed else palette.TEXT, True)
        ui.paragraph(room, chapter.description, SMALL, palette.MUTED, most=2)
