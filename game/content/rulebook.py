"""Every rule in words, by the id that refusals and events carry."""

from collections.abc import Mapping
from functools import cache
from typing import Literal

from game.content.validation import read_model
from game.core.bundled import CONFIG
from game.core.schema import Strict

Origin = Literal["published", "ruling", "house"]


class Statement(Strict):
    origin: Origin
    text: str


class Rule(Strict):
    title: str
    statements: tuple[Statement, ...]


class _Chapter(Strict):
    rules: Mapping[str, Rule]


@cache
def rulebook() -> dict[str, Rule]:
    chapters = (read_model(path, _Chapter) for path in sorted((CONFIG / "rulebook").glob("*.yaml")))
    return {rule_id: rule for chapter in chapters for rule_id, rule in chapter.rules.items()}
