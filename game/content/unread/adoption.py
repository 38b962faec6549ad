"""The changes to a terrain file that make unread rules data count, and the warnings that offer them."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from game.content.ground.overrides import terrain_path, translate
from game.content.tiled import (
    Tile,
)
from game.content.tiled.model.values import Value
from game.core.problems import Place, Problem, Remedy
from game.core.schema import Setup, keyword
from game.geometry.plane import Point

_MOST = 50

Changes = dict[str, Any]
Locate = Callable[[], Point] | None
"""Finds a place on the map. That takes a search, so it is called only for a warning that is kept."""


@dataclass(frozen=True)
class Datum:
    """One property that holds rules data."""

    name: str
    meaning: str
    """What the name stands for, as the section `properties` would say it."""
    value: Value
    place: Place
    understood: bool
    """Whether the name is Hexside's own, or has been adopted."""

    @property
    def rule(self) -> str:
        """Hexside's property for it."""
        return "impassable" if self.meaning == "passable" else self.meaning

    @property
    def rule_value(self) -> Value | None:
        """Its value as that property; None if it does not fit."""
        meant = translate(self.meaning, self.value)
        return meant[1] if meant else None


class Adoptions:
    """Works out the changes that adopt data."""

    def __init__(self, setup: Setup) -> None:
        self._setup = setup

    def of_name(self, datum: Datum) -> Changes:
        """Has a property's name read as what it stands for."""
        adopted = {} if datum.understood else {"properties": {datum.name: datum.meaning}}
        return adopted | self._add_terrain(datum.rule, datum.rule_value)

    def of_holder(self, section: str, name: str, rules: tuple[str, ...], datum: Datum) -> Changes:
        """Hands a layer's or tileset's property down to what it holds, if it is among the `rules` there."""
        if datum.rule not in rules or (
            datum.rule == "edge" and keyword(datum.value) not in self._setup.edges
        ):
            return {}
        return {section: {name: {datum.rule: datum.rule_value}}} | self._add_terrain(datum.rule, datum.value)

    def of_tiles(self, tiles: list[Tile], colour: str, said: Mapping[str, Value | None]) -> Changes:
        """Gives tiles the terrain that their colour in a terrain set describes."""
        name = keyword(str(said.get("terrain") or colour or "unnamed"))
        rules = {rule: said[rule] for rule in ("cost", "impassable", "refuge") if said.get(rule) is not None}
        if rules and name in self._setup.terrain:
            name, rules = f"own_{name}", {"extends": name, **rules}
        kinds = {"terrain": {name: rules}} if rules else self._add_terrain("terrain", name)
        return kinds | {"tiles": {tiles[0].tileset.name: {tile.id: name for tile in tiles}}}

    def _add_terrain(self, rule: str, value: Value | None) -> Changes:
        """An unknown terrain would be an error once it is read, so it is added as open ground."""
        is_new = rule == "terrain" and isinstance(value, str) and keyword(value) not in self._setup.terrain
        return {"terrain": {keyword(value): {"cost": 1}}} if is_new else {}


@dataclass
class _Finding:
    place: Place
    text: str
    spot: Point | None
    changes: Changes = field(default_factory=dict)


class Findings:
    """The warnings about one map."""

    def __init__(self, map_path: Path) -> None:
        self._file_name = terrain_path(map_path).name
        self._findings: dict[str, _Finding] = {}

    def problems(self) -> list[Problem]:
        return [self._problem(finding) for finding in self._findings.values()]

    def add(self, place: Place, text: str, locate: Locate = None, changes: Changes | None = None) -> None:
        """Findings with the same text are one, at the first place, with all their changes."""
        if changes and not all(name.strip() for section in changes.values() for name in section):
            text, changes = f"{text}; to adopt it, first give its layer or tileset a name", None
        if text not in self._findings and len(self._findings) < _MOST:
            self._findings[text] = _Finding(place, text, locate() if locate else None)
        if text in self._findings and changes:
            _merge(self._findings[text].changes, changes)

    def _problem(self, finding: _Finding) -> Problem:
        if not finding.changes:
            return Problem(finding.place, finding.text, "warning", finding.spot)
        section = next(
            name for name in ("properties", "layers", "tilesets", "tiles") if name in finding.changes
        )
        cure = f"Adopt it in the previewer, or under {section!r} in {self._file_name}"
        return Problem(
            finding.place, finding.text, "warning", finding.spot, Remedy("Adopt", finding.changes, cure)
        )


def _merge(changes: Changes, more: Changes) -> None:
    for key, value in more.items():
        if isinstance(value, dict):
            _merge(changes.setdefault(key, {}), value)
        else:
            changes.setdefault(key, value)
