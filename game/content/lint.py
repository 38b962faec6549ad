"""Warnings about maps that are valid, but are probably not what their designer meant."""

import contextlib
import difflib
from collections.abc import Iterable, Iterator

from game.content.ground import RulesData, marks_of
from game.content.ground.overrides import terrain_path
from game.content.ground.table import MARKS
from game.content.scenario import Scenario
from game.content.scenery_lint import scenery_lints
from game.content.tiled import TileMap
from game.content.tiled.cells import spot_of
from game.content.tiled.stacking import buried_shapes
from game.content.unread.foreign_words import usual_meaning
from game.content.unread.search import unread_data
from game.core.ground import Table
from game.core.problems import BadFile, Place, Problem
from game.core.schema import keyword

_FIELD_CM = 10
"""A solid obstacle wider than this cannot be crossed in an ordinary move."""
_TILE_PROPERTIES = ("terrain", "impassable", "refuge")
_MOST = 50


def lints(scenario: Scenario) -> list[Problem]:
    """Warnings, beyond those that come of reading the scenario."""
    tile_map, ground = scenario.map, scenario.ground
    if isinstance(ground, Table):
        found = [*_misspelt_marks(tile_map), *_idle_marks(tile_map), *_solid_fields(tile_map, ground)]
    else:
        found = [*_unscaled_table(scenario), *_misspelt_tiles(scenario)]
    found += [*scenery_lints(scenario), *_far_pins(scenario)]
    return [*unread_data(scenario), *buried_shapes(tile_map), *found, *_rule_set_warnings(scenario)][:_MOST]


def _near_miss(written: str, known: Iterable[str]) -> str | None:
    """The known word that was probably meant. The match is strict, as maps have many unrelated words."""
    names, word = list(known), keyword(written[:80])
    return None if word in names else next(iter(difflib.get_close_matches(word, names, 1, 0.84)), None)


def _unscaled_table(scenario: Scenario) -> Iterator[Problem]:
    tile_map, data = scenario.map, RulesData(scenario.map, scenario.overrides)
    for layer, item in tile_map.objects():
        try:
            marks = marks_of(item)
        except BadFile:
            continue
        if not marks or (marks == {"impassable"} and data.is_listed(layer)):
            continue
        if tile_map.hexagonal:
            cure = "a table is an orthogonal map with the property 'width_cm'; on hexes, give tiles a terrain"
        else:
            slip = next((name for name in tile_map.properties if _near_miss(name, ["width_cm"])), None)
            cure = f"rename the map property {slip!r} to" if slip else "give it the map property"
            cure = f"to make this map a table, {cure} 'width_cm'"
        text = f"objects marked {min(marks)!r} count only on a table: {cure}"
        yield Problem(item.place, text, "warning", item.centre)
        return


def _misspelt_marks(tile_map: TileMap) -> Iterator[Problem]:
    written = {
        (what, name): item
        for _, item in tile_map.objects()
        for what, name in (("class", item.class_name), *(("property", name) for name in item.properties))
        if what == "class" or not usual_meaning(name, "", ())
    }
    for (what, name), item in written.items():
        if meant := _near_miss(name, MARKS):
            text = f"the {what} {name[:80]!r} marks nothing; did you mean {meant!r}?"
            yield Problem(item.place, text, "warning", item.centre)


def _idle_marks(tile_map: TileMap) -> Iterator[Problem]:
    for _, item in tile_map.objects():
        try:
            own = marks_of(item)
        except BadFile:
            continue
        if own and item.shape == "point":
            text = f"a point has no size, so marking it {min(own)!r} does nothing; draw a line or a shape"
            yield Problem(item.place, text, "warning", item.centre)
        for shape in item.tile.shapes if item.tile else ():
            with contextlib.suppress(BadFile):
                if unread := marks_of(shape) - own:
                    text = f"{min(unread)!r} is not read from a collision shape; mark the tile or the object"
                    yield Problem(shape.place, text, "warning", item.centre)


def _misspelt_tiles(scenario: Scenario) -> Iterator[Problem]:
    tile_map = scenario.map
    used = {tile_map.tile(gid): (layer, gid) for layer in tile_map.tile_layers for gid in layer.gids.tolist()}
    written = {
        (what, name): tile
        for tile in used
        if "terrain" not in tile.properties
        and tile.id not in scenario.overrides.tiles.get(tile.tileset.name, {})
        for what, name in (("class", tile.class_name), *(("property", name) for name in tile.properties))
        if what == "class" or not (name in scenario.overrides.properties or usual_meaning(name, "", ()))
    }
    for (what, name), tile in written.items():
        if meant := _near_miss(name, scenario.setup.terrain if what == "class" else _TILE_PROPERTIES):
            layer, gid = used[tile]
            text = f"the {what} {name[:80]!r} gives no terrain; did you mean {meant!r}?"
            yield Problem(tile.place, text, "warning", spot_of(layer.cells, gid, tile_map.layout))


def _solid_fields(tile_map: TileMap, table: Table) -> Iterator[Problem]:
    import shapely  # noqa: PLC0415 - Only tables need this large library.

    places = {item.id: item.place for _, item in tile_map.objects()}
    for feature in table.features:
        if "obstacle" not in feature.marks or "impassable" in feature.marks:
            continue
        areas = (shapely.Polygon(outline.points) for outline in feature.outlines if outline.closed)
        if any(not shapely.make_valid(area).buffer(-_FIELD_CM / 2).is_empty for area in areas):
            text = (
                f"{feature.label} is a closed obstacle over {_FIELD_CM} cm across, so it is solid and no "
                "unit can stop inside; for a hedge round a field, draw a polyline"
            )
            place = places.get(feature.id, Place(terrain_path(tile_map.path)))
            yield Problem(place, text, "warning", table.pixel(feature.box.centre))


def _far_pins(scenario: Scenario) -> Iterator[Problem]:
    """A pin may stand in the margin. One that is far out was probably given in pixels, as drawings are."""
    extent = scenario.map.extent
    near = extent.grown(max(extent.width, extent.height))
    unit = "centimetres" if isinstance(scenario.ground, Table) else "a column and a row"
    for number, pin in enumerate(scenario.setup.pins):
        if scenario.written and not near.holds(scenario.ground.pixel(pin.at)):
            at, _ = scenario.written.follow(("pins", number, "at"))
            yield Problem(at.place, f"this pin is far off the map; its 'at' is {unit}, not pixels", "warning")


def _rule_set_warnings(scenario: Scenario) -> Iterator[Problem]:
    for flaw in scenario.rules.map_warnings():
        pixel = scenario.ground.pixel(flaw.at) if flaw.at else None
        yield Problem(scenario.map.place, flaw.text, "warning", pixel)
