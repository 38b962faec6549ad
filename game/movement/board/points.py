"""Movement points. They are exact fractions outside the engine, and whole ticks inside it.

A *scale* is the number of ticks in one point. It is chosen so that every cost in play is a whole number.
"""

import math
from collections.abc import Iterable
from fractions import Fraction
from typing import NamedTuple

from game.core.costs import Cost

FINEST_SCALE = 10_000
"""With more ticks than this in a point, sums could overflow the engine's 32-bit arrays."""


class Charge(NamedTuple):
    """One part of a move's price."""

    label: str
    points: Cost


def scale_for(costs: Iterable[Cost | None]) -> int:
    """Return the smallest scale at which all the costs are whole.

    >>> scale_for([2, Fraction(1, 2), Fraction(1, 3), None])
    6
    """
    return math.lcm(*(cost.denominator for cost in costs if cost))


def to_ticks(points: Cost, scale: int) -> int:
    return points.numerator * scale // points.denominator


def to_points(ticks: int, scale: int) -> Cost:
    return Fraction(ticks, scale) if ticks % scale else ticks // scale


def points_number(points: Cost) -> int | float:
    """Return the points as a number for JSON."""
    return int(points) if points.denominator == 1 else float(points)


def points_text(points: Cost) -> str:
    """Return the points as a player would write them.

    >>> [points_text(it) for it in (3, Fraction(5, 2), Fraction(1, 3), Fraction(7, 3))]
    ['3', '2.5', '1/3', '2 1/3']
    """
    if 1000 % points.denominator == 0:
        return str(points_number(points))
    whole, part = divmod(points, 1)
    return f"{whole} {part}" if whole else str(part)


def price_text(charges: Iterable[Charge]) -> str:
    """Return a price as a sum.

    >>> price_text([Charge("woods", 2), Charge("river", 2), Charge("backing", -1)])
    'woods 2 + river 2 - backing 1'
    """
    terms = (
        f"- {label} {points_text(-points)}" if points < 0 else f"+ {label} {points_text(points)}"
        for label, points in charges
    )
    return " ".join(terms).removeprefix("+ ")
