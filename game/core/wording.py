"""Sentences made from a wording and facts, so that they can be made again with some facts withheld.

A wording is a fixed template. `{name}` stands for a fact, and `{name:+}` for a number with its sign.
A clause in [square brackets] is left out when one of its facts is missing.
"""

import re
from collections.abc import Mapping

Fact = str | int | float

_FIELD = re.compile(r"\{(\w+)(:\+)?\}")
_CLAUSE = re.compile(r"\[([^\[\]]*)\]")


def fill(wording: str, facts: Mapping[str, Fact]) -> str | None:
    """The sentence, or None if a fact outside brackets is missing.

    >>> fill("{unit} dodges[: {bonus:+} Defense].", {"unit": "Hazel", "bonus": 2})
    'Hazel dodges: +2 Defense.'
    >>> fill("{unit} dodges[: {bonus:+} Defense].", {"unit": "Hazel"})
    'Hazel dodges.'
    """

    def is_complete(text: str) -> bool:
        return all(name in facts for name, _ in _FIELD.findall(text))

    def written(field: re.Match[str]) -> str:
        value = facts[field[1]]
        return f"{value:+}" if field[2] and not isinstance(value, str) else str(value)

    kept = _CLAUSE.sub(lambda clause: clause[1] if is_complete(clause[1]) else "", wording)
    return _FIELD.sub(written, kept) if is_complete(kept) else None
