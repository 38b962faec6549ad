"""The dice tray, and the plate that asks for a real die."""

from functools import partial

from game.app.application import App
from game.core import limits
from game.core.dice import FACES, DiceFormula
from game.core.phrases import signed
from game.core.referee import order
from game.core.state import Piece
from game.render.tags import die
from game.session.requests import DropAction, GiveDie, RollTheRest, UseRealDice
from game.session.seat_view import DieQuestion
from game.ui import widgets
from game.ui.dialog import Prompt
from game.ui.frame import SMALL, Ui
from game.ui.hit_area import Callback, HitArea
from game.ui.rect import Rect
from game.ui.text_field import TextField
from game.view import palette
from game.view.client import GameClient
from game.view.panel import Choice

_USUAL_SIDES = (4, 6, 8, 10, 12, 20, 100)
_TRAY_WIDTH = 316
_MOST_FACES = 20
"""A die with more sides is typed, or picked from small numbers if it has at most `_MOST_NUMBERS`."""
_MOST_NUMBERS = 100
_EARLIER_DICE = 8


def real_dice_switch(ui: Ui, row: Rect, on: bool, flip: Callback) -> None:
    tip = "The game asks for each die that the rules need, and you roll it at the table."
    widgets.switch(ui, row, "Real dice", on, flip, tip)


class DiceTray:
    """Rolls any dice into the log, switches real dice on, and sets the modifier of a unit's next attack."""

    def __init__(self, app: App, client: GameClient) -> None:
        self._app, self._client = app, client
        self.open = False
        self._count, self._bonus = 1, 0

    def button(self) -> Choice:
        return Choice("", self._toggle, "Dice", "ctrl+d", "die", chosen=self.open)

    def _toggle(self) -> None:
        self.open = not self.open

    def draw(self, ui: Ui, room: Rect, unit: Piece | None) -> None:
        """Draws the tray in the top left corner of the room. `unit` is the one whose modifier it shows."""
        view = self._client.view
        refereeing = view.seat.is_referee
        unit = unit if refereeing else None
        rect = Rect(room.x, room.y, _TRAY_WIDTH, 112 + (38 if refereeing else 0) + (32 if unit else 0))
        widgets.floating(ui, rect)
        room = rect.inset(10)
        for cell, sides in zip(room.cut_top(56, 6).columns(len(_USUAL_SIDES), 2), _USUAL_SIDES, strict=True):
            formula = DiceFormula(self._count, sides, self._bonus)
            if ui.add(HitArea(cell.inset(0), f"Roll {formula}", partial(self._roll, str(formula)))):
                ui.box(cell, palette.HOVER)
            ui.text(cell.cut_bottom(18), f"d{sides}", SMALL, palette.MUTED, align="centre")
            ui.image(die(sides, ui.px(32), sides), cell.centre)
        row = room.cut_top(28, 6)
        widgets.button(ui, row.cut_right(68, 8), Choice("Other…", self._ask_for_formula))
        counts, bonuses = row.columns(2, 8)
        count = "1 die" if self._count == 1 else f"{self._count} dice"
        _stepper(ui, counts, count, "the number of dice", *self._steps("_count", 1, limits.DICE))
        _stepper(
            ui,
            bonuses,
            signed(self._bonus),
            "the bonus",
            *self._steps("_bonus", -limits.RATING, limits.RATING),
        )
        if refereeing:
            ui.fill(room.cut_top(1, 5), palette.EDGE)
            flip = partial(self._client.submit, UseRealDice(not view.real_dice))
            real_dice_switch(ui, room.cut_top(28, 4), view.real_dice, flip)
        if unit:
            self._modifier(ui, room.cut_top(28), unit)

    def _steps(self, field: str, lowest: int, highest: int) -> list[Callback]:
        values = (min(max(getattr(self, field) + step, lowest), highest) for step in (-1, 1))
        return [partial(setattr, self, field, value) for value in values]

    def _modifier(self, ui: Ui, row: Rect, unit: Piece) -> None:
        actions = (order("modifier", unit.id, unit.attack_modifier + step) for step in (-1, 1))
        steps = (partial(self._client.act, action) for action in actions)
        _stepper(ui, row.cut_right(100, 4), signed(unit.attack_modifier), "the modifier", *steps)
        ui.text(row.inset(6, 0), f"{unit.name}'s next attack")

    def _ask_for_formula(self) -> None:
        self._app.show(Prompt("Roll dice", "", self._roll, "Such as 3d7, d66 or 12d6+4."))

    def _roll(self, formula: str) -> None:
        self._client.act(order("roll", formula))


def _stepper(ui: Ui, row: Rect, value: str, what: str, *steps: Callback) -> None:
    widgets.button(ui, row.cut_left(28), Choice("", steps[0], f"Lower {what}", icon="minus"))
    widgets.button(ui, row.cut_right(28), Choice("", steps[1], f"Raise {what}", icon="plus"))
    ui.text(row, value, 13, bold=True, align="centre")


class DiePrompt:
    """Asks for the die that the game waits for. It takes all input but leaves the map in sight."""

    def __init__(self, client: GameClient) -> None:
        self._client = client
        self._typed = TextField()

    def draw(self, ui: Ui, room: Rect, question: DieQuestion, at_top: bool) -> None:
        ui.block_input()
        sides = question.sides
        across, size = (sides, 52) if sides <= 8 else (10, 42) if sides <= _MOST_FACES else (20, 30)
        faces = 34 if sides > _MOST_NUMBERS else -(-sides // across) * size
        height, width = faces + 102, max(across * size + 28, 400) if sides <= _MOST_NUMBERS else 400
        strip = (room.cut_top if at_top else room.cut_bottom)(height)
        widgets.floating(ui, rect := strip.middle(width, height), palette.ACCENT)
        room = rect.inset(14, 10)
        self._heading(ui, room.cut_top(30, 6), question)
        self._footer(ui, room.cut_bottom(30, 8), question)
        if sides > _MOST_NUMBERS:
            self._text_entry(ui, room.cut_top(34), sides)
            return
        grid = room.middle(across * size, faces)
        for value, cell in enumerate(grid.cut_grid(sides, across, size, 0), 1):
            self._face(ui, cell, value, sides)

    def _heading(self, ui: Ui, row: Rect, question: DieQuestion) -> None:
        for roll in reversed(question.given[-_EARLIER_DICE:]):
            ui.image(die(roll.value, ui.px(18), roll.sides, palette.MUTED), row.cut_right(18, 3).centre)
        ui.text(row, question.label, 17, palette.ACCENT, bold=True)

    def _footer(self, ui: Ui, row: Rect, question: DieQuestion) -> None:
        answer = self._client.answer_die
        choices = [
            Choice("Roll for me", partial(answer, RollTheRest()), "The game rolls this action's other dice.")
        ]
        if self._client.computers_turn:
            stop = partial(self._client.submit, UseRealDice(False))
            choices.append(Choice("Turn off", stop, "The game rolls all the dice from now on."))
        else:
            choices.append(
                Choice("Cancel", partial(answer, DropAction()), "Do not take the action.", "escape")
            )
        widgets.row(ui, row.cut_right(widgets.row_width(ui, choices)), choices)
        advice = "Roll a die" if question.sides == FACES else f"Roll a d{question.sides}"
        ui.text(row, f"{advice}: what does it show?", SMALL, palette.MUTED)

    def _face(self, ui: Ui, cell: Rect, value: int, sides: int) -> None:
        give = partial(self._client.answer_die, GiveDie(value))
        if ui.add(HitArea(cell, str(value), give)):
            ui.box(cell, palette.HOVER)
        if sides < 10:
            ui.bind(str(value), give)
        if sides <= _MOST_FACES:
            ui.image(die(value, ui.px(cell.width - 10), sides), cell.centre)
        else:
            ui.text(cell, str(value), SMALL, align="centre")

    def _text_entry(self, ui: Ui, row: Rect, sides: int) -> None:
        typed = self._typed.text.strip()
        value = int(typed) if typed.isdecimal() else 0

        def give() -> None:
            self._typed.set("")
            self._client.answer_die(GiveDie(value))

        widgets.button(
            ui,
            row.cut_right(60, 6),
            Choice("OK", give, key="enter", primary=True, enabled=1 <= value <= sides),
        )
        self._typed.draw(ui, row)
