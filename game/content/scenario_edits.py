"""Changed copies of a scenario, for the editor and the sheet. A change that will not do raises `BadCall`."""

import re
from collections.abc import Collection, Mapping
from dataclasses import replace
from itertools import chain, count

from pydantic import ValidationError

from game.content.scenario import Scenario
from game.core.deployment import flaws
from game.core.phrases import capitalised
from game.core.problems import BadCall
from game.core.schema import keyword

_LONGEST_KEY = 40


def with_fields(scenario: Scenario, **fields: object) -> Scenario:
    """The scenario with new values, which may be plain data, for some fields of its setup."""
    try:
        setup = type(scenario.setup).model_validate(dict(scenario.setup) | fields)
    except ValidationError as error:
        first = error.errors()[0]
        field = next((key for key in reversed(first["loc"]) if isinstance(key, str)), "")
        reason = first["msg"].removeprefix("Value error, ")
        raise BadCall(f"{field.replace('_', ' ').capitalize()}: {reason}.") from None
    changed = scenario.with_setup(setup)
    if flaw := next((flaw for flaw in flaws(changed.rules) if flaw.severity == "error"), None):
        raise BadCall(f"{capitalised(flaw.text)}.")
    return changed


def with_definition(scenario: Scenario, section: str, name: str, fields: Mapping[str, object]) -> Scenario:
    """The scenario with one more entry in a section such as `types` or `tactics`."""
    entries, key = getattr(scenario.setup, section), keyword(name)
    if not re.fullmatch(rf"[^\s,'\"]{{1,{_LONGEST_KEY}}}", key):
        raise BadCall(f"A name is 1 to {_LONGEST_KEY} letters, with no commas or quotes.")
    if key in entries:
        raise BadCall(f"The name {name.strip()} is taken.")
    return with_fields(scenario, **{section: {**entries, key: fields}})


def with_token(scenario: Scenario, name: str, picture: bytes) -> Scenario:
    return replace(scenario, tokens={**scenario.tokens, name: picture})


def free_key(name: str, taken: Collection[str], fallback: str) -> str:
    """A name as an id or a file's stem, which differs from those that are taken in more than letter case.

    >>> free_key("Big Wig!", ["big-wig"], "unit"), free_key("?", [], "unit")
    ('big-wig-2', 'unit')
    """
    stem = re.sub(r"\W+", "-", name.casefold())[:_LONGEST_KEY].strip("-") or fallback
    folded = {key.casefold() for key in taken}
    return next(key for key in chain([stem], (f"{stem}-{n}" for n in count(2))) if key not in folded)
