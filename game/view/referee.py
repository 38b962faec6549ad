"""The referee's tool. Each gesture becomes an `@` action, so it can be logged, undone and saved."""

import math
from dataclasses import replace
from functools import partial
from itertools import count

from game.core.phrases import title
from game.core.referee import order
from game.core.state import Piece
from game.view import palette
from game.view.client import GameClient
from game.view.overlay import Item, Token
from game.view.panel import Choice, Switch
from game.view.ruleset_view import sheet_layout_for
from game.view.sheet import UnitSheet
from game.view.tool import Pointer, Tip, Tool


class RefereeTool(Tool):
    """Drags and rotates any unit, and flips what can be switched on the map."""

    drag_verb = "place"
    """The referee's action that a drag takes."""

    def __init__(self, client: GameClient) -> None:
        self.client, self._presenter = client, client.presenter
        self._adding: tuple[str, str] | None = None
        self.pointed_switch: Switch | None = None
        """The switch under the pointer in the side panel."""
        self.sheet_unfolded = False
        """Whether the sheet also shows the fields that are seldom wanted."""
        self._selected: str | None = None
        self._dragging = False

    @property
    def adding(self) -> tuple[str, str] | None:
        """The type and side of the unit that the next click adds. An undo may have taken the type away."""
        return self._adding if self._adding and self._adding[0] in self.client.rules.setup.types else None

    @adding.setter
    def adding(self, kind_and_side: tuple[str, str] | None) -> None:
        self._adding = kind_and_side

    @property
    def selected_unit(self) -> Piece | None:
        """The selected unit, if there still is one."""
        return next((unit for unit in self.client.state.units if unit.id == self._selected), None)

    def select(self, unit_id: str | None) -> None:
        self._selected, self.adding = unit_id, None

    def click(self, pointer: Pointer) -> None:
        state = self.client.state
        if self.adding:
            self._add(*self.adding, pointer)
        elif unit_id := self.unit_at(pointer):
            self.select(unit_id)
        elif switch := self._presenter.switch_at(state, pointer.at, 8 * pointer.point):
            self.client.act(switch.action)
        else:
            self.select(None)

    def unit_at(self, pointer: Pointer) -> str | None:
        """The id of the unit under the pointer, or else of the reinforcement whose ghost is."""
        state = self.client.state
        ghosts = (self._presenter.token(state, unit) for unit in state.units if unit.waiting)
        under = (ghost.id for ghost in ghosts if math.dist(ghost.at, pointer.at) <= ghost.radius)
        return self._presenter.unit_at(state, pointer.at) or next(under, None)

    def sheet(self) -> UnitSheet | None:
        """The selected unit's sheet."""
        return UnitSheet(self.client, unit) if (unit := self.selected_unit) else None

    def rename(self, name: str) -> None:
        if (sheet := self.sheet()) and name.strip():
            sheet.set("name", name.strip())

    def _add(self, kind: str, side: str, pointer: Pointer) -> None:
        if unit_id := self.add_unit(kind, side, pointer):
            self.select(unit_id)

    def add_unit(self, kind: str, side: str, pointer: Pointer) -> str | None:
        """Adds a unit under the pointer, and returns its id; None if that is refused."""
        taken = {unit.id.casefold() for unit in self.client.state.units}
        number = next(n for n in count(1) if f"{kind}-{n}" not in taken)
        unit_id, name = f"{kind}-{number}", f"{title(kind)} {number}"
        needed = self.newcomer_fields(side)
        fields = (f"{field}={value}" for field, value in {"name": name, **needed}.items())
        added = self.client.act(order("add", unit_id, kind, side, self._presenter.place(pointer.at), *fields))
        return unit_id if added else None

    def newcomer_fields(self, side: str) -> dict[str, str]:
        """The fields that a new unit gets besides its name and those of its type."""
        return dict(sheet_layout_for(self.client.rules).newcomer_fields(self.client.state, side))

    def grab(self, pointer: Pointer) -> bool:
        if unit_id := self.unit_at(pointer):
            self.select(unit_id)
            self._dragging = True
        return self._dragging

    def drop(self, pointer: Pointer) -> None:
        if self._dragging and (unit := self.selected_unit):
            pixel = self._presenter.held_at(unit, pointer.at)
            if self._presenter.ground.locate(pixel) != unit.at:
                self.client.act(order(self.drag_verb, unit.id, self._presenter.place(pixel)))
        self._dragging = False

    def cancel(self) -> bool:
        if self._dragging or self.adding:
            self._dragging, self.adding = False, None
            return True
        selected, self._selected = self.selected_unit is not None, None
        return selected

    def _rotate(self, unit: Piece, rotations: int) -> None:
        self.client.act(order("set", unit.id, "facing", self._presenter.rotated_facing(unit, rotations)))

    def overlay(self) -> list[Item]:
        state, pointer = self.client.state, self.pointer
        if pointer is None:
            return list(self.pointed_switch.items) if self.pointed_switch else []
        if self._dragging and self.selected_unit:
            return [self._presenter.dragged(state, self.selected_unit, pointer.at)]
        if self.adding:
            kind, side = self.adding
            ghost = self.type_token(kind, side)
            return [replace(ghost, at=self._presenter.snap(pointer.at), ghost=True)]
        switch = self._presenter.switch_at(state, pointer.at, 8 * pointer.point)
        return list(switch.items) if switch and not self._presenter.unit_at(state, pointer.at) else []

    def unit_of_type(self, kind: str, side: str) -> Piece:
        """A unit as its type makes it, which is in no game."""
        rules = self.client.rules
        fields = {"id": "new", "name": title(kind)[:80], "type": kind, "side": side, "at": (0, 0)}
        return rules.enlist(rules.unit_model.model_validate(dict(rules.setup.types[kind]) | fields))

    def type_token(self, kind: str, side: str) -> Token:
        """The token of a new unit of a type."""
        token = self._presenter.token(self.client.state, self.unit_of_type(kind, side))
        return replace(token, health=None, badges=(), spent=False)

    def tip(self) -> Tip | None:
        if not self.pointer or self._dragging or self.adding:
            return None
        if unit_id := self._presenter.unit_at(self.client.state, self.pointer.at):
            card = self._presenter.card(self.client.state, unit_id)
            return None if unit_id == self._selected else Tip(card.title, (card.subtitle,))
        switch = self._presenter.switch_at(self.client.state, self.pointer.at, 8 * self.pointer.point)
        if switch is None:
            return None
        return Tip(switch.label, (switch.tip or f"Click to switch it {'off' if switch.on else 'on'}.",))

    def hint(self) -> str:
        return (
            f"Click where the {title(self.adding[0]).lower()} goes"
            if self.adding
            else "Click a unit for its sheet, or drag it"
        )

    def bar(self) -> list[Choice]:
        unit = self.selected_unit
        if unit is None or self._presenter.rotated_facing(unit, 0) is None:
            return []
        return [
            Choice("", partial(self._rotate, unit, -1), "Turn left", "q", "turn_left"),
            Choice("", partial(self._rotate, unit, 1), "Turn right", "e", "turn_right"),
        ]

    def halos(self) -> dict[str, str]:
        return {self.selected_unit.id: palette.COOL} if self.selected_unit else {}
