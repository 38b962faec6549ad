"""What is wrong with the files, in a list that floats over the map."""

from collections.abc import Callable, Sequence
from functools import partial

from game.content.yaml_writer import yaml_text
from game.core.problems import Problem, Remedy
from game.geometry.plane import Point
from game.ui import widgets
from game.ui.frame import SMALL, Ui
from game.ui.hit_area import HitArea
from game.ui.rect import Rect
from game.ui.scroll import Scroll
from game.view import palette
from game.view.overlay import Item, Tag
from game.view.panel import Choice
from game.view.tool import Tip

_WIDTH, _MOST = 400, 100
_STYLES = {"error": ("barred", palette.DANGER), "warning": ("warning", palette.ACCENT)}


class ProblemList:
    def __init__(self, apply: Callable[[Remedy], object]) -> None:
        self._apply = apply
        self._scroll = Scroll()
        self._hidden: set[Problem] = set()
        """The problems that the user has hidden. The list stays shut until there is a new one."""
        self._chosen: Problem | None = None

    def _is_open(self, problems: Sequence[Problem]) -> bool:
        return not self._hidden.issuperset(problems)

    def _toggle(self, problems: Sequence[Problem]) -> None:
        self._hidden = set(problems) if self._is_open(problems) else set()

    def buttons(self, problems: Sequence[Problem]) -> list[Choice]:
        if not problems:
            return []
        toggle, icon = partial(self._toggle, problems), _STYLES[problems[0].severity][0]
        return [
            Choice(
                str(len(problems)),
                toggle,
                "Show or hide the problems",
                "p",
                icon,
                chosen=self._is_open(problems),
            )
        ]

    def marks(self, problems: Sequence[Problem]) -> list[Item]:
        return [
            Tag(
                problem.spot,
                "Here" if problem == self._chosen else "",
                *_STYLES[problem.severity],
                solid=True,
            )
            for problem in (problems[:_MOST] if self._is_open(problems) else ())
            if problem.spot
        ]

    def draw(
        self, ui: Ui, room: Rect, problems: Sequence[Problem], stale: bool, go_to: Callable[[Point], object]
    ) -> None:
        """Draws the list. `stale` means that the last good map is shown in place of the broken one."""
        self._hidden.intersection_update(problems)
        if not self._is_open(problems):
            return
        broken = problems[0].severity == "error"
        rect = Rect(
            room.x, room.y, min(_WIDTH, room.width), min(self._scroll.content + 46, room.height * 0.4)
        )
        widgets.floating(ui, rect, palette.DANGER if broken else palette.EDGE)
        inner = rect.inset(12, 6)
        header = inner.cut_top(30, 2)
        widgets.button(
            ui,
            header.cut_right(28),
            Choice("", partial(self._toggle, problems), "Hide", icon="close"),
            "flat",
        )
        heading = "Showing the last good map" if stale else "This needs mending"
        ui.text(header, heading if broken else "Worth a look", bold=True)
        with self._scroll.view(ui, inner) as column:
            for problem in problems[:_MOST]:
                self._row(ui, column, problem, go_to)

    def _row(self, ui: Ui, column: Rect, problem: Problem, go_to: Callable[[Point], object]) -> None:
        def choose() -> None:
            self._chosen = problem
            if problem.spot:
                go_to(problem.spot)

        place, words = problem.place, problem.text[:600]
        footer = 34 if problem.remedy else 17
        row = column.cut_top(ui.height(words, column.width - 34, 13) + footer + 8, 2)
        tip = Tip("Click to go there" if problem.spot else "In the file", (str(place),))
        if (
            ui.add(HitArea(row.inset(0), problem.text, choose, tip)) and problem.spot
        ) or problem == self._chosen:
            ui.box(row, palette.RAISED)
        room = row.inset(4)
        icon, colour = _STYLES[problem.severity]
        ui.icon(icon, room.cut_left(18, 8).cut_top(18).centre, colour, 16)
        ui.paragraph(room, words, 13)
        line = room.cut_top(footer)
        if remedy := problem.remedy:
            choice = Choice(remedy.label, partial(self._apply, remedy), _describe(remedy), primary=True)
            width = min(widgets.button_width(ui, choice), line.width * 0.7)
            widgets.button(ui, line.cut_right(width, 8).inset(0, 3), choice)
        ui.text(
            line,
            f"{place.path.name}, line {place.line}" if place.line else place.path.name,
            SMALL,
            palette.MUTED,
        )


def _describe(remedy: Remedy) -> str:
    """The lines that a remedy writes, for its button's tip."""
    lines = yaml_text(remedy.changes).strip()
    shown = lines if len(lines) <= 300 else f"{lines[:300]}…"
    return f"Adds this to the map's terrain file. The map is never written.\n{shown}"
