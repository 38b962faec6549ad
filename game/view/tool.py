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
    shift: bool = False


@dataclass(frozen=True)
class Tip:
    """A tooltip. One with a `rule` gives that rule's reason for a refusal."""

    title: str
    lines: tuple[str, ...] = ()
    rule: str = ""
    clearance: float = 16
    """Points between the pointer and the tip, so that the tip does not hide its subject."""
    leftwards: bool = False
    """Whether the tip stands to the left of the pointer, when there is room."""


class Tool:
    """The base class does nothing. A press of the button becomes either a click or a drag."""

    pointer: Pointer | None = None
    """None while the pointer is off the map."""

    def click(self, pointer: Pointer) -> None:
        pass

    def grab(self, pointer: Pointer) -> bool:
        """Begins a drag. Returns False to let the drag pan the map instead."""
        return False

    def drag(self, pointer: Pointer) -> None:
        """Follows a drag, at each move of the pointer."""

    def drop(self, pointer: Pointer) -> None:
        pass

    def waypoint(self, pointer: Pointer) -> None:
        """Handles a right click during a drag."""

    def cancel(self) -> bool:
        """Undoes the last stage of the gesture. Returns False if there was nothing to undo."""
        return False

    def overlay(self) -> list[Item]:
        return []

    def halos(self) -> dict[str, str]:
        """The colours to ring units with, by their ids."""
        return {}

    def tip(self) -> Tip | None:
        return None

    def subject(self) -> tuple[str | None, str | None]:
        """The unit that the tool acts with and the mode chosen for it, so that Why? opens their page."""
        return None, None

    def hint(self) -> str:
        """What to do next, in a few words."""
        return ""

    def bar(self) -> list[Choice]:
        """Buttons that stand beside the hint."""
        return []
