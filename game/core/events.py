"""What the rules say: each event and refusal carries its rule's id and a sentence."""

from dataclasses import dataclass

from game.geometry.plane import Point


@dataclass(frozen=True)
class Refusal:
    rule: str
    text: str


@dataclass(frozen=True)
class Roll:
    """One die as it fell: what it was for, and whether it passed if that means anything."""

    value: int
    label: str
    passed: bool | None = None


@dataclass(frozen=True)
class Event:
    """Something that happened. All but the rule and the sentence is there to be animated, in order."""

    rule: str
    text: str
    unit: str | None = None
    target: str | None = None
    path: tuple[Point, ...] = ()
    """Where `unit` went, its start first: cells on a board, centimetres on a table."""
    facings: tuple[int, ...] = ()
    """Its facing at each point of the path, if it has one. A rotation repeats the point."""
    rolls: tuple[Roll, ...] = ()
    callout: str = ""
    """A word or two to float over the target (or else the unit), such as `-5` or `Miss`."""
