"""What the side panel holds, as plain values, so that rule sets' controls need no widgets."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from game.view.overlay import Item, Token


@dataclass(frozen=True)
class Choice:
    """A button. With `why_not` it is greyed out and says why; a click still calls `act`, which refuses."""

    label: str
    act: Callable[[], object]
    tip: str = ""
    key: str = ""
    """Such as `w` or `ctrl+z`; several are separated by spaces."""
    icon: str = ""
    detail: str = ""
    """A second line of text."""
    value: str = ""
    """Text to the right of the label."""
    chosen: bool = False
    primary: bool = False
    enabled: bool = True
    why_not: str = ""
    tag: str = ""
    """Told to the controls while the pointer is over the button, so that they can preview it."""


@dataclass(frozen=True)
class Group:
    title: str
    choices: Sequence[Choice]
    columns: int = 1


@dataclass(frozen=True)
class Card:
    """A unit's summary in the side panel."""

    token: Token
    title: str
    subtitle: str
    stats: Sequence[tuple[str, str, str]]
    """The short name, value and meaning of each stat."""
    notes: Sequence[str] = ()


@dataclass(frozen=True)
class Switch:
    """An option or obstacle that is on or off, with the referee's action that flips it."""

    label: str
    on: bool
    action: str
    tip: str = ""
    items: tuple[Item, ...] = ()
    """An overlay that shows where the obstacle is on the map."""


@dataclass(frozen=True)
class Field:
    """A value that can be edited. `edit` takes the new value as text."""

    label: str
    value: str
    edit: Callable[[str], object]
    number: float | None = None
    options: Sequence[str] = ()


@dataclass(frozen=True)
class Form:
    title: str
    fields: Sequence[Field]
