"""The previewer's tool for analysis: it places test units and the goal."""

from collections.abc import Callable
from functools import partial

from game.core.ground import Board
from game.core.phrases import title
from game.core.state import Piece
from game.geometry.plane import Point
from game.view import palette
from game.view.overlay import Area, Circle, Item, Tag
from game.view.panel import Choice
from game.view.preview.analysis import UNIT_TOPICS, Topic
from game.view.preview.trial_units import TrialUnits
from game.view.tool import Pointer, Tool


class PlacementTool(Tool):
    """A click selects a unit, or else sets the goal; a drag moves a unit."""

    def __init__(self, trial_units: TrialUnits, complain: Callable[[str], object]) -> None:
        self.trial_units, self._complain = trial_units, complain
        self.topic: Topic = "plain"
        self.mode: str | None = None
        self.goal: Point | None = None
        self.adding: tuple[str, str] | None = None
        """The type and side of the unit that the next click drops."""
        self._selected: str | None = None
        self._dragging = False

    @property
    def selected_unit(self) -> Piece | None:
        """The selected unit, if there still is one."""
        return next((unit for unit in self.trial_units.state.units if unit.id == self._selected), None)

    @property
    def destination(self) -> Point | None:
        """The goal, unless it is only a place to look from."""
        return None if self.topic == "sight" else self.goal

    def select(self, unit_id: str) -> None:
        self._selected, self.adding = unit_id, None
        self.goal = None if self.topic == "sight" else self.goal
        self.topic = "turns" if self.topic == "plain" else self.topic

    def use(self, topic: Topic) -> None:
        self.topic = topic
        if topic in UNIT_TOPICS and not self.selected_unit and self.trial_units.state.units:
            self.select(self.trial_units.state.units[0].id)

    def done(self, refusal: str | None) -> bool:
        if refusal:
            self._complain(refusal)
        return not refusal

    def click(self, pointer: Pointer) -> None:
        trial_units = self.trial_units
        if self.adding:
            unit_id = trial_units.fresh_id(self.adding[0])
            if self.done(trial_units.add(unit_id, *self.adding, pointer.at)):
                self.select(unit_id)
        elif found := trial_units.presenter.unit_at(trial_units.state, pointer.at):
            self.select(found)
        else:
            goal = trial_units.presenter.ground.locate(pointer.at)
            self.goal = (
                goal if goal != self.goal and trial_units.scenario.map.extent.holds(pointer.at) else None
            )

    def grab(self, pointer: Pointer) -> bool:
        if unit_id := self.trial_units.presenter.unit_at(self.trial_units.state, pointer.at):
            self.select(unit_id)
            self._dragging = True
        return self._dragging

    def drop(self, pointer: Pointer) -> None:
        if self._dragging and self.selected_unit:
            pixel = self.trial_units.presenter.held_at(self.selected_unit, pointer.at)
            self.done(self.trial_units.move(self.selected_unit.id, pixel))
        self._dragging = False

    def cancel(self) -> bool:
        if self._dragging or self.adding:
            self._dragging, self.adding = False, None
        elif self.goal:
            self.goal = None
        elif self.selected_unit:
            self._selected = None
        else:
            return False
        return True

    def overlay(self) -> list[Item]:
        presenter, pointer = self.trial_units.presenter, self.pointer
        items: list[Item] = []
        if self.goal:
            items.append(
                Tag(presenter.ground.pixel(self.goal), icon="pin", colour=palette.COOL, solid=True, size=16)
            )
        if pointer and self._dragging and self.selected_unit:
            items.append(presenter.dragged(self.trial_units.state, self.selected_unit, pointer.at))
        elif pointer and self.adding:
            items.append(
                Circle(
                    presenter.snap(pointer.at),
                    16 * pointer.point,
                    presenter.side_colour(self.adding[1]),
                    0.6,
                    3,
                )
            )
        return [*items, *_cursor(self.trial_units, pointer)]

    def halos(self) -> dict[str, str]:
        return {self.selected_unit.id: palette.COOL} if self.selected_unit else {}

    def hint(self) -> str:
        if self.adding:
            return f"Click where the {title(self.adding[0]).lower()} goes"
        if self.topic == "sight":
            return "Click a unit or any place to see what it sees"
        if not self.trial_units.state.units:
            return "Add a unit to see how the map plays"
        return (
            "Drag a unit, or click a goal"
            if self.selected_unit
            else "Click a unit, or click a goal for them all"
        )

    def bar(self) -> list[Choice]:
        trial_units, unit = self.trial_units, self.selected_unit
        if not unit or self.adding:
            return []
        rotations = [
            Choice("", lambda: self.done(trial_units.move(unit.id, None, -1)), "Turn left", "q", "turn_left"),
            Choice(
                "", lambda: self.done(trial_units.move(unit.id, None, 1)), "Turn right", "e", "turn_right"
            ),
        ]
        remove = Choice("", partial(trial_units.reset, unit.id), "Remove", "delete backspace", "trash")
        faces = trial_units.presenter.rotated_facing(unit, 0) is not None
        return [*(rotations if faces else ()), *([remove] if trial_units.is_test(unit.id) else ())]


def _cursor(trial_units: TrialUnits, pointer: Pointer | None) -> list[Item]:
    board = trial_units.presenter.ground
    if not (pointer and isinstance(board, Board) and board.terrain_at(cell := board.locate(pointer.at))):
        return []
    return [Area((tuple(board.layout.corners(cell)),), palette.WHITE, 0.1)]
