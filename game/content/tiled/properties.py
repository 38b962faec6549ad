"""Reads custom properties of every type."""

import math

from game.content.tiled import adapter
from game.content.tiled.element import MapElement, as_truth
from game.content.tiled.model import Properties, Value
from game.core.schema import keyword


def read_properties(owner: MapElement) -> Properties:
    properties = Properties()
    for group in owner.all("properties"):
        for element in group.all("property"):
            name = keyword(element.get("name"))
            properties[name], properties.places[name] = _value(element), element.place
    return properties


def _value(element: MapElement) -> Value:
    """The property's value. One that does not fit its type stays text, and its reader reports it."""
    written = element.get("value", element.text)
    match kind := element.get("type").lower():
        case "class":
            return read_properties(element)
        case "list":
            return [_value(item) for item in element.all("item")]
        case "bool" if (truth := as_truth(written)) is not None:
            return truth
        case "int" | "object" | "float":
            number = adapter.number_property(kind, written)
            if isinstance(number, int) or (number is not None and math.isfinite(number)):
                return number
    return written
