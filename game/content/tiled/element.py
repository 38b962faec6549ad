"""An element of a Tiled file, with its place. JSON files are turned into the same elements as XML."""

import math
from collections.abc import Collection
from dataclasses import dataclass, field

from game.core import limits
from game.core.problems import BadFile, Place, unknown

_TRUTH = dict.fromkeys(("1", "true", "yes", "on"), True) | dict.fromkeys(("0", "false", "no", "off"), False)


@dataclass(slots=True)
class MapElement:
    tag: str
    place: Place
    attributes: dict[str, str] = field(default_factory=dict)
    children: list["MapElement"] = field(default_factory=list)
    text: str = ""

    def get(self, name: str, default: str = "") -> str:
        return self.attributes.get(name, default)

    def first(self, *tags: str) -> "MapElement | None":
        for child in self.children:
            if child.tag in tags:
                return child
        return None

    def all(self, *tags: str) -> list["MapElement"]:
        return [child for child in self.children if child.tag in tags]

    def error(self, text: str) -> BadFile:
        return BadFile.at(self.place, text)

    @property
    def class_name(self) -> str:
        """The element's class. Tiled 1.9 wrote `class` where other versions write `type`."""
        return (self.get("class") or self.get("type")).strip()

    def number(
        self,
        name: str,
        default: float = 0,
        low: float = -limits.MAP_DISTANCE,
        high: float = limits.MAP_DISTANCE,
    ) -> float:
        written = self.get(name).strip()
        if not written:
            return default
        value = as_number(written)
        if value is None:
            raise self.error(f"the {self.tag}'s {name} must be a number, not {written[:40]!r}")
        if not low <= value <= high:
            raise self.error(f"the {self.tag}'s {name} must be from {low:,} to {high:,}, not {written[:40]}")
        return value

    def whole(
        self, name: str, default: int = 0, low: int = -limits.MAP_DISTANCE, high: int = limits.MAP_DISTANCE
    ) -> int:
        value = self.number(name, default, low, high)
        if value != int(value):
            raise self.error(f"the {self.tag}'s {name} must be a whole number, not {value}")
        return int(value)

    def flag(self, name: str, default: bool = False) -> bool:
        """A boolean attribute. Raises `BadFile`, as `number`, `whole` and `choice` do."""
        written = self.get(name).strip()
        value = as_truth(written) if written else default
        if value is None:
            raise self.error(f"the {self.tag}'s {name} must be 0 or 1, not {written[:40]!r}")
        return value

    def choice(self, name: str, choices: Collection[str]) -> str:
        """An attribute that must be one of the choices. The first is the default."""
        value = self.get(name).strip().lower() or next(iter(choices))
        if value not in choices:
            raise self.error(unknown(name, value, choices))
        return value


def as_number(value: object) -> float | None:
    """A finite number, or text that spells one."""
    if isinstance(value, bool) or not isinstance(value, (str, int, float)):
        return None
    try:
        number = float(value)
    except (ValueError, OverflowError):
        return None
    return number if math.isfinite(number) else None


def as_truth(value: object) -> bool | None:
    """A boolean, or a number or text that spells one.

    >>> as_truth(" Yes"), as_truth(0), as_truth("perhaps")
    (True, False, None)
    """
    return _TRUTH.get(str(value).strip().lower().removesuffix(".0"))
