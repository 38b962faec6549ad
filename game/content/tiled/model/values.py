"""The values that all parts of a map share: custom properties and colours."""

from collections.abc import Mapping

from game.core.problems import Place

Value = str | int | float | bool | list["Value"] | Mapping[str, "Value"]
Rgba = tuple[int, int, int, int]
WHITE: Rgba = (255, 255, 255, 255)


class Properties(dict[str, Value]):
    """Custom properties by their names in lower case, with the place where each was set."""

    def __init__(self, *layers: "Properties") -> None:
        """Later layers override earlier ones."""
        self.places: dict[str, Place] = {}
        for layer in layers:
            self.update(layer)
            self.places.update(layer.places)
