"""Properties read as numbers and switches, whichever type they were given in Tiled."""

from contextlib import suppress

from game.content.tiled import Properties
from game.content.tiled.element import as_number, as_truth
from game.core.lengths import parse_length
from game.core.problems import BadFile


def is_set(properties: Properties, name: str) -> bool:
    """Return whether the property is there, and is not a string that was left empty."""
    return name in properties and str(properties[name]).strip() != ""


def switch(properties: Properties, name: str) -> bool:
    """Return a property as true or false. Raises `BadFile`, as the other readers here do."""
    value = as_truth(properties[name])
    if value is None:
        raise _wrong(properties, name, "true or false")
    return value


def whole(properties: Properties, name: str, low: int, high: int) -> int:
    value = as_number(properties[name])
    if value is None or not value.is_integer() or not low <= value <= high:
        raise _wrong(properties, name, f"a whole number from {low} to {high}")
    return int(value)


def length(properties: Properties, name: str, low: float, high: float) -> float:
    """A length in centimetres, which may be typed with its unit."""
    with suppress(ValueError):
        if low <= (value := parse_length(str(properties[name]))) <= high:
            return value
    raise _wrong(properties, name, f"a number from {low:,} to {high:,}, or a length such as 72in")


def _wrong(properties: Properties, name: str, wanted: str) -> BadFile:
    return BadFile.at(properties.places[name], f"{name} must be {wanted}, not {str(properties[name])[:60]!r}")
