"""Draws the selected unit's sheet: its picture and name, the fields that matter, and the rest folded away."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from game.app.conditions import condition_rows
from game.app.playfield import Playfield
from game.app.sheet.fields import ask_for, field_rows, wrapped_buttons
from game.app.sheet.new_entry import NewEntry
from game.app.sheet.pictures import PictureMenu
from game.content import portraits
from game.core.phrases import title
from game.ui import widgets
from game.ui.dialog import Prompt
from game.ui.frame import SMALL, Ui
from game.ui.hit_area import HitArea
from game.ui.rect import Rect
from game.ui.units import portrait
from game.view import palette
from game.view.panel import Choice
from game.view.referee import RefereeTool
from game.view.sheet import UnitSheet
from game.view.sheet_layout import PickList
from game.view.tool import Tip


class SheetPanel:
    def __init__(self, field: Playfield, tool: RefereeTool) -> None:
        self._app, self._field, self._tool = field.app, field, tool

    def draw(self, ui: Ui, column: Rect, sheet: UnitSheet) -> None:
        self._app.accept_drop(portraits.SUFFIXES, partial(self._use_picture, sheet))
        self._header(ui, column.cut_top(70, 6), sheet)
        field_rows(self._app, ui, column, sheet.main_fields())
        for pick_list in sheet.layout.pick_lists:
            self._pick_list(ui, column, sheet, pick_list)
        condition_rows(self._app, ui, column, sheet.client, sheet.unit)
        unfolded = self._tool.sheet_unfolded
        fold = Choice("Less" if unfolded else "More", self._fold, icon="up" if unfolded else "down")
        widgets.button(ui, column.cut_top(28, 2), fold, "row")
        if unfolded:
            field_rows(self._app, ui, column, sheet.other_fields())
            tip = "More units like this one can then be added."
            new_type = Choice("Keep as a new type…", partial(self._ask_for_type, sheet), tip, icon="star")
            widgets.button(ui, column.cut_top(widgets.ROW, 10), new_type)

    def _fold(self) -> None:
        self._tool.sheet_unfolded = not self._tool.sheet_unfolded

    def _header(self, ui: Ui, rect: Rect, sheet: UnitSheet) -> None:
        unit, client = sheet.unit, sheet.client
        token = replace(client.presenter.token(client.state, unit), spent=False)
        ui.box(rect, palette.RAISED, 9)
        room = rect.inset(6)
        frame = room.cut_left(58, 4)
        menu = partial(PictureMenu, token, sheet.set_picture, partial(self._browse, sheet))
        tip = Tip("Picture", ("Click to choose one, or drop a picture on the window.",))
        if ui.add(HitArea(frame.inset(0), "Picture", lambda: self._app.show(menu()), tip)):
            ui.box(frame, palette.HOVER)
        portrait(ui, self._field.map_view.overlay.tokens, token, frame, 26)
        badge = Rect(frame.right - 22, frame.bottom - 22, 20, 20)
        ui.box(badge, palette.INK, 10, edge=palette.EDGE)
        ui.icon("pen", badge.centre, palette.TEXT, 12)

        line = room.cut_top(32, 2)
        rename = partial(Prompt, "Name", unit.name, self._tool.rename)
        if ui.add(HitArea(line.inset(0), "Name", lambda: self._app.show(rename()), Tip("Rename"))):
            ui.box(line, palette.HOVER)
        ui.icon("pen", line.cut_right(28).centre, palette.MUTED, 14)
        ui.text(line.inset(6, 0), unit.name, 17, bold=True)
        side = sheet.side_field()
        change_side = partial(ask_for, self._app, side)
        if ui.add(HitArea(room.inset(0), "Side", change_side, Tip("Change its side"))):
            ui.box(room, palette.HOVER)
        ui.icon("down", room.cut_right(28).centre, palette.MUTED, 14)
        ui.text(room.inset(6, 0), f"{title(unit.type)} · {side.value}", SMALL, palette.MUTED)

    def _pick_list(self, ui: Ui, column: Rect, sheet: UnitSheet, pick_list: PickList) -> None:
        new = partial(NewEntry, self._app, sheet, pick_list)
        widgets.heading_with_plus(
            ui, column, title(pick_list.field), f"A new {pick_list.noun}", lambda: self._app.show(new())
        )
        choices = [
            Choice(
                title(option.name),
                partial(sheet.toggle, pick_list, option.name),
                option.description,
                chosen=option.picked,
            )
            for option in sheet.options(pick_list)
        ]
        wrapped_buttons(ui, column, choices)

    def _browse(self, sheet: UnitSheet) -> None:
        self._app.choose_file("Choose a picture", portraits.SUFFIXES, partial(self._use_picture, sheet))

    def _use_picture(self, sheet: UnitSheet, path: Path) -> None:
        sheet.set_picture(*portraits.read_portrait(path))

    def _ask_for_type(self, sheet: UnitSheet) -> None:
        def make(name: str) -> None:
            sheet.make_type(name)
            self._app.notify(f"{name.strip()} is now among the types")

        note = f"The new type has the picture and the numbers of {sheet.unit.name}."
        self._app.show(Prompt("Name the new type", "", make, note))
