"""A unit's sheet as plain values. Each edit is a referee's action, so it is logged, undone and saved."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property, partial
from typing import Literal, get_args, get_origin, get_type_hints

from game.content.scenario_edits import with_definition, with_token
from game.core.phrases import title
from game.core.referee import order
from game.core.schema import NEUTRAL, keyword
from game.core.state import Piece
from game.session.draft import Draft
from game.view.client import GameClient
from game.view.panel import Field
from game.view.ruleset_view import sheet_layout_for
from game.view.sheet_layout import PickList

YES_OR_NO = ("yes", "no")

_NOT_LISTED = ("token", "crew_token", "description", "facing")
_ABBREVIATIONS = ("spd", "agi", "str", "hp", "rof")


@dataclass(frozen=True)
class PickOption:
    """One name that a pick list offers."""

    name: str
    description: str
    picked: bool


class UnitSheet:
    def __init__(self, client: GameClient, unit: Piece) -> None:
        self.client, self.unit = client, unit
        self.layout = sheet_layout_for(client.rules)

    def set(self, field: str, text: str) -> None:
        edits = self.layout.edits(self.unit, field, text)
        self.client.act(*(order("set", self.unit.id, *edit) for edit in edits))

    # Fields

    def main_fields(self) -> list[Field]:
        """The numbers that the game's files name, and the fields that the rule set puts first."""
        numbers = [field for name, field in self._numbers.items() if name not in self._folded_numbers]
        return [*numbers, *(replace(self._fields[name], label=label) for name, label in self._main.items())]

    def other_fields(self) -> list[Field]:
        left_out = {*self._main, *(pick_list.field for pick_list in self.layout.pick_lists)}
        if isinstance(self.client.connection, Draft):
            # A scenario cannot hold what only arises in play.
            left_out |= {*self.client.rules.conditions} - {*self.client.rules.unit_model.model_fields}
        group = Field("Group", self.unit.group, partial(self.set, "group"))
        return [
            group,
            self._arrival(),
            *(self._numbers[name] for name in self._folded_numbers),
            *(field for name, field in self._fields.items() if name not in left_out),
        ]

    def _arrival(self) -> Field:
        """The round in which the unit enters. Lowered to the present round, it is there already."""
        now = self.client.state.round

        def edit(text: str) -> None:
            is_due = text.strip().casefold() == "now" or (text.strip().isdecimal() and int(text) <= now)
            self.set("arrives", "none" if is_due else text)

        arrives = self.unit.arrives
        return Field("Arrives in round", str(arrives or "now"), edit, arrives or now)

    def side_field(self) -> Field:
        """The field for the unit's side, with the names that the players see."""
        name_of = self.client.presenter.side_name
        sides = {name_of(side): side for side in (*self.client.view.sides, NEUTRAL)}
        return Field(
            "Side", name_of(self.unit.side), lambda name: self.set("side", sides[name]), options=list(sides)
        )

    @cached_property
    def _numbers(self) -> dict[str, Field]:
        return {
            name: Field(_label(name), str(number), partial(self.set, name), float(number))
            for name, number in self.client.presenter.named_numbers(self.unit).items()
        }

    @cached_property
    def _folded_numbers(self) -> list[str]:
        """The full values of all counters but the first, which is the one that takes damage."""
        return [name for name in self._numbers if name.startswith("full_")][1:]

    @cached_property
    def _main(self) -> Mapping[str, str]:
        return self.layout.main_fields(self.client.state, self.unit)

    @cached_property
    def _fields(self) -> dict[str, Field]:
        presenter = self.client.presenter
        fields = {}
        for name, value, hint in self._values():
            field = field_for(_label(name), value, hint, partial(self.set, name))
            fields[name] = replace(field, options=field.options or presenter.field_options(self.unit, name))
        return fields

    def _values(self) -> Iterator[tuple[str, object, object]]:
        """The name, value and type of each of the unit's conditions, and then of its stats."""
        unit, conditions = self.unit, self.client.rules.conditions
        hints = get_type_hints(type(unit))
        for name in conditions:
            if name not in _NOT_LISTED:
                yield name, getattr(unit, name), hints[name]
        for name, value in unit.stats:
            # A yes-or-no stat under a condition's name only says how the unit started.
            started_so = name in conditions and isinstance(value, bool)
            if name not in _NOT_LISTED and not isinstance(value, dict) and not started_so:
                hint = type(unit.stats).model_fields[name].annotation
                yield f"full_{name}" if name in conditions else name, value, hint

    # Pick lists

    def options(self, pick_list: PickList) -> list[PickOption]:
        picked = self._picked(pick_list)
        return [
            PickOption(name, getattr(entry, "description", ""), name in picked)
            for name, entry in getattr(self.client.rules.setup, pick_list.field).items()
        ]

    def toggle(self, pick_list: PickList, name: str) -> None:
        picked = self._picked(pick_list)
        names = [other for other in picked if other != name] if name in picked else [*picked, name]
        self.set(pick_list.field, ", ".join(names))

    def _picked(self, pick_list: PickList) -> list[str]:
        names = list(getattr(self.unit.stats, pick_list.field))
        if not names and pick_list.empty_means_all:
            return list(getattr(self.client.rules.setup, pick_list.field))
        return names

    # Additions to the scenario. Each raises `BadCall` for a name or a value that will not do.

    def make_entry(self, pick_list: PickList, name: str, fields: Mapping[str, object]) -> None:
        """Defines a new tactic, attack or mode, and gives it to the unit."""
        scenario = with_definition(self.client.scenario, pick_list.field, name, fields)
        names = ", ".join([*self._picked(pick_list), keyword(name)])
        self.client.amend(scenario, order("set", self.unit.id, pick_list.field, names))

    def make_type(self, name: str) -> None:
        """Defines a new type with the unit's stats and picture, and makes the unit one of that type."""
        stats = self.unit.stats.model_dump(mode="json", exclude={"description"})
        scenario = with_definition(self.client.scenario, "types", name, stats)
        self.client.amend(scenario, order("set", self.unit.id, "type", keyword(name)))

    def set_picture(self, name: str, picture: bytes) -> None:
        scenario = with_token(self.client.scenario, name, picture)
        self.client.amend(scenario, order("set", self.unit.id, "token", name))


def field_for(label: str, value: object, hint: object, edit: Callable[[str], object]) -> Field:
    """The field that edits a value of the type `hint`."""
    if isinstance(value, bool):
        return Field(label, "yes" if value else "no", edit, options=YES_OR_NO)
    if isinstance(value, int | float):
        return Field(label, f"{value:g}", edit, number=value)
    if words := {title(word): word for word in _words_of(hint)}:
        return Field(label, title(str(value or "")), lambda text: edit(words[text]), options=list(words))
    if isinstance(value, tuple | list):
        return Field(label, ", ".join(map(str, value)), edit)
    return Field(label, "none" if value is None else str(value), edit)


def _label(name: str) -> str:
    return title("_".join(word.upper() if word in _ABBREVIATIONS else word for word in name.split("_")))


def _words_of(hint: object) -> tuple[str, ...]:
    """The values of a `Literal`, however it is wrapped."""
    if get_origin(hint) is Literal:
        return tuple(map(str, get_args(hint)))
    return tuple(word for part in get_args(hint) for word in _words_of(part))
