"""The side panel of a game: the round, the turn order, a unit's card, its actions and the log."""

from collections.abc import Callable
from functools import partial

from game.app import rulebook, secrets_panel
from game.app.paint_panel import referee_paint_panel
from game.app.playfield import Playfield
from game.app.refereeing import RefereePanel
from game.app.sheet.fields import FormDialog, field_rows, form_height
from game.core.state import AnyState
from game.ui import units, widgets
from game.ui.frame import SMALL, Ui
from game.ui.log import Log
from game.ui.rect import Rect
from game.ui.scroll import Scroll
from game.view import palette
from game.view.controls import AnyControls
from game.view.group.tool import GroupTool
from game.view.panel import Choice, Group
from game.view.per_state import PerState
from game.view.referee import RefereeTool

_SHORTEST_LOG = 84


class PlayPanel:
    def __init__(
        self,
        field: Playfield,
        controls: AnyControls,
        referee_tool: RefereeTool,
        secret_buttons: Callable[[], list[Choice]] = list,
        group_tool: GroupTool | None = None,
    ) -> None:
        self._secret_buttons, self._selector = secret_buttons, group_tool or controls
        self._field, self._controls, self._referee_tool = field, controls, referee_tool
        self._client, self._presenter = field.client, field.client.presenter
        self._log = Log(field.client, partial(rulebook.show_rule, field.app, field.client))
        self._to_act = PerState[AnyState, tuple[str, ...]](lambda state: field.client.rules.to_act(state))
        self._roster = units.Roster()
        self._scrolls = {False: Scroll(), True: Scroll()}
        self._sheet_scroll = Scroll()
        self._tallest = 0.0
        """The most height that the card and the actions have needed, so that the log holds still."""
        self._form_fits = True
        """Whether the selected unit's form has room in the panel. If not, its card has a button for it."""

    def draw(self, ui: Ui, room: Rect, refereeing: bool, finish: Choice | None) -> None:
        self._header(ui, room, refereeing)
        scroll = self._scrolls[refereeing]
        if finish:
            widgets.button(ui, room.cut_bottom(38, 8), finish)
        if refereeing and self._referee_tool.selected_unit:
            with self._sheet_scroll.view(ui, room) as column:
                RefereePanel(self._field, self._referee_tool).sheet(ui, column, in_play=True)
            return
        self._tallest = max(self._tallest, self._scrolls[False].content)
        roomy = room.height - self._tallest > 2 * _SHORTEST_LOG
        wanted = self._tallest if roomy and not refereeing else scroll.content
        shortest_log = _SHORTEST_LOG if room.height > 400 else 48
        most = room.height - shortest_log
        with scroll.view(ui, room.cut_top(min(wanted, most), 2)) as column:
            self._refereeing(ui, column) if refereeing else self._playing(ui, column, most)
        ui.fill(room.cut_top(1, 5), palette.EDGE)
        self._log.draw(ui, room)

    def _header(self, ui: Ui, room: Rect, refereeing: bool) -> None:
        state, presenter = self._client.shown_state, self._presenter
        line = room.cut_top(24, 2)
        headline = presenter.headline(state)
        ui.text(line.cut_right(ui.width(headline, SMALL), 8), headline, SMALL, palette.MUTED)
        ui.text(line, self._client.view.scenario.setup.name or "Hexside", 15, bold=True)
        tokens = {token.id: token for token in presenter.tokens(state)}
        order = [tokens[unit_id] for unit_id in presenter.order(state) if unit_id in tokens]
        acting = self._to_act(state)
        select = partial(self._select, refereeing)
        self._roster.draw(ui, room, self._field.map_view.overlay.tokens, order, acting, select)

    def _select(self, refereeing: bool, unit_id: str) -> None:
        if unit := next((unit for unit in self._client.state.units if unit.id == unit_id), None):
            if refereeing:
                self._referee_tool.select(unit_id)
            elif any(known.id == unit_id for known in self._controls.state.units):
                self._selector.select(unit_id)
            token = self._presenter.token(self._client.state, unit)
            self._field.map_view.reveal(token.at, token.radius)

    def _playing(self, ui: Ui, column: Rect, most_height: float) -> None:
        controls, state = self._controls, self._client.shown_state
        form, bottom = controls.fields(), column.y + most_height
        # The referee may point at a unit that the acting side, and so the controls, do not know.
        pointed = self._presenter.unit_at(state, controls.pointer.at) if controls.pointer else None
        secret = pointed if pointed != controls.pointed_unit else None
        chosen = () if self._client.animating else (secret, controls.selected, pointed)
        wanted = (*chosen, *self._to_act(state)[:1])
        present = {unit.id for unit in state.units}
        if unit_id := next((unit_id for unit_id in wanted if unit_id in present), None):
            folded = form if not self._form_fits and unit_id == controls.selected else None
            edit = Choice("Edit…", self._show_form, folded.title) if folded else None
            painter = self._field.map_view.overlay.tokens
            units.unit_card(ui, column, painter, controls.card(state, unit_id), edit)
        for group in self._selector.groups():
            widgets.group(ui, column, group)
        fits = not form or column.y + form_height(form) <= bottom
        ui.needs_layout |= fits != self._form_fits
        self._form_fits = fits
        if form and fits:
            widgets.heading(ui, column, form.title)
            field_rows(self._field.app, ui, column, form.fields)

    def _show_form(self) -> None:
        self._field.app.show(FormDialog(self._field.app, self._controls.fields))

    def _refereeing(self, ui: Ui, column: Rect) -> None:
        if referee_paint_panel(ui, column, self._referee_tool):
            return
        referee = RefereePanel(self._field, self._referee_tool)
        widgets.group(ui, column, Group("The referee's hand", [referee.add_button()]))
        referee.phases(ui, column)
        if gone := [unit for unit in self._client.state.units if not unit.in_play]:
            choices = [
                Choice(unit.name, partial(self._referee_tool.select, unit.id), value=unit.shown_status)
                for unit in gone
            ]
            widgets.group(ui, column, Group("Out of play", choices))
        referee.players(ui, column)
        widgets.heading(ui, column, "Secrets")
        secrets_panel.fog_switches(ui, column, self._client)
        widgets.group(ui, column, Group("", self._secret_buttons()))
        referee.switches(ui, column)
