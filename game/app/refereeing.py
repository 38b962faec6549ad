"""The referee's part of the side panel, which the set-up scene shares."""

from collections.abc import Iterable, Sequence
from functools import partial

from game.app.application import App
from game.core.dice import FACES
from game.core.referee import order
from game.core.schema import NEUTRAL
from game.render.tags import die
from game.session.requests import AssignSide
from game.ui import widgets
from game.ui.dialog import Dialog, Menu, Prompt
from game.ui.frame import Ui
from game.ui.hit_area import HitArea
from game.ui.rect import Rect
from game.ui.text_field import TextField
from game.view import palette
from game.view.client import GameClient
from game.view.panel import Choice, Field, Group
from game.view.presenter import title
from game.view.referee import RefereeTool


def field_rows(app: App, ui: Ui, column: Rect, fields: Iterable[Field]) -> None:
    """Draws a row for each field. A number also has buttons that lower and raise it."""
    for field in fields:
        _field_row(app, ui, column.cut_top(27, 3), field)
    column.cut_top(6)


def _field_row(app: App, ui: Ui, row: Rect, field: Field) -> None:
    entry = row.cut_right(156)
    ui.text(row.inset(6, 0), field.label, 13, palette.MUTED)
    if field.number is not None:
        for cut, step, verb, icon in (
            (entry.cut_left, -1, "Lower", "minus"),
            (entry.cut_right, 1, "Raise", "plus"),
        ):
            act = partial(field.edit, f"{field.number + step:.12g}")
            widgets.button(ui, cut(32, 3), Choice("", act, f"{verb} {field.label}", icon=icon))
    ask = (
        partial(Menu.of, field.label, field.options, field.edit, field.value)
        if field.options
        else partial(Prompt, field.label, field.value, field.edit)
    )
    widgets.button(ui, entry, Choice(field.value or "–", lambda: app.show(ask())))


class RefereePanel:
    def __init__(self, app: App, referee_tool: RefereeTool) -> None:
        self._app, self._referee_tool, self._client = app, referee_tool, referee_tool.client

    def unit_buttons(self) -> list[Choice]:
        piece, act = self._referee_tool.selected_unit, self._client.act
        return [
            Choice("Add unit", self._pick_type, icon="plus"),
            Choice(
                "Remove", lambda: act(order("remove", piece.id)), "", "delete", "trash", enabled=bool(piece)
            ),
        ]

    def turn_buttons(self) -> list[Choice]:
        piece, act = self._referee_tool.selected_unit, self._client.act
        tip = "Give the selected unit a fresh turn now."
        return [
            Choice("Acts next", lambda: act(order("next", piece.id)), tip, icon="play", enabled=bool(piece)),
            Choice(
                "Real dice",
                lambda: self._app.show(RealDice(self._client)),
                "Enter dice rolled at the table.",
                icon="die",
            ),
        ]

    def _pick_type(self) -> None:
        types = self._client.view.scenario.setup.types
        choices = [
            Choice(title(name), partial(self._pick_side, name), kind.description)
            for name, kind in types.items()
        ]
        self._app.show(Menu("Add a unit", choices, 2, 480))

    def _pick_side(self, kind: str) -> None:
        def pick(side: str) -> None:
            self._referee_tool.adding = (kind, side.strip()) if side.strip() else None

        sides = dict.fromkeys([*self._client.state.sides, *self._client.view.scenario.setup.sides, NEUTRAL])
        choices = [Choice(self._client.presenter.side_name(side), partial(pick, side)) for side in sides]
        another = Choice("A new side…", lambda: self._app.show(Prompt("Name the new side", "", pick)))
        self._app.show(Menu(f"Which side is the {title(kind).lower()} on?", [*choices, another], width=440))

    def fields(self, ui: Ui, column: Rect) -> None:
        """Draws the selected unit's states and stats, for editing."""
        if self._referee_tool.selected_unit:
            widgets.heading(ui, column, self._referee_tool.selected_unit.name)
            field_rows(self._app, ui, column, self._referee_tool.fields())

    def switches(self, ui: Ui, column: Rect) -> None:
        """Draws the switches for the phase, and for the options or obstacles."""
        presenter, state, act = self._client.presenter, self._client.state, self._client.act
        if phases := presenter.phases(state):
            choices = [
                Choice(phase.label, partial(act, phase.action), phase.tip, chosen=phase.on)
                for phase in phases
            ]
            widgets.group(ui, column, Group("Phase", choices, len(choices)))
        self._referee_tool.pointed_switch = None
        if switches := presenter.switches(state):
            widgets.heading(ui, column, presenter.switches_title)
        for switch in switches:
            if ui.shows(row := column.cut_top(28)):
                flip = partial(act, switch.action)
                widgets.switch(ui, row, switch.label, switch.on, flip, switch.tip, switch.action)
            if ui.hovered and ui.hovered.tag == switch.action:
                self._referee_tool.pointed_switch = switch

    def players(self, ui: Ui, column: Rect) -> None:
        """Draws who plays each side, with a button to change that."""
        view, presenter = self._client.view, self._client.presenter
        widgets.heading(ui, column, "Players")
        for side in view.state.sides:
            row, name, by_computer = (
                column.cut_top(widgets.ROW, 5),
                presenter.side_name(side),
                side in view.computer,
            )
            player = "Computer" if by_computer else "Person"
            tip = f"Click to hand {name} to {'a person' if by_computer else 'the computer'}."
            swap = partial(self._client.submit, AssignSide(side, not by_computer))
            choice = Choice(player, swap, tip, icon=player.lower(), chosen=by_computer)
            widgets.button(ui, row.cut_right(122, 6), choice)
            ui.box(row.cut_left(24, 2).middle(12, 12), presenter.side_colour(side), 6)
            ui.text(row, name)
        column.cut_top(4)


class RealDice(Dialog):
    """Asks for dice that were rolled at the table, to use in place of the next seeded ones."""

    def __init__(self, client: GameClient) -> None:
        super().__init__("Real dice")
        self._client = client
        self._field = TextField(" ".join(map(str, client.view.queued_dice)), "Such as 4 2 6")

    def body(self, ui: Ui, column: Rect) -> None:
        ui.paragraph(
            column, "Click or type them in the order in which the rules ask for them.", colour=palette.MUTED
        )
        column.cut_top(8)
        for value, cell in enumerate(column.cut_top(56, 10).columns(FACES), 1):
            if ui.add(HitArea(cell, str(value), partial(self._add, value))):
                ui.box(cell, palette.HOVER)
            ui.image(die(value, ui.px(42)), cell.centre)
        self._field.draw(ui, column.cut_top(34))

    def _add(self, value: int) -> None:
        self._field.set(f"{self._field.text} {value}".strip())

    def buttons(self) -> Sequence[Choice]:
        use = Choice(
            "Use them", lambda: self._client.act(order("dice", self._field.text)), key="enter", primary=True
        )
        return [Choice("Clear", lambda: self._field.set("")), self.closing(use)]
