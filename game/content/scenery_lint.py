"""Warnings about plainly drawn shapes that were probably meant to have rules, on a map with scenery."""

import difflib
import re
from collections.abc import Collection, Iterator

from game.content.ground import RulesData
from game.content.scenario import Scenario
from game.content.scenery import AREAS, LINES, has_scenery, kind_named, kind_of_shape
from game.content.tiled import MapObject
from game.core.ground import Table
from game.core.painted_ground import edge_kinds
from game.core.problems import Problem
from game.core.schema import keyword

_ALIKE = 0.8
"""Enough for one wrong letter in five, or one missing in four."""


def scenery_lints(scenario: Scenario) -> Iterator[Problem]:
    """A warning for each shape with no rules whose name or class is misspelt, or is for another shape."""
    tile_map, ground = scenario.map, scenario.ground
    if not has_scenery(tile_map):
        return
    on_table, edges = isinstance(ground, Table), edge_kinds(scenario.setup.edges)
    with_rules = {one.id for one in (ground.features if isinstance(ground, Table) else ground.lines)}
    data, seen = RulesData(tile_map, scenario.overrides), set()
    for layer, item in tile_map.objects():
        if item.id in with_rules or item.is_marker or item.shape in ("point", "text", "tile"):
            continue
        if on_table and (text := _wrong_shape(item)):
            yield Problem(item.place, text, "warning", item.centre)
        # A map may have thousands of shapes of one name.
        elif (written := (item.class_name, item.name, item.closed)) not in seen:
            seen.add(written)
            has_edge = not on_table and data.of_object(item, layer).get("edge")
            known = _table_words(item) if on_table else _board_words(item, edges)
            if not (has_edge or kind_of_shape(item)) and (text := _misspelling(item, known)):
                yield Problem(item.place, text, "warning", item.centre)


def _wrong_shape(item: MapObject) -> str | None:
    """The warning for an area that is named for a line, or a line that is named for an area."""
    meant = None if kind_of_shape(item) else kind_named(item.class_name or item.name, not item.closed)
    if not (meant and meant.marks):
        return None
    drawn, cure = ("an area", "polyline") if item.closed else ("a line", "closed shape")
    return f"this {meant.name.replace('_', ' ')} is {drawn}, so it does nothing; draw it as a {cure}"


def _table_words(item: MapObject) -> list[str]:
    """The words that would make a shape scenery on a table, as its class if it has one, or in its name."""
    kinds = AREAS if item.closed else LINES
    if item.class_name:
        return [kind.name for kind in kinds]
    return [word for kind in kinds for word in kind.words.split()]


def _board_words(item: MapObject, edges: Collection[str]) -> list[str]:
    """The words that would make a shape an edge on a board."""
    if item.class_name:
        return list(edges)
    if item.shape != "polyline":
        return []
    return [*edges, *(word for kind in LINES if kind.name in edges for word in kind.words.split())]


def _misspelling(item: MapObject, known: Collection[str]) -> str | None:
    what, written = ("class", item.class_name[:80]) if item.class_name else ("name", item.name[:80])
    for word in [keyword(written)] if item.class_name else re.findall(r"[a-z]+", written.lower()):
        if meant := _intended_word(word, known):
            return f"the {what} {written!r} does not say what this shape is; did you mean {meant!r}?"
    return None


def _intended_word(word: str, known: Collection[str]) -> str | None:
    """The known word of which this one is a slip. The first letters must agree: an edge is no hedge."""
    candidates = [other for other in known if other[:1] == word[:1] and other != word]
    swapped = [other for other in candidates if sorted(other) == sorted(word)]
    return next(iter(swapped or difflib.get_close_matches(word, candidates, 1, _ALIKE)), None)
