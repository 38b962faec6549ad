"""Recording a demo from play: a bar over the map, a caption for each step, and the file at the end."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.app.demos.exporting import export_gif
from game.app.demos.step_dialog import StepChoices, StepDialog
from game.app.playfield import Playfield
from game.app.saving import file_name
from game.content.file_io import make_folder
from game.core.events import Refusal
from game.core.phrases import counted
from game.geometry.plane import Point
from game.session.demo.facts import Facts
from game.session.demo.reading import load_demo
from game.session.demo.recording import Recording
from game.session.folders import data_folder
from game.session.requests import Draw
from game.ui import widgets
from game.ui.dialog import Message, confirm
from game.ui.frame import Ui
from game.ui.rect import Rect
from game.view import palette
from game.view.controls import AnyControls
from game.view.demo.attempt import goal_text
from game.view.demo.refusals import refused_actions
from game.view.panel import Choice


class Recorder:
    """Records a game as a demo. A step holds what was played and drawn since the last, and the camera."""

    def __init__(
        self,
        field: Playfield,
        controls: AnyControls,
        recording: Recording,
        draw_arrows: Callable[[], object],
        stop: Callable[[], object],
    ) -> None:
        self._app, self._field, self._client = field.app, field, field.client
        self._draw_arrows, self._stop = draw_arrows, stop
        self._controls, self._recording = controls, recording
        self._noted: Refusal | None = self._client.refusal
        self._own_marks = list(self._client.view.marks)
        """The marks from before the recording, which stay on the map after each step."""

    def draw(self, ui: Ui, room: Rect) -> None:
        self._note_refusal()
        recording = self._recording
        count, pending, refused = len(recording.steps), recording.pending, len(recording.refusals)
        status = counted(count, "step")
        if pending:
            status += f", {pending} played since"
        if refused:
            status += f", {refused} refused"
        choices = [
            Choice(
                "Add a step…",
                self._ask_for_caption,
                "Caption what was played and drawn.",
                "f2",
                "plus",
                primary=True,
            ),
            Choice("", self._draw_arrows, "Draw arrows and marks for this step", icon="pen"),
            Choice("", recording.drop_step, "Take back the last step", icon="erase", enabled=count > 0),
            Choice(
                "Finish…",
                self._finish,
                "Save the demo.",
                icon="check",
                enabled=bool(count or pending or refused),
            ),
            Choice("", self._ask_to_discard if count else self._stop, "Stop without saving", icon="trash"),
        ]
        words = ui.width(status, 13) + 8
        bar = Rect(room.x, room.y + 48, widgets.row_width(ui, choices) + words + 44, widgets.ROW + 10)
        widgets.floating(ui, bar, palette.DANGER)
        inner = bar.inset(5)
        ui.icon("record", inner.cut_left(28, 2).centre, palette.DANGER)
        ui.text(inner.cut_left(words, 4), status, 13)
        widgets.row(ui, inner, choices, "flat")

    def _note_refusal(self) -> None:
        refusal = self._client.refusal
        if refusal and refusal is not self._noted:
            self._recording.note_refusal(refused_actions(self._controls, refusal))
        self._noted = refusal

    def _ask_for_caption(self) -> None:
        view, recording = self._client.view, self._recording
        mover = next((view.state.unit(unit_id) for unit_id in view.to_act), None)
        start = Facts(view.rules, recording.puzzle_start, recording.puzzle_start)
        goals = {claim: goal_text(claim, start) for claim in recording.goals()}

        def add(choices: StepChoices) -> None:
            self._add(choices)
            with self._app.reporting_errors():
                self._save_draft()

        self._app.show(StepDialog(len(recording.steps) + 1, mover, recording.refusals, goals, add))

    def _add(self, choices: StepChoices) -> None:
        marks = self._client.view.marks
        self._recording.add_step(
            choices.caption.strip(),
            marks,
            self._camera(),
            choices.reach,
            refusals=choices.refusals,
            goal=choices.goal,
        )
        self._client.refuse(None)
        self._client.draw(Draw(erase=tuple(mark for mark in marks if mark not in self._own_marks)))

    def _save_draft(self) -> None:
        """Writes the recording so far, so that leaving the game or a power cut loses no step."""
        draft = data_folder() / "recordings" / "last-recording.yaml"
        make_folder(draft.parent)
        self._recording.write(draft)
        self._app.settings.remember(draft)

    def _camera(self) -> tuple[Point, Point]:
        map_view, ground = self._field.map_view, self._client.view.scenario.ground
        seen, whole = map_view.camera.visible(map_view.viewport), map_view.extent
        box = seen.within(whole)
        # A demo's camera leaves a margin of its own round these corners.
        box = box.grown(-0.06 * min(box.width, box.height))
        first, second = (tuple(map(round, ground.locate(corner))) for corner in (box[:2], box[2:]))
        return (first[0], first[1]), (second[0], second[1])

    def _finish(self) -> None:
        self._app.choose_file(
            "Save the demo", (".yaml", ".yml"), self._write, f"{file_name(self._client.view.scenario)}-demo"
        )

    def _write(self, path: Path) -> None:
        app = self._app
        if self._recording.pending or self._recording.refusals:
            self._add(StepChoices(refusals=tuple(self._recording.refusals)))
        self._recording.write(path)
        demo = load_demo(path)
        app.settings.remember(path)
        self._stop()
        choices = [
            Choice("Close", lambda: None),
            Choice("Export a GIF…", partial(export_gif, app, demo), icon="export"),
            Choice(
                "Watch it", partial(app.navigator.demo, str(path)), key="enter", icon="play", primary=True
            ),
        ]
        app.show(Message("The demo is saved", [str(path), "It is plain YAML, to edit as you like."], choices))

    def _ask_to_discard(self) -> None:
        self._app.show(confirm("Stop recording", "Stop without saving the demo?", "Stop", self._stop))
