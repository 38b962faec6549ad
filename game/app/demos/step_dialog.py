"""The dialog that adds a step to a recording: its caption, its refusals, and its goal if it is a puzzle."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial

from game.core.state import Piece
from game.session.demo.claims import Claim
from game.session.demo.recording import RecordedRefusal
from game.ui import widgets
from game.ui.dialog import Dialog
from game.ui.frame import Ui
from game.ui.rect import Rect
from game.ui.text_field import TextField
from game.view import palette
from game.view.panel import Choice


@dataclass(frozen=True)
class StepChoices:
    caption: str = ""
    reach: str | None = None
    refusals: tuple[RecordedRefusal, ...] = ()
    goal: tuple[Claim, ...] = ()


class StepDialog(Dialog):
    width = 640
    dismissible = False

    def __init__(
        self,
        number: int,
        mover: Piece | None,
        refusals: Sequence[RecordedRefusal],
        goals: Mapping[Claim, str],
        answer: Callable[[StepChoices], object],
    ) -> None:
        """`goals` are those that a puzzle could set, each with its wording."""
        super().__init__(f"Step {number}")
        self._field, self._answer = TextField(prompt="Caption"), answer
        self._mover, self._refusals, self._goals = mover, refusals, goals
        self._on: set[object] = {*range(len(refusals)), *goals}
        """The switches that are on: "reach", "puzzle", a refusal's index, or a goal."""

    def body(self, ui: Ui, column: Rect) -> None:
        note = "It shows what was played and drawn since the last step, from where the camera is now."
        ui.paragraph(column, note, colour=palette.MUTED)
        column.cut_top(8)
        self._field.draw(ui, column.cut_top(34, 8))
        for index, refused in enumerate(self._refusals):
            self._switch(ui, column, index, f"Show the refusal: {refused.refusal.text}", refused.action)
        if self._goals:
            self._switch(ui, column, "puzzle", "Make it a puzzle", "The viewer must get the same result.")
        if "puzzle" in self._on:
            for claim, words in self._goals.items():
                self._switch(ui, column, claim, f"Goal: {words}")
        elif self._mover:
            self._switch(ui, column, "reach", f"Light where {self._mover.name} can go")
        if not self._goals:
            column.cut_top(6)
            ui.paragraph(
                column, "To record a puzzle, first play its solution, in one turn.", 13, palette.MUTED
            )

    def _switch(self, ui: Ui, column: Rect, key: object, label: str, tip: str = "") -> None:
        flip = partial(self._on.symmetric_difference_update, {key})
        widgets.switch(ui, column.cut_top(30), label, key in self._on, flip, tip)

    def _choices(self) -> StepChoices:
        return StepChoices(
            self._field.text,
            self._mover.id if self._mover and "reach" in self._on else None,
            tuple(refused for index, refused in enumerate(self._refusals) if index in self._on),
            tuple(claim for claim in self._goals if claim in self._on and "puzzle" in self._on),
        )

    def buttons(self) -> Sequence[Choice]:
        ready = "puzzle" not in self._on or bool(self._choices().goal)
        return [
            Choice("Cancel", self.close),
            Choice("Add", self._add, key="enter", primary=True, enabled=ready),
        ]

    def _add(self) -> None:
        # The dialog stays open if the caption is refused, so that what was typed is not lost.
        self._answer(self._choices())
        self.close()
