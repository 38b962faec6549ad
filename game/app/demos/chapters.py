"""The bundled demos: a tab for each rule set, with its first lesson, its chapters and its puzzles."""

from collections.abc import Sequence
from functools import partial

from game.app import rulebook
from game.app.application import App, Scene
from game.app.demos.progress import DemoProgress
from game.app.thumbnails import PictureSource, Thumbnails, rounded
from game.content.catalogue import bundled_scenarios
from game.core.bundled import MAPS
from game.core.phrases import title
from game.render.demo_map import demo_picture
from game.rulesets import REGISTRY
from game.session.demo.catalogue import Chapter, chapters
from game.session.demo.reading import load_demo
from game.session.jobs import Job
from game.ui import widgets
from game.ui.frame import SMALL, Ui
from game.ui.hit_area import HitArea
from game.ui.rect import Rect
from game.ui.scroll import Scroll
from game.view import palette
from game.view.panel import Choice
from game.view.tool import Tip

_FIRST_LESSON, _CARD, _GAP = 160, 186, 10
_PICTURES = PictureSource(
    lambda path: demo_picture(load_demo(path), (560, 290)),
    # To learn which map a demo uses would take as long as drawing it.
    lambda _: [*MAPS.glob("*.tmx"), *bundled_scenarios().values()],
)


class ChaptersScene(Scene):
    title = "Learn the rules"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._reading = Job(chapters)
        self._rules = next(iter(REGISTRY))
        self._scroll = Scroll()
        self._thumbnails: dict[str, Thumbnails] = {}
        self._progress = DemoProgress(app.settings)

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
        if not self._reading.wait_briefly():
            ui.request_frame(0.03)
            return
        found = self._reading.result()
        names = [name for name in REGISTRY if any(chapter.rules == name for chapter in found)]
        tabs = [
            Choice(title(name), partial(self._select_tab, name), chosen=name == self._rules) for name in names
        ]
        widgets.row(ui, head, tabs, gap=6)
        own = [chapter for chapter in found if chapter.rules == self._rules]
        if self._rules not in self._thumbnails:
            self._thumbnails[self._rules] = Thumbnails([chapter.path for chapter in own], _PICTURES)
        ui.request_frame(0.05 if self._thumbnails[self._rules].advance() else None)
        with self._scroll.view(ui, room) as column:
            for chapter in own:
                if chapter.kind == "first lesson":
                    self._first_lesson(ui, column.cut_top(_FIRST_LESSON, 12), chapter)
            self._section(ui, column, "Chapters", [chapter for chapter in own if chapter.kind == "chapter"])
            self._section(ui, column, "Puzzles", [chapter for chapter in own if chapter.kind == "puzzle"])

    def _select_tab(self, rules: str) -> None:
        self._rules, self._scroll = rules, Scroll()

    def _first_lesson(self, ui: Ui, rect: Rect, chapter: Chapter) -> None:
        done, total = self._progress.count(chapter), len(chapter.taught)
        start = partial(self.app.navigator.demo, str(chapter.path), self._progress.next_step(chapter))
        pointed = self._plate(ui, rect, HitArea(rect.inset(0), chapter.title, start))
        room = rect.inset(6)
        self._picture(ui, room.cut_left(1.9 * room.height, 18), chapter)
        room = room.inset(0, 8)
        room.cut_right(14)
        widgets.heading(ui, room, "Start here · about ten minutes")
        ui.text(room.cut_top(28, 2), chapter.title, 21, palette.ACCENT if pointed else palette.TEXT, True)
        foot = room.cut_bottom(34, 4)
        ui.paragraph(room, chapter.description, 14, palette.MUTED, most=2)
        label = "Play it again" if done == total else "Carry on" if done else "Start"
        widgets.row(ui, foot, [Choice(label, start, icon="play", primary=done < total)], gap=16)
        if 0 < done < total:
            widgets.progress(ui, foot.cut_left(200, 12).middle(200, 6), done / total)

    def _section(self, ui: Ui, column: Rect, heading: str, listed: Sequence[Chapter]) -> None:
        if not listed:
            return
        finished = sum(self._progress.count(chapter) == len(chapter.taught) for chapter in listed)
        widgets.heading(ui, column, f"{heading} · {finished} of {len(listed)} done" if finished else heading)
        cells = column.cut_grid(len(listed), 5 if column.width > 1200 else 4, _CARD, _GAP)
        for number, (cell, chapter) in enumerate(zip(cells, listed, strict=True), 1):
            self._card(ui, cell, chapter, number)
        column.cut_top(6)

    def _card(self, ui: Ui, rect: Rect, chapter: Chapter, number: int) -> None:
        watch = partial(self.app.navigator.demo, str(chapter.path))
        cut_short = len(ui.lines(chapter.description, rect.width - 24, SMALL)) > 2
        tip = Tip(chapter.title, (chapter.description,)) if cut_short else None
        pointed = self._plate(ui, rect, HitArea(rect.inset(0), chapter.title, watch, tip))
        room = rect.inset(6)
        words = room.cut_bottom(60, 4).inset(6, 0)
        self._picture(ui, room, chapter)
        badge = Rect(room.x + 6, room.y + 6, 26, 26)
        ui.box(badge, palette.INK, 13, 0.85)
        if chapter.kind == "puzzle":
            ui.icon("bulb", badge.centre, palette.COOL, 16)
        else:
            ui.text(badge, str(number), 13, palette.ACCENT, True, "centre")
        ui.text(words.cut_top(23, 1), chapter.title, 15, palette.ACCENT if pointed else palette.TEXT, True)
        ui.paragraph(words, chapter.description, SMALL, palette.MUTED, most=2)

    def _plate(self, ui: Ui, rect: Rect, area: HitArea) -> bool:
        """Draws a card's plate, and returns whether it is pointed at."""
        pointed = ui.add(area)
        edge = palette.ACCENT if pointed else palette.RAISED
        ui.box(rect, palette.RAISED if pointed else palette.PANEL, 12, edge=edge)
        return pointed

    def _picture(self, ui: Ui, frame: Rect, chapter: Chapter) -> None:
        """Draws a demo's picture, with a tick or a count of steps in its corner once it has been begun."""
        if not ui.shows(frame) or min(ui.pixels(frame).size) < 1:
            return
        if picture := self._thumbnails[chapter.rules].ready.get(chapter.path):
            ui.image(rounded(picture, ui.pixels(frame).size, ui.px(8)), frame.centre)
        else:
            ui.box(frame, palette.RAISED, 8)
        done, total = self._progress.count(chapter), len(chapter.taught)
        if not done:
            return
        words = "Done" if done == total else f"{done} of {total}"
        width = ui.width(words, 12, True) + (38 if done == total else 18)
        tag = Rect(frame.right - width - 6, frame.y + 6, width, 24)
        ui.box(tag, palette.GOOD if done == total else palette.INK, 12, 0.92)
        room = tag.inset(8, 0)
        if done == total:
            ui.icon("check", room.cut_left(16, 4).centre, palette.INK, 15)
        ui.text(room, words, 12, palette.INK if done == total else palette.TEXT, True)
