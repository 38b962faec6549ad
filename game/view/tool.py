"""What the pointer does on the map. Playing, measuring, drawing and refereeing are each a tool."""

from dataclasses import dataclass

from game.geometry.plane import Point
from game.view.overlay import Item
from game.view.panel import Choice


@dataclass(frozen=True)
class Pointer:
    at: Point
    """In the map's pixels."""
    point: float = 1
    """How many of the map's pixels one point on screen covers."""
    ctrl: bool = False


@dataclass(frozen=True)
class Tip:
    """Shown beside the pointer. With a `rule`, it is that rule's reason for refusing."""

    title: str
    lines: tuple[str, ...] = ()
    rule: str = ""
    clearance: float = 16
    """Points between the pointer and the tip, so that it does not hide what it speaks of."""
    leftwards: bool = False
    """It stands to the left of the pointer, if there is room."""


class Tool:
    """Does nothing; a tool overrides what it needs. A press becomes either a click or a drag."""

    pointer: Pointer | None = None
    """None while the pointer is off the map."""

    def click(self, pointer: Pointer) -> None:
        pass

    def grab(self, pointer: Pointer) -> bool:
        """A drag began here. Answer False to let it pan the map."""
        return False

    def drop(self, pointer: Pointer) -> None:
        pass

    def waypoint(self, pointer: Pointer) -> None:
        """A right click during a drag."""

    def cancel(self) -> bool:
        """Go back one level. Answer False if there was none."""
        return False

    def overlay(self) -> list[Item]:
        return []

    def halos(self) -> dict[str, str]:
        """The colours to ring units with, by their ids."""
        return {}

    def tip(self) -> Tip | None:
        return None

    def hint(self) -> str:
        """What to do next, in a few words."""
        return ""

    def bar(self) -> list[Choice]:
        """Buttons that stand beside the hint."""
        return []
