"""The editor's side panel: its tabs, and the page of each."""

from functools import partial

from game.app import secrets_panel
from game.app.editor.sides import side_rows
from game.app.parties import bring_party_button, keep_party_button
from game.app.playfield import Playfield
from game.app.refereeing import RefereePanel
from game.app.sheet.fields import field_rows
from game.app.sheet.pictures import token_grid
from game.core.phrases import title
from game.ui import widgets
from game.ui.dialog import Prompt
from game.ui.frame import TITLE, Ui
from game.ui.hit_area import HitArea
from game.ui.rect import Rect
from game.ui.scroll import Scroll
from game.ui.text_area import LongPrompt
from game.view import palette
from game.view.editor.tool import EditorTool, Marker
from game.view.panel import Choice, Field, Group
from game.view.ruleset_view import sheet_layout_for
from game.view.tool import Tip

_USUAL_LIMIT = 12


class EditorPanel:
    def __init__(self, field: Playfield, tool: EditorTool, referee: RefereePanel) -> None:
        self._app, self._client, self._field = field.app, field.client, field
        self._tool, self._referee = tool, referee
        self._pages = {"Units": self._units, "Map": self._map, "Rules": self._rules, "Story": self._story}
        self._shown, self._scroll = "Units", Scroll()

    def header(self, ui: Ui, room: Rect) -> None:
        """Draws the scenario's name and the tabs."""
        name, line = self._client.rules.setup.name, room.cut_top(34, 6)
        rename = partial(
            Prompt, "The scenario's name", name, lambda text: self._tool.revise(name=text.strip())
        )
        if ui.add(
            HitArea(line.inset(0), "Rename the scenario", lambda: self._app.show(rename()), Tip("Rename"))
        ):
            ui.box(line, palette.HOVER)
        ui.icon("pen", line.cut_right(28).centre, palette.MUTED, 15)
        ui.text(line.inset(4, 0), name, TITLE, bold=True)
        for tab, cell in zip(self._pages, room.cut_top(30, 12).columns(len(self._pages), 4), strict=True):
            chosen = tab == self._shown and not self._tool.selected_unit
            widgets.button(ui, cell, Choice(tab, partial(self._show, tab), chosen=chosen))

    def page(self, ui: Ui, room: Rect) -> None:
        with self._scroll.view(ui, room) as column:
            self._pages[self._shown](ui, column)

    def hint(self) -> str:
        """What to do on the Map tab while nothing is in hand. The tool has the hints for all else."""
        idle = self._shown == "Map" and not (self._tool.marker or self._tool.selected_unit)
        return "Choose what to place, then click on the map" if idle else ""

    def _show(self, tab: str) -> None:
        self._shown, self._scroll = tab, Scroll()
        while self._tool.cancel():
            pass

    def _units(self, ui: Ui, column: Rect) -> None:
        tool = self._tool
        side_rows(self._app, ui, column, tool)
        widgets.heading(ui, column, "Units")
        palette_choices = [
            (
                tool.type_token(name, tool.side),
                Choice(
                    title(name),
                    partial(tool.choose_type, name),
                    kind.description,
                    chosen=tool.adding == (name, tool.side),
                ),
            )
            for name, kind in self._client.rules.setup.types.items()
        ]
        token_grid(ui, column, self._field.map_view.overlay.tokens, palette_choices)
        field_rows(self._app, ui, column, [Field("Place in group", tool.group, tool.choose_group)])
        parties = [bring_party_button(self._app, self._client), keep_party_button(self._field)]
        widgets.group(ui, column, Group("", parties, 2))

    def _map(self, ui: Ui, column: Rect) -> None:
        markers = [self._marker("objective", "Objective", "flag", "Held at the last round, it wins")]
        if self._tool.refuge_terrain and sheet_layout_for(self._client.rules).has_refuges:
            markers.append(self._marker("refuge", "Refuge", "home", "A fugitive escapes by it"))
        markers.append(self._marker("zone", "Deployment zone", "fit", "Where a side sets up and arrives"))
        markers.append(self._marker("pen", "Pins and pens", "pin", "Texts and lines that everybody sees"))
        widgets.group(ui, column, Group("Place on the map", markers))
        if self._tool.marker == "zone":
            side_rows(self._app, ui, column, self._tool)

    def _marker(self, marker: Marker, label: str, icon: str, detail: str) -> Choice:
        choose = partial(self._tool.choose_marker, marker)
        return Choice(label, choose, icon=icon, detail=detail, chosen=self._tool.marker == marker)

    def _rules(self, ui: Ui, column: Rect) -> None:
        revise, limit = self._tool.revise, self._client.rules.setup.round_limit
        widgets.heading(ui, column, "Length")
        flip = partial(revise, round_limit=None if limit else _USUAL_LIMIT)
        tip = "With none, the game goes on until somebody wins."
        widgets.switch(ui, column.cut_top(28, 3), "Round limit", bool(limit), flip, tip)
        rounds = [Field("Rounds", str(limit), lambda text: revise(round_limit=text), limit)] if limit else []
        field_rows(self._app, ui, column, rounds)
        self._referee.phases(ui, column)
        self._referee.switches(ui, column)
        widgets.heading(ui, column, "Secrets")
        secrets_panel.fog_switches(ui, column, self._client)

    def _story(self, ui: Ui, column: Rect) -> None:
        self._text(ui, column, "description", "A line or two for the scenario's card.")
        self._text(ui, column, "briefing", "What the players read when the game starts.")
        self._text(ui, column, "notes", "For the referee alone.")

    def _text(self, ui: Ui, column: Rect, field: str, prompt: str) -> None:
        """Draws one of the scenario's texts, which a click edits."""
        text, label = getattr(self._client.rules.setup, field).strip(), title(field)
        widgets.heading(ui, column, label)
        shown = " ".join(text.split()) or prompt
        box = column.cut_top(min(max(ui.height(shown, column.width - 20, 13), 36), 8 * 18) + 18, 14)
        ask = partial(LongPrompt, label, text, lambda typed: self._tool.revise(**{field: typed}), prompt)
        pointed = ui.add(HitArea(box.inset(0), label, lambda: self._app.show(ask())))
        ui.box(box, palette.INK, edge=palette.ACCENT if pointed else palette.EDGE)
        ui.paragraph(box.inset(10, 9), shown, 13, palette.TEXT if text else palette.FAINT, most=8)
