"""Events and refusals: what happened, or why it may not, each with the id of its rule."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.core.dice import FACES
from game.core.state import Piece
from game.core.wording import Fact, fill
from game.geometry.plane import Point


@dataclass(frozen=True)
class Refusal:
    """The reason why an action is not allowed."""

    rule: str
    text: str


@dataclass(frozen=True)
class Roll:
    """One die as it fell: what it was for, and whether it passed if that means anything."""

    value: int
    label: str
    passed: bool | None = None
    sides: int = FACES


@dataclass(frozen=True)
class Event:
    """Something that happened. Build one with `Event.of`, which makes the sentence from the facts.

    An event that is built with text alone works too, but a side that saw only part of it is told less.
    """

    rule: str
    text: str
    unit: str | None = None
    target: str | None = None
    path: tuple[Point, ...] = ()
    """Where `unit` went, its start first: cells on a board, centimetres on a table."""
    facings: tuple[int, ...] = ()
    """The unit's facing at each point of the path, if it has one. A rotation repeats the point."""
    rolls: tuple[Roll, ...] = ()
    callout: str = ""
    """A word or two to float over the target (or else the unit), such as `-5` or `Miss`."""
    wording: str = ""
    """The template that `text` was made from: see wording.py."""
    facts: tuple[tuple[str, Fact], ...] = ()
    """The values in the wording, by name. `unit` and `target` are the two parties' names."""
    attack: bool = False
    """`unit` attacked or shot at `target`, which gives `unit` away."""

    @classmethod
    def of(
        cls,
        rule: str,
        wording: str,
        unit: Piece | None = None,
        target: Piece | None = None,
        *,
        path: Sequence[Point] = (),
        facings: Sequence[int] = (),
        rolls: Sequence[Roll] = (),
        callout: str = "",
        attack: bool = False,
        **facts: Fact,
    ) -> "Event":
        """An event whose sentence is its wording, filled in with the parties' names and the facts.

        A fact's name says who may be told it. `unit_...` goes to those who know the unit, `target_...` to
        those who know the target, and any other only to those who saw the whole event. Put a fact in
        [brackets] if the sentence can stand without it. Names and other text from files go in facts, never
        in the wording.

        >>> Event.of("game.turn", "Round {round} begins.", round=2).text
        'Round 2 begins.'
        """
        names = {role: party.name for role, party in (("unit", unit), ("target", target)) if party}
        text = fill(wording, names | facts)
        if text is None:
            raise ValueError(f"a fact is missing from {wording!r}")
        return cls(
            rule,
            text,
            unit.id if unit else None,
            target.id if target else None,
            tuple(path),
            tuple(facings),
            tuple(rolls),
            callout,
            wording,
            tuple((names | facts).items()),
            attack,
        )
