"""The kinds of value in a custom game's YAML: prices, stats, dice, and entries that are switched off."""

import re
from collections.abc import Mapping
from fractions import Fraction
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, PlainSerializer, PlainValidator, WithJsonSchema, model_validator
from pydantic.annotated_handlers import GetJsonSchemaHandler
from pydantic_core import CoreSchema

from game.core import limits
from game.core.costs import Cost, parse_cost
from game.core.dice import DiceFormula
from game.core.problems import BadCall
from game.core.schema import Strict, keyword

IMPASSABLE: Literal["impassable"] = "impassable"
LARGEST_COUNTER = 999_999

_OFF_SCHEMA = {"enum": [False, "off"], "description": "Removes what was inherited."}


def is_off(written: object) -> bool:
    return written is False or (isinstance(written, str) and keyword(written) in ("off", "false"))


class Inheritable(Strict):
    """A model in which `off` removes a field or a mapping's entry that was inherited."""

    @model_validator(mode="before")
    @classmethod
    def _without_what_is_off(cls, data: Any) -> Any:
        if not isinstance(data, Mapping):
            return data
        kept = {}
        for name, value in data.items():
            field = cls.model_fields.get(name)
            if field is None or field.annotation is bool or name in _TEXT_FIELDS or not is_off(value):
                kept[name] = value
        return kept

    @classmethod
    def __get_pydantic_json_schema__(
        cls, core_schema: CoreSchema, handler: GetJsonSchemaHandler, /
    ) -> dict[str, Any]:
        schema = handler.resolve_ref_schema(handler(core_schema))
        for name, field in schema["properties"].items():
            if entries := field.get("additionalProperties"):
                field["additionalProperties"] = {"anyOf": [entries, _OFF_SCHEMA]}
            if field.get("type") != "boolean" and name not in _TEXT_FIELDS:
                about = {key: field.pop(key) for key in ("title", "description", "default") if key in field}
                schema["properties"][name] = about | {"anyOf": [field, _OFF_SCHEMA]}
        return schema


_TEXT_FIELDS = ("id", "name", "type", "side", "label", "description")
"""A unit may be called Off."""


def _entries_that_are_on(written: object) -> object:
    if isinstance(written, Mapping):
        return {name: value for name, value in written.items() if not is_off(value)}
    return written


EntriesMayBeOff = BeforeValidator(_entries_that_are_on)


def _stored(number: Cost | str) -> int | str:
    return number if isinstance(number, int) else str(number)


def _price(written: object) -> Cost | Literal["impassable"]:
    if keyword(written) == IMPASSABLE:
        return IMPASSABLE
    try:
        return parse_cost(written)
    except ValueError as error:
        raise ValueError(str(error).replace("0.5 or 1/3,", "0.5 or 1/3, or impassable,")) from None


def parse_stat(written: object) -> Cost:
    """Return a number that may be a fraction, or negative. Raises `ValueError`."""
    text = str(written).strip()
    return -parse_cost(text[1:]) if text.startswith("-") else parse_cost(text.removeprefix("+"))


def _dice(written: object) -> DiceFormula:
    """A plain number is a formula with no dice."""
    if isinstance(written, DiceFormula):
        return written
    if re.fullmatch(r"\s*[0-9]{1,6}\s*", str(written)):
        return DiceFormula(0, 1, int(str(written)))
    try:
        return DiceFormula.parse(str(written))
    except BadCall as error:
        raise ValueError(str(error)) from None


def dice_text(formula: DiceFormula) -> str:
    return str(formula) if formula.count else str(formula.bonus)


_NUMBER_OR_TEXT = WithJsonSchema(
    {"anyOf": [{"type": "number", "maximum": limits.RATING}, {"type": "string"}]}
)

Price = Annotated[
    Cost | Literal["impassable"], PlainValidator(_price), PlainSerializer(_stored), _NUMBER_OR_TEXT
]
Stat = Annotated[Cost, PlainValidator(parse_stat), PlainSerializer(_stored), _NUMBER_OR_TEXT]
DiceField = Annotated[
    DiceFormula,
    PlainValidator(_dice),
    PlainSerializer(dice_text),
    WithJsonSchema({"type": ["integer", "string"]}),
]


def cost_of(price: Cost | Literal["impassable"]) -> Cost | None:
    """Return a price as the engine takes it, with None for impassable."""
    return None if isinstance(price, str) else price


def _spent(written: object) -> Cost:
    """Spent points are a sum of costs, so they may be larger and finer than any one cost."""
    if not re.fullmatch(r"[0-9]{1,9}(/[1-9][0-9]{0,4})?", str(written)):
        raise ValueError("must be a number of points")
    points = Fraction(str(written))
    return points.numerator if points.denominator == 1 else points


Spent = Annotated[Cost, PlainValidator(_spent), PlainSerializer(_stored)]
