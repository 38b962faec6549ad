"""The referee's tool. Each gesture becomes an `@` action, so it can be logged, undone and saved."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import count
from typing import Any, Literal, get_args, get_origin, get_type_hints

from game.core.referee import order
from game.core.schema import NEUTRAL
from game.view import palette
from game.view.client import GameClient
from game.view.overlay import Circle, Item
from game.view.panel import Choice, Field, Switch
from game.view.presenter import title
from game.view.tool import Pointer, Tip, Tool

_NOT_EDITED = ("token", "crew_token", "description", "facing")
_ABBREVIATIONS = ("spd", "agi", "str", "hp", "rof")


class RefereeTool(Tool):
    """Drags and rotates any unit, and flips what can be switched on the map."""

    def __init__(self, client: GameClient) -> None:
        self.client, self._presenter = client, client.presenter
        self.adding: tuple[str, str] | None = None
        """The type and side of the unit that the next click adds."""
        self.pointed_switch: Switch | None = None
        """The switch under the pointer in the side panel."""
        self._selected: str | None = None
        self._dragging = False

    @property
    def selected_unit(self) -> Any:
        """The selected unit, if there still is one."""
        return next((unit for unit in self.client.state.units if unit.id == self._selected), None)

    def select(self, unit_id: str | None) -> None:
        self._selected, self.adding = unit_id, None

    def click(self, pointer: Pointer) -> None:
        state = self.client.state
        if self.adding:
            self._add(*self.adding, pointer)
        elif unit_id := self._presenter.unit_at(state, pointer.at):
            self.select(unit_id)
        elif switch := self._presenter.switch_at(state, pointer.at, 8 * pointer.point):
            self.client.act(switch.action)
        else:
            self.select(None)

    def _add(self, kind: str, side: str, pointer: Pointer) -> None:
        taken = {unit.id.casefold() for unit in self.client.state.units}
        unit_id = next(name for n in count(1) if (name := f"{kind}-{n}").casefold() not in taken)
        # A newcomer to a pursuit joins in its side's role.
        roles = [
            role
            for unit in self.client.state.units
            if unit.side == side and (role := getattr(unit, "role", None))
        ]
        extras = [f"role={roles[0]}"] if roles else []
        if self.client.act(order("add", unit_id, kind, side, self._presenter.place(pointer.at), *extras)):
            self.select(unit_id)

    def grab(self, pointer: Pointer) -> bool:
        if unit_id := self._presenter.unit_at(self.client.state, pointer.at):
            self.select(unit_id)
            self._dragging = True
        return self._dragging

    def drop(self, pointer: Pointer) -> None:
        if self._dragging and (unit := self.selected_unit):
            pixel = self._presenter.held_at(unit, pointer.at)
            if self._presenter.ground.locate(pixel) != unit.at:
                self.client.act(order("place", unit.id, self._presenter.place(pixel)))
        self._dragging = False

    def cancel(self) -> bool:
        if self._dragging or self.adding:
            self._dragging, self.adding = False, None
            return True
        selected, self._selected = self.selected_unit is not None, None
        return selected

    def _rotate(self, rotations: int) -> None:
        self.client.act(
            order(
                "set",
                self.selected_unit.id,
                "facing",
                self._presenter.rotated_facing(self.selected_unit, rotations),
            )
        )

    def overlay(self) -> list[Item]:
        state, pointer = self.client.state, self.pointer
        if pointer is None:
            return list(self.pointed_switch.items) if self.pointed_switch else []
        if self._dragging and self.selected_unit:
            return [self._presenter.dragged(state, self.selected_unit, pointer.at)]
        if self.adding:
            colour = self._presenter.side_colour(self.adding[1])
            return [Circle(self._presenter.snap(pointer.at), 16 * pointer.point, colour, 0.6, 3)]
        switch = self._presenter.switch_at(state, pointer.at, 8 * pointer.point)
        return list(switch.items) if switch and not self._presenter.unit_at(state, pointer.at) else []

    def tip(self) -> Tip | None:
        if not self.pointer or self._dragging or self.adding:
            return None
        if unit_id := self._presenter.unit_at(self.client.state, self.pointer.at):
            card = self._presenter.card(self.client.state, unit_id)
            return Tip(card.title, (card.subtitle,))
        switch = self._presenter.switch_at(self.client.state, self.pointer.at, 8 * self.pointer.point)
        if switch is None:
            return None
        return Tip(switch.label, (switch.tip or f"Click to switch it {'off' if switch.on else 'on'}.",))

    def hint(self) -> str:
        return (
            f"Click where the {title(self.adding[0]).lower()} goes"
            if self.adding
            else "Drag any unit to place it"
        )

    def bar(self) -> list[Choice]:
        if not self.selected_unit or self._presenter.rotated_facing(self.selected_unit, 0) is None:
            return []
        return [
            Choice("", partial(self._rotate, -1), "Turn left", "q", "turn_left"),
            Choice("", partial(self._rotate, 1), "Turn right", "e", "turn_right"),
        ]

    def fields(self) -> Iterator[Field]:
        """The selected unit's conditions, and then its stats."""
        unit = self.selected_unit
        conditions = self.client.rules.conditions
        hints = get_type_hints(type(unit))
        for name in ("name", "side", *conditions):
            if name not in _NOT_EDITED:
                field = self._field(name, _label(name), getattr(unit, name), hints[name])
                yield self._side_field(field) if name == "side" else field
        for name, number in self._presenter.named_numbers(unit).items():
            yield replace(self._field(name, title(name), float(number), float), value=str(number))
        for name, value in unit.stats:
            if name not in _NOT_EDITED and not isinstance(value, dict):
                hint = type(unit.stats).model_fields[name].annotation
                shadowed = name in conditions
                yield self._field(
                    f"full_{name}" if shadowed else name,
                    _label(f"full_{name}" if shadowed else name),
                    value,
                    hint,
                )

    def _side_field(self, plain: Field) -> Field:
        """The field for a unit's side, with the names that the players see."""
        sides = {self._presenter.side_name(side): side for side in (*self.client.state.sides, NEUTRAL)}
        return Field(
            plain.label,
            self._presenter.side_name(plain.value),
            lambda name: plain.edit(sides[name]),
            options=list(sides),
        )

    def _field(self, name: str, label: str, value: object, hint: object) -> Field:
        unit_id = self.selected_unit.id

        def edit(text: str) -> None:
            self.client.act(order("set", unit_id, name, text))

        if isinstance(value, bool):
            return Field(label, "yes" if value else "no", edit, options=("yes", "no"))
        if isinstance(value, int | float):
            return Field(label, f"{value:g}", edit, number=value)
        text = (
            ", ".join(value) if isinstance(value, tuple | list) else "none" if value is None else str(value)
        )
        return Field(
            label,
            text,
            edit,
            options=_words_of(hint) or self._presenter.field_options(self.selected_unit, name),
        )

    def halos(self) -> dict[str, str]:
        return {self.selected_unit.id: palette.COOL} if self.selected_unit else {}


def _label(name: str) -> str:
    return title("_".join(word.upper() if word in _ABBREVIATIONS else word for word in name.split("_")))


def _words_of(hint: object) -> tuple[str, ...]:
    """The values of a `Literal`, however it is wrapped."""
    if get_origin(hint) is Literal:
        return tuple(map(str, get_args(hint)))
    return tuple(word for part in get_args(hint) for word in _words_of(part))
