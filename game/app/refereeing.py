"""The referee's part of the side panel, which the set-up scene shares."""

from functools import partial

from game.app.playfield import Playfield
from game.app.secrets_panel import hide_button
from game.app.sheet.panel import SheetPanel
from game.app.sheet.pictures import TokenMenu
from game.core.phrases import title
from game.core.referee import order
from game.core.schema import NEUTRAL
from game.session.requests import AssignSide
from game.ui import widgets
from game.ui.dialog import Menu, Prompt
from game.ui.frame import Ui
from game.ui.rect import Rect
from game.view.panel import Choice, Group
from game.view.referee import RefereeTool
from game.view.ruleset_view import sheet_layout_for


class RefereePanel:
    def __init__(self, field: Playfield, referee_tool: RefereeTool) -> None:
        self._app, self._referee_tool, self._client = field.app, referee_tool, referee_tool.client
        self._field = field

    def add_button(self) -> Choice:
        return Choice("Add unit", self._pick_type, icon="plus")

    def _pick_type(self) -> None:
        choices = [
            (
                self._referee_tool.type_token(name, NEUTRAL),
                Choice(title(name), partial(self._pick_side, name), kind.description),
            )
            for name, kind in self._client.rules.setup.types.items()
        ]
        self._app.show(TokenMenu("Add a unit", self._field.map_view.overlay.tokens, choices))

    def _pick_side(self, kind: str) -> None:
        def pick(side: str) -> None:
            self._referee_tool.adding = (kind, side.strip()) if side.strip() else None

        sides = dict.fromkeys([*self._client.state.sides, *self._client.view.scenario.setup.sides, NEUTRAL])
        choices = [Choice(self._client.presenter.side_name(side), partial(pick, side)) for side in sides]
        another = Choice("A new side…", lambda: self._app.show(Prompt("Name the new side", "", pick)))
        self._app.show(Menu(f"Which side is the {title(kind).lower()} on?", [*choices, another], width=440))

    def sheet(self, ui: Ui, column: Rect, in_play: bool = False) -> None:
        """Draws the selected unit's sheet, under buttons that close it, hide the unit and remove it."""
        tool, act = self._referee_tool, self._client.act
        if not (sheet := tool.sheet()):
            return
        line, unit = column.cut_top(28, 6), sheet.unit
        acts_next = Choice("Acts next", partial(act, order("next", unit.id)), "Give it a fresh turn now.")
        remove = Choice("", partial(act, order("remove", unit.id)), "Remove", "delete", "trash")
        choices = [*([acts_next] if in_play else []), hide_button(self._client, unit), remove]
        widgets.row(ui, line.cut_right(widgets.row_width(ui, choices, 3)), choices, "raised", 3)
        close = Choice("", partial(tool.select, None), "Close sheet", icon="left")
        widgets.button(ui, line.cut_left(36), close)
        SheetPanel(self._field, tool).draw(ui, column, sheet)

    def phases(self, ui: Ui, column: Rect) -> None:
        """Draws a button for each phase, if the rules have any."""
        if phases := self._client.presenter.phases(self._client.state):
            choices = [
                Choice(phase.label, partial(self._choose_phase, phase.action), phase.tip, chosen=phase.on)
                for phase in phases
            ]
            widgets.group(ui, column, Group("Phase", choices, len(choices)))

    def switches(self, ui: Ui, column: Rect) -> None:
        """Draws the switches for the options or obstacles."""
        presenter, state, act = self._client.presenter, self._client.state, self._client.act
        self._referee_tool.pointed_switch = None
        if switches := presenter.switches(state):
            widgets.heading(ui, column, presenter.switches_title)
        for switch in switches:
            if ui.shows(row := column.cut_top(28)):
                flip = partial(act, switch.action)
                widgets.switch(ui, row, switch.label, switch.on, flip, switch.tip, switch.action)
            if ui.hovered and ui.hovered.tag == switch.action:
                self._referee_tool.pointed_switch = switch
        column.cut_top(8)

    def _choose_phase(self, action: str) -> None:
        client = self._client
        question = sheet_layout_for(client.rules).question_before(client.state, action)
        if question is None:
            client.act(action)
            return
        choices = [
            Choice(
                client.presenter.side_name(side),
                partial(client.act, answer),
                icon="flag",
                detail=", ".join(
                    unit.name for unit in client.state.units if unit.side == side and unit.in_play
                ),
            )
            for side, answer in question.side_actions.items()
        ]
        self._app.show(Menu(question.text, choices, width=440))

    def players(self, ui: Ui, column: Rect) -> None:
        """Asks who plays each side: a person or the computer."""
        view, presenter = self._client.view, self._client.presenter
        widgets.heading(ui, column, "Who plays each side?")
        # A side's view may hold no unit of another side.
        for side in view.state.sides if view.seat.viewer is None else view.sides:
            name, line = presenter.side_name(side), column.cut_top(22, 3)
            ui.box(line.cut_left(14, 6).middle(12, 12), presenter.side_colour(side), 6)
            ui.text(line, name, bold=True)
            for by_computer, cell in zip((False, True), column.cut_top(30, 8).columns(2, 5), strict=True):
                player = "Computer" if by_computer else "Person"
                assign = partial(self._client.submit, AssignSide(side, by_computer))
                chosen = (side in view.computer) == by_computer
                tip = f"{'The computer' if by_computer else 'A person'} plays {name}."
                widgets.button(ui, cell, Choice(player, assign, tip, icon=player.lower(), chosen=chosen))
        column.cut_top(4)
