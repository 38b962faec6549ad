"""The Analyse tab: the choice of analysis, its legend, and the list of units."""

from collections.abc import Callable, Sequence
from functools import partial

from game.app.application import App
from game.core.phrases import title
from game.geometry.plane import Point
from game.render.legend import line_swatch, swatch
from game.ui import widgets
from game.ui.dialog import Dialog, Menu
from game.ui.frame import SMALL, Ui
from game.ui.hit_area import HitArea
from game.ui.rect import Rect
from game.view import palette
from game.view.panel import Choice, Group
from game.view.preview.analysis import UNIT_TOPICS
from game.view.preview.preview_state import PreviewState

_LINE = 24


def analysis_tab(
    ui: Ui, column: Rect, app: App, preview: PreviewState, go_to: Callable[[Point], object]
) -> None:
    placement, trial_units = preview.placement, preview.trial_units
    topics = [
        Choice(name, partial(placement.use, topic), meaning, str(key), chosen=topic == placement.topic)
        for key, (topic, (name, meaning)) in enumerate(preview.analysis.topics.items(), 1)
    ]
    widgets.group(ui, column, Group("", topics, 4))
    if (modes := preview.modes) and (
        placement.destination or placement.topic in ("turns", "first", "cut_off")
    ):
        choices = [
            Choice(title(one), partial(setattr, placement, "mode", one), chosen=one == preview.mode)
            for one in modes
        ]
        widgets.group(ui, column, Group("Speed" if preview.on_board else "Mode", choices, 3))
    _summary_and_legend(ui, column, preview)
    choices = [
        Choice("Add unit", partial(_pick_type, app, preview), "Drop a test unit anywhere.", "a", "plus"),
        Choice(
            "Rules",
            lambda: app.show(_RulesDialog(preview)),
            "Try the map under other options.",
            icon="settings",
        ),
    ]
    widgets.group(ui, column, Group("", choices, 2))
    _units(ui, column, preview, go_to)
    if trial_units.edited:
        undo = Choice(
            "Back to the file",
            trial_units.reset,
            "Take back every test unit, move and option.",
            icon="restart",
        )
        widgets.button(ui, column.cut_top(28), undo, "flat")


def _summary_and_legend(ui: Ui, column: Rect, preview: PreviewState) -> None:
    found, placement = preview.analysis_runner.result, preview.placement
    looks_from_goal = placement.topic == "sight" and placement.goal
    if placement.topic in UNIT_TOPICS and not (placement.selected_unit or looks_from_goal):
        words = "Select or add a unit."
    elif not found.summary and preview.analysis_runner.working and placement.topic != "plain":
        words = "Working…"
    else:
        words = found.summary
    if words:
        ui.paragraph(column, words, SMALL, palette.MUTED)
        column.cut_top(4)
    widest = max((ui.width(key.label, 13) + 30 for key in found.legend), default=0)
    across = max(min(int(column.width // max(widest, 1)), 3), 1)
    for start in range(0, len(found.legend), across):
        keys = found.legend[start : start + across]
        height = 22 if across > 1 else ui.height(keys[0].label, column.width - 24, 13) + 4
        for cell, key in zip(column.cut_top(height).columns(across, 0), keys, strict=False):
            square = cell.cut_left(16, 8).cut_top(18)
            if key.shade:
                ui.image(swatch(key.shade, ui.px(16)), square.centre)
            elif key.line:
                ui.image(line_swatch(key.line, key.off, ui.px(16)), square.centre)
            ui.paragraph(cell, key.label, 13)
    column.cut_top(6)


def _units(ui: Ui, column: Rect, preview: PreviewState, go_to: Callable[[Point], object]) -> None:
    """Lists the units. With a goal, those that arrive soonest come first."""
    placement, presenter, units = (
        preview.placement,
        preview.trial_units.presenter,
        {unit.id: unit for unit in preview.trial_units.state.units},
    )
    arrivals = {
        one.unit: one.words
        for one in preview.analysis_runner.result.arrivals
        if placement.destination and one.unit in units
    }
    if preview.analysis_runner.working:
        ui.text(Rect(column.x, column.y, column.width, 20), "Working…", 11, palette.ACCENT, align="right")
    destination = placement.destination
    goal = presenter.place(presenter.ground.pixel(destination)).replace(",", ", ") if destination else ""
    widgets.heading(ui, column, f"Turns to {goal}" if goal else "Units")

    def choose(unit_id: str) -> None:
        placement.select(unit_id)
        go_to(presenter.ground.pixel(units[unit_id].at))

    for unit_id in dict.fromkeys([*arrivals, *units]):
        unit, row = units[unit_id], column.cut_top(_LINE)
        if not ui.shows(row):
            continue
        pointed, selected = (
            ui.add(HitArea(row.inset(0), unit.name, partial(choose, unit_id))),
            unit is placement.selected_unit,
        )
        if pointed or selected:
            ui.box(row, palette.HOVER if pointed else palette.RAISED)
        row = row.inset(6, 0)
        ui.box(row.cut_left(10, 7).middle(10, 10), presenter.side_colour(unit.side), 5)
        if words := arrivals.get(unit_id):
            ui.text(row.cut_right(ui.width(words, 13), 6), words, 13)
        ui.text(
            row.cut_left(min(ui.width(unit.name, 13), row.width), 6),
            unit.name,
            13,
            palette.ACCENT if selected else palette.TEXT,
        )
        if row.width > 30:
            ui.text(row, presenter.side_name(unit.side), SMALL, palette.FAINT)
    column.cut_top(6)


def _pick_type(app: App, preview: PreviewState) -> None:
    def pick_side(kind: str) -> None:
        sides = [
            Choice(
                preview.trial_units.presenter.side_name(side),
                partial(setattr, preview.placement, "adding", (kind, side)),
            )
            for side in preview.trial_units.sides
        ]
        app.show(Menu(f"Which side is the {title(kind).lower()} on?", sides, width=440))

    types = preview.scenario.setup.types
    choices = [
        Choice(title(name), partial(pick_side, name), kind.description) for name, kind in types.items()
    ]
    app.show(Menu("Add a test unit", choices, 2, 480))


class _RulesDialog(Dialog):
    """The dialog for trying the map in another phase, or with other options or obstacles."""

    def __init__(self, preview: PreviewState) -> None:
        super().__init__("Rules to try")
        self._trial_units, self._done = preview.trial_units, preview.placement.done

    def body(self, ui: Ui, column: Rect) -> None:
        trial_units = self._trial_units
        phases, switches = (
            trial_units.presenter.phases(trial_units.state),
            trial_units.presenter.switches(trial_units.state),
        )
        flips = {
            one.action: partial(lambda switch: self._done(trial_units.flip(switch)), one)
            for one in (*phases, *switches)
        }
        if phases:
            choices = [Choice(one.label, flips[one.action], one.tip, chosen=one.on) for one in phases]
            widgets.group(ui, column, Group("Phase", choices, len(choices)))
        if switches or not phases:
            widgets.heading(
                ui,
                column,
                trial_units.presenter.switches_title if switches else "Nothing to switch on this map",
            )
        for one in switches:
            if ui.shows(row := column.cut_top(28)):
                widgets.switch(ui, row, one.label, one.on, flips[one.action], one.tip)

    def buttons(self) -> Sequence[Choice]:
        return [Choice("Done", self.close, key="enter", primary=True)]
