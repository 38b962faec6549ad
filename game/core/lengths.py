"""Lengths on a table, which are held in centimetres and may be typed in other units."""

import math

from pydantic import BeforeValidator, GetJsonSchemaHandler
from pydantic.json_schema import JsonSchemaValue
from pydantic_core import CoreSchema

from game.geometry.plane import Point

CM_PER_INCH = 2.54

_CM_PER_UNIT = {
    **dict.fromkeys(("", "cm"), 1.0),
    **dict.fromkeys(("in", "inch", "inches", '"', "”", "″"), CM_PER_INCH),
    **dict.fromkeys(("ft", "foot", "feet", "'", "’", "′"), 12 * CM_PER_INCH),
    "mm": 0.1,
    "m": 100.0,
}
_EXPECTED = "must be a length, such as 30, 30 cm, 25mm or 12in"


def parse_length(text: str) -> float:
    """A typed length in centimetres. Raises `ValueError` if the text is no length.

    >>> [parse_length(text) for text in ("40", "40 cm", "25mm", "12in", '12"', "6 ft", "2,5")]
    [40.0, 40.0, 2.5, 30.48, 30.48, 182.88, 2.5]
    """
    typed = text.strip().casefold()
    unit = max((unit for unit in _CM_PER_UNIT if typed.endswith(unit)), key=len)
    try:
        number = float(typed.removesuffix(unit).replace(",", "."))
    except ValueError:
        number = math.nan
    length = number if _CM_PER_UNIT[unit] == 1 else round(number * _CM_PER_UNIT[unit], 9)
    if not math.isfinite(length):
        raise ValueError(f"{_EXPECTED}, not {text[:60]!r}")
    return length


def parse_point(text: str) -> Point:
    """A typed `X,Y` in centimetres. Raises `ValueError` if the text is not two lengths.

    >>> parse_point("10in, 25.5")
    (25.4, 25.5)
    """
    x, y = map(parse_length, text.split(","))
    return x, y


def _in_centimetres(value: object) -> object:
    if isinstance(value, bool):
        raise ValueError(_EXPECTED)
    return parse_length(value) if isinstance(value, str) else value


class _WithUnits(BeforeValidator):
    """A validator whose JSON Schema takes text as well as a number."""

    def __get_pydantic_json_schema__(
        self, schema: CoreSchema, handler: GetJsonSchemaHandler
    ) -> JsonSchemaValue:
        return handler(schema) | {"type": ["number", "string"]}


WithUnits = _WithUnits(_in_centimetres)
"""Annotates a float field so that it takes a length with its unit. Put it after the field's bounds."""


def cm(distance: float, apart_from: float | None = None) -> str:
    """A distance as text, in the one form that the window converts to inches.

    It gets as many decimals as it takes to look longer than `apart_from`.

    >>> cm(12.46), cm(10.0), cm(10.03, apart_from=10)
    ('12.5 cm', '10 cm', '10.03 cm')
    """
    digits = 1
    while apart_from is not None and digits < 4 and round(distance, digits) <= apart_from:
        digits += 1
    return f"{round(distance, digits):.10g} cm"
