"""Movement costs, which may be fractions and add up exactly."""

from fractions import Fraction
from typing import Annotated

from pydantic import PlainSerializer, PlainValidator, WithJsonSchema

from game.core import limits

Cost = int | Fraction


def parse_cost(written: object) -> Cost:
    """Return the cost that a number or text stands for, as an `int` if it is whole. Raises `ValueError`.

    >>> parse_cost(2.0), parse_cost(0.1), parse_cost("1/3"), parse_cost("1,5")
    (2, Fraction(1, 10), Fraction(1, 3), Fraction(3, 2))
    """
    text = str(written).replace(",", ".")
    try:
        # Fraction would work out every digit of a number such as 1e999999999.
        if len(text) > 40 or "e" in text.casefold():
            raise ValueError
        cost = Fraction("/".join(part.strip() for part in text.split("/")))
    except (ValueError, ZeroDivisionError):
        raise ValueError(f"must be a number such as 2, 0.5 or 1/3, not {text[:40]!r}") from None
    if not 0 <= cost <= limits.RATING:
        raise ValueError(f"must be from 0 to {limits.RATING}, not {text}")
    if cost.denominator > limits.COST_DENOMINATOR:
        raise ValueError(f"{text} is too fine a fraction; write a third as 1/3")
    return cost.numerator if cost.denominator == 1 else cost


def _stored(cost: Cost) -> int | str:
    return cost if isinstance(cost, int) else str(cost)


CostField = Annotated[
    Cost,
    PlainValidator(parse_cost),
    PlainSerializer(_stored),
    WithJsonSchema({"anyOf": [{"type": "number", "minimum": 0}, {"type": "string"}]}),
]
"""A cost in a pydantic model. It is written as 2, 0.5 or 1/3, and stored without rounding."""
