"""A unit's conditions and the referee's private notes, as rows for a panel and as a dialog."""

from collections.abc import Callable
from functools import partial

from game.app.application import App
from game.core import limits
from game.core.phrases import counted, title
from game.core.referee import order
from game.core.schema import CONDITION_ICONS, USUAL_CONDITIONS, Condition
from game.core.state import Piece
from game.render.condition_icons import condition_disc
from game.ui import widgets
from game.ui.dialog import Dialog, Prompt
from game.ui.frame import SMALL, Ui
from game.ui.hit_area import HitArea
from game.ui.rect import Rect
from game.ui.text_field import TextField
from game.view import palette
from game.view.client import GameClient
from game.view.panel import Choice


def condition_rows(app: App, ui: Ui, column: Rect, client: GameClient, unit: Piece) -> None:
    """Draws a unit's conditions and notes, with a button that opens the dialog to add more."""
    dialog = partial(ConditionsDialog, app, client, unit.id)
    widgets.heading_with_plus(
        ui, column, "Conditions and notes", "Add a condition or a note", lambda: app.show(dialog())
    )
    _present_conditions(ui, column, client, unit)
    _unit_notes(app, ui, column, client, unit, headed=False)


class ConditionsDialog(Dialog):
    """One click gives a unit a usual condition, or takes it away. The arrows go on to other units."""

    width = 560

    def __init__(self, app: App, client: GameClient, unit_id: str) -> None:
        super().__init__("")
        self._app, self._client = app, client
        self._choose(client.state.unit(unit_id))

    def _choose(self, unit: Piece) -> None:
        self._unit_id, self.title = unit.id, f"{unit.name}: conditions and notes"

    def body(self, ui: Ui, column: Rect) -> None:
        app, client = self._app, self._client
        unit = next((unit for unit in client.state.units if unit.id == self._unit_id), None)
        if unit is None:
            self.close()
            return
        present = {condition.name.casefold() for condition in unit.conditions}
        *cells, own = column.cut_grid(len(USUAL_CONDITIONS) + 1, 4, widgets.ROW, 5)
        for cell, (name, icon) in zip(cells, USUAL_CONDITIONS.items(), strict=True):
            action = order("condition", unit.id, name, *(["off"] if name in present else []))
            widgets.button(
                ui, cell, Choice(title(name), partial(client.act, action), icon=icon, chosen=name in present)
            )
        widgets.button(
            ui, own, Choice("Your own…", lambda: app.show(_OwnCondition(client, unit.id)), icon="plus")
        )
        column.cut_top(4)
        _present_conditions(ui, column, client, unit)
        if client.refusal:
            ui.paragraph(column, client.refusal.text, 13, palette.DANGER)
        column.cut_top(4)
        _unit_notes(app, ui, column, client, unit)
        notes = client.state.referee_notes
        _notes(app, ui, column, client, "the game", notes, lambda text: order("notes", text))

    def buttons(self) -> list[Choice]:
        done = Choice("Done", self.close, key="enter", primary=True)
        units = [unit for unit in self._client.state.units if unit.in_play or unit.id == self._unit_id]
        index = next((index for index, unit in enumerate(units) if unit.id == self._unit_id), None)
        if index is None or len(units) == 1:
            return [done]
        before, after = units[index - 1], units[(index + 1) % len(units)]
        return [
            Choice("", partial(self._choose, before), f"Previous unit: {before.name}", "left", "left"),
            Choice("", partial(self._choose, after), f"Next unit: {after.name}", "right", "right"),
            done,
        ]


class _OwnCondition(Dialog):
    width = 520

    def __init__(self, client: GameClient, unit_id: str) -> None:
        super().__init__("Your own condition")
        self._client, self._unit_id = client, unit_id
        self._name, self._icon = TextField(prompt="Such as Limping"), "tag"

    def body(self, ui: Ui, column: Rect) -> None:
        self._name.draw(ui, column.cut_top(34, 10))
        for cell, icon in zip(
            column.cut_top(36).columns(len(CONDITION_ICONS), 1), CONDITION_ICONS, strict=True
        ):
            pointed = ui.add(HitArea(cell, f"Icon: {icon}", partial(setattr, self, "_icon", icon)))
            if pointed or icon == self._icon:
                ui.box(cell, palette.HOVER, edge=palette.ACCENT if icon == self._icon else None)
            ui.image(condition_disc(icon, ui.px(26)), cell.centre)

    def buttons(self) -> list[Choice]:
        name = self._name.text.strip()
        add = partial(self._client.act, order("condition", self._unit_id, name, f"icon={self._icon}"))
        return [
            Choice("Cancel", self.close),
            self.closing(Choice("Add", add, key="enter", primary=True, enabled=bool(name))),
        ]


def _present_conditions(ui: Ui, column: Rect, client: GameClient, unit: Piece) -> None:
    for condition in unit.conditions:
        _condition_row(ui, column.cut_top(28, 4), client, unit, condition)


def _condition_row(ui: Ui, row: Rect, client: GameClient, unit: Piece, condition: Condition) -> None:
    def act(*words: str) -> Callable[[], object]:
        return partial(client.act, order("condition", unit.id, condition.name, *words))

    name, rounds = title(condition.name), condition.rounds or 0
    ui.image(condition_disc(condition.shown_icon, ui.px(22)), row.cut_left(24, 6).centre)
    widgets.button(ui, row.cut_right(26, 2), Choice("", act("off"), f"Remove {name}", icon="close"), "flat")
    longer = Choice(
        "", act(f"rounds={rounds + 1}"), f"{name}: a round more", icon="plus", enabled=rounds < limits.RATING
    )
    widgets.button(ui, row.cut_right(26), longer)
    lasts = counted(rounds, "round") if rounds else "until removed"
    ui.text(row.cut_right(90), lasts, SMALL, palette.TEXT if rounds else palette.MUTED, align="centre")
    fewer = act(f"rounds={rounds - 1}") if rounds > 1 else act()
    widgets.button(
        ui,
        row.cut_right(26, 4),
        Choice("", fewer, f"{name}: a round fewer", icon="minus", enabled=rounds > 0),
    )
    ui.text(row, name)


def _unit_notes(app: App, ui: Ui, column: Rect, client: GameClient, unit: Piece, headed: bool = True) -> None:
    _notes(app, ui, column, client, unit.name, unit.referee_note, partial(order, "note", unit.id), headed)


def _notes(
    app: App,
    ui: Ui,
    column: Rect,
    client: GameClient,
    subject: str,
    notes: str,
    action: Callable[[str], str],
    headed: bool = True,
) -> None:
    """Draws the referee's notes on a subject. Each line is a note, which a click edits."""
    if client.view.seat.viewer is not None:
        return  # This view holds no notes, so writing would replace some that cannot be seen.
    lines = [line for line in notes.splitlines() if line.strip()]

    def write(index: int, text: str) -> None:
        changed = [*lines[:index], text.strip(), *lines[index + 1 :]]
        if (joined := "\n".join(filter(None, changed))) != "\n".join(lines):
            client.act(action(joined))

    def edit(index: int) -> None:
        old = lines[index] if index < len(lines) else ""
        advice = "Only the referee sees it. Empty it to remove it."
        app.show(Prompt(f"A note on {subject}", old, partial(write, index), advice))

    if headed:
        add = partial(edit, len(lines))
        widgets.heading_with_plus(ui, column, f"Private notes on {subject}", f"Add a note on {subject}", add)
    for index, line in enumerate(lines):
        rect = column.cut_top(ui.height(line, column.width - 20, 13) + 10, 3)
        ui.box(
            rect,
            palette.HOVER if ui.add(HitArea(rect.inset(0), line, partial(edit, index))) else palette.RAISED,
        )
        ui.paragraph(rect.inset(10, 5), line, 13)
    column.cut_top(4)
