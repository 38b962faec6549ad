"""The editor's tool: it places units, objectives and refuges, and edits the sides."""

import math
import re
from typing import Literal

from game.content.scenario_edits import free_key, with_fields
from game.core.events import Refusal
from game.core.ground import Board
from game.core.phrases import title
from game.core.problems import BadCall
from game.core.schema import NEUTRAL, Side
from game.view import palette
from game.view.client import GameClient
from game.view.editor.zone_pen import ZonePen
from game.view.overlay import Item, Tag
from game.view.panel import Choice
from game.view.referee import RefereeTool
from game.view.tool import Pointer, Tip

Marker = Literal["objective", "refuge", "zone", "pen"]

_HINTS = {
    "objective": "Click to place an objective, or to take one away",
    "refuge": "Click a cell to make it a refuge, or to take one away",
}
_ICONS = {"objective": "flag", "refuge": "home"}


class EditorTool(RefereeTool):
    """Unlike the referee's tool, it goes on placing units of a type until it is told to stop."""

    def __init__(self, client: GameClient) -> None:
        super().__init__(client)
        self.marker: Marker | None = None
        """What a click places, if that is not a unit. Zones and drawings have tools of their own."""
        self._side = ""
        self._groups: dict[str, str] = {}
        self.zone_pen = ZonePen(client, lambda: self.side, self.revise)

    def revise(self, **fields: object) -> bool:
        """Changes some of the scenario's fields, and returns whether that was accepted."""
        try:
            self.client.amend(with_fields(self.client.view.scenario, **fields))
        except BadCall as error:
            self.client.refuse(Refusal("", str(error)))
        return self.client.refusal is None

    # Sides

    @property
    def sides(self) -> list[str]:
        return list(dict.fromkeys([*self.client.rules.setup.sides, *self.client.view.sides, NEUTRAL]))

    @property
    def side(self) -> str:
        """The side that new units and zones are for."""
        return self._side if self._side in self.sides else self.sides[0]

    def choose_side(self, side: str) -> None:
        self._side = side
        self.adding = self.adding and (self.adding[0], side)

    def add_side(self, name: str) -> None:
        sides, key = self.client.rules.setup.sides, free_key(name, self.sides, "side")
        used = {self.client.presenter.side_colour(side) for side in self.sides}
        colour = next((colour for colour in palette.SIDES if colour not in used), None)
        if name.strip() and self.revise(sides={**sides, key: {"name": name.strip(), "colour": colour}}):
            self.choose_side(key)

    def edit_side(self, side: str, **fields: str) -> None:
        sides = self.client.rules.setup.sides
        self.revise(sides={**sides, side: dict(sides.get(side, Side())) | fields})

    def remove_side(self, side: str) -> None:
        """Removes a side with all its units and zones."""
        setup = self.client.rules.setup
        self.revise(
            sides={key: entry for key, entry in setup.sides.items() if key != side},
            units=[unit for unit in setup.units if unit.side != side],
            deployment=setup.deployment and [zone for zone in setup.deployment if zone.side != side],
        )

    # Units

    def choose_type(self, kind: str) -> None:
        """Starts placing units of a type, or stops if that is the type being placed."""
        self.marker, self.adding = None, None if self.adding == (kind, self.side) else (kind, self.side)

    @property
    def group(self) -> str:
        """The group that the chosen side's new units join; empty for none."""
        return self._groups.get(self.side, "")

    def choose_group(self, name: str) -> None:
        self._groups[self.side] = name.strip()

    def newcomer_fields(self, side: str) -> dict[str, str]:
        group = self._groups.get(side)
        return super().newcomer_fields(side) | ({"group": group} if group else {})

    def rename(self, name: str) -> None:
        """A unit whose id the editor made up also gets an id from its name, so that the file reads well."""
        unit, units = self.selected_unit, self.client.rules.setup.units
        if not (unit and name.strip() and re.fullmatch(rf"{re.escape(unit.type)}-\d+", unit.id)):
            super().rename(name)
            return
        named = {"id": free_key(name, [other.id for other in units], unit.type), "name": name.strip()}
        if self.revise(units=[dict(other) | named if other.id == unit.id else other for other in units]):
            self.select(named["id"])

    # Markers

    @property
    def refuge_terrain(self) -> str | None:
        """The terrain that makes a cell a refuge. None on a table, which has no cells."""
        terrain = self.client.rules.setup.terrain if isinstance(self.client.rules.ground, Board) else {}
        return next((name for name, kind in terrain.items() if kind.refuge and not kind.impassable), None)

    def choose_marker(self, marker: Marker) -> None:
        self.select(None)
        self.zone_pen.cancel()
        self.marker = None if marker == self.marker else marker

    def _toggle_objective(self, pointer: Pointer) -> None:
        ground, objectives = self._presenter.ground, self.client.rules.setup.objectives
        spot = self._presenter.snap(pointer.at)
        kept = [at for at in objectives if math.dist(ground.pixel(at), spot) > 12 * pointer.point]
        self.revise(
            objectives=kept if len(kept) < len(objectives) else [*kept, self._presenter.place_at(pointer.at)]
        )

    def _toggle_refuge(self, terrain: str, pointer: Pointer) -> None:
        board, cells = self._presenter.ground, self.client.rules.setup.cells
        assert isinstance(board, Board)
        cell = board.locate(pointer.at)
        if board.terrain_at(cell) is None:
            self.client.refuse(Refusal("", "That is off the board."))
            return
        edited = {name: [other for other in listed if other != cell] for name, listed in cells.items()}
        if cell not in cells.get(terrain, ()):
            edited.setdefault(terrain, []).append(cell)
        self.revise(cells={name: listed for name, listed in edited.items() if listed})

    # Gestures

    def click(self, pointer: Pointer) -> None:
        if self.marker == "objective":
            self._toggle_objective(pointer)
        elif self.marker == "refuge" and self.refuge_terrain:
            self._toggle_refuge(self.refuge_terrain, pointer)
        elif unit_id := self.unit_at(pointer):
            self.select(unit_id)
        elif self.adding:
            self.add_unit(*self.adding, pointer)
        else:
            super().click(pointer)

    def grab(self, pointer: Pointer) -> bool:
        return not self.marker and super().grab(pointer)

    def cancel(self) -> bool:
        if self.zone_pen.cancel():
            return True
        if self.marker:
            self.marker = None
            return True
        return super().cancel()

    def overlay(self) -> list[Item]:
        if self.marker in _ICONS and self.pointer:
            at = self._presenter.snap(self.pointer.at)
            return [Tag(at, icon=_ICONS[self.marker], colour=palette.ACCENT, size=14)]
        if self.adding and self.pointer and self._presenter.unit_at(self.client.state, self.pointer.at):
            return []
        return super().overlay()

    def tip(self) -> Tip | None:
        return None if self.marker else super().tip()

    def hint(self) -> str:
        if self.marker in _HINTS:
            return _HINTS[self.marker]
        if self.adding:
            return f"Click to place a {title(self.adding[0]).lower()}; click a unit to edit it"
        if not self.client.state.units:
            return "Pick a unit under Units, then click on the map"
        return "Click a unit to edit it, or drag it"

    def bar(self) -> list[Choice]:
        return [Choice("Done", self.cancel)] if self.marker or self.adding else super().bar()
