"""Reads custom properties of every type, over the defaults of their owner's class."""

import math
from typing import Literal

from game.content.tiled import adapter
from game.content.tiled.element import MapElement, as_truth
from game.content.tiled.json_tree import class_members
from game.content.tiled.map_files import MapFiles
from game.content.tiled.model.values import Properties, Value
from game.content.tiled.project import TiledProject
from game.core.schema import keyword

Usage = Literal["map", "layer", "object", "tile", "tileset", "wangset", "wangcolor", "property"]
"""What a class may be used as, in the words of a Tiled project."""


class PropertyReader:
    def __init__(self, map_files: MapFiles, project: TiledProject) -> None:
        self._map_files, self._project = map_files, project
        self._defaults: dict[tuple[str, Usage], Properties] = {}
        self.spellings: dict[str, str] = {}
        """Each property's name as the files first spell it, by its name in lower case."""

    def read(self, owner: MapElement, usage: Usage) -> Properties:
        """The properties that Tiled shows for an element: its own over its class's defaults."""
        # A terrain set's `type` is `corner` or `edge`, and a map's is `map` in JSON.
        class_name = owner.class_name if usage in ("tile", "object") else owner.get("class")
        return self.over_defaults(self.own(owner), class_name, usage)

    def own(self, owner: MapElement) -> Properties:
        """The properties that are written on the element itself."""
        properties = Properties()
        for group in owner.all("properties"):
            for element in group.all("property"):
                name = keyword(element.get("name"))
                self.spellings.setdefault(name, element.get("name"))
                properties[name], properties.places[name] = self._value(element), element.place
        return properties

    def over_defaults(self, own: Properties, class_name: str, usage: Usage) -> Properties:
        if (class_name, usage) not in self._defaults:
            self._defaults[class_name, usage] = self._read_defaults(class_name, usage)
        defaults = self._defaults[class_name, usage]
        if not defaults:
            return own
        count = sum(len(value) if isinstance(value, dict | list) else 1 for value in defaults.values())
        self._map_files.spend(count, "properties on its objects", next(iter(defaults.places.values())))
        return Properties(defaults, own)

    def _read_defaults(self, class_name: str, usage: Usage) -> Properties:
        """A class's defaults, less those that are empty, 0 or false, which say nothing."""
        found, kept = self._project.custom_type(class_name.strip()), Properties()
        if found is None or (isinstance(uses := found.get("useAs"), list) and usage not in uses):
            return kept
        # Defaults are followed one class deep, since a class may be a member of itself.
        members = self.own(class_members(found, with_classes=usage != "property"))
        for name, value in members.items():
            if value and not (isinstance(value, str) and value.strip().lower() in ("", "0", "false")):
                kept[name], kept.places[name] = value, members.places[name]
        return kept

    def _value(self, element: MapElement) -> Value:
        """The property's value. One that does not fit its type stays text, and its reader reports it."""
        written = element.get("value", element.text)
        match kind := element.get("type").lower():
            case "class":
                return self.over_defaults(self.own(element), element.get("propertytype"), "property")
            case "list":
                return [self._value(item) for item in element.all("item")]
            case "bool" if (truth := as_truth(written)) is not None:
                return truth
            case "int" | "object" | "float":
                number = adapter.number_property(kind, written)
                if isinstance(number, int):
                    return self._enum_value(element.get("propertytype"), number)
                if number is not None and math.isfinite(number):
                    return number
        return written

    def _enum_value(self, enum: str, index: int) -> Value:
        """The word that Tiled shows for an enum that is stored as a number; or else the number."""
        found = self._project.custom_type(enum)
        words = found.get("values") if found and not found.get("valuesAsFlags") else None
        return str(words[index]) if isinstance(words, list) and 0 <= index < len(words) else index
