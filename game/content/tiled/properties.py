"""Custom properties of every type."""

from game.content.tiled.element import MapElement, as_number, as_truth
from game.content.tiled.model import Properties, Value
from game.core.schema import keyword


def read_properties(owner: MapElement) -> Properties:
    properties = Properties()
    for group in owner.all("properties"):
        for node in group.all("property"):
            name = keyword(node.get("name"))
            properties[name], properties.places[name] = _value(node), node.place
    return properties


def _value(node: MapElement) -> Value:
    """A value that does not fit its type stays text, for whoever needs it to complain about."""
    written = node.get("value", node.text)
    match node.get("type").lower():
        case "class":
            return read_properties(node)
        case "list":
            return [_value(item) for item in node.all("item")]
        case "bool" if (truth := as_truth(written)) is not None:
            return truth
        case "int" | "object" if (number := as_number(written)) is not None:
            return int(number) if number.is_integer() else number
        case "float" if (number := as_number(written)) is not None:
            return number
    return written
