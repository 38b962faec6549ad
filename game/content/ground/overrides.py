"""What a map's terrain file says about the map, and a tile's or object's properties in the light of it."""

import textwrap
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import (
    AfterValidator,
    Field,
    TypeAdapter,
    ValidatorFunctionWrapHandler,
    WrapValidator,
    model_validator,
)

from game.content.tiled import Layer, MapObject, Properties, Tile, TileMap
from game.content.tiled.element import as_number, as_truth
from game.content.tiled.model.values import Value
from game.core import limits
from game.core.ground import Mark
from game.core.painting import PaintedShape, Painting
from game.core.place_text import parse_cells, parse_points
from game.core.problems import Place
from game.core.schema import AnyCase, Keyword, NotTooFar, Rating, Strict, keyword

SUFFIX = ".terrain.yaml"
_MOST_PAIRS, _LINE = 10, 100


def terrain_path(map_path: Path) -> Path:
    """Where a map's terrain file lies, if it has one."""
    return map_path.with_name(map_path.stem + SUFFIX)


class GivenProperties(Strict):
    """Properties for every tile or object of a layer or tileset. One that has its own keeps it."""

    terrain: Keyword | None = None
    cost: int | None = Field(None, ge=1, le=limits.RATING)
    impassable: bool | None = None
    refuge: bool | None = None
    elevation: Rating | None = None
    blocks_sight: bool | None = None
    edge: Keyword | None = None
    obstacle: bool | None = None
    soft_cover: bool | None = None
    hard_cover: bool | None = None
    rough: bool | None = None


RULE_PROPERTIES = tuple(GivenProperties.model_fields)
"""The names of all the properties that hold rules data."""

Meaning = Literal[
    "terrain", "cost", "impassable", "passable", "refuge", "elevation", "blocks_sight", "edge",
    "obstacle", "soft_cover", "hard_cover", "rough", "ignored",
]  # fmt: skip
_Pair = tuple[Annotated[int, NotTooFar], Annotated[int, NotTooFar]]
_PAIRS: TypeAdapter[_Pair] = TypeAdapter(_Pair)


def _pair_or_blocks(value: object, _: ValidatorFunctionWrapHandler) -> _Pair | str:
    """Validate an entry of a list of cells as one form only, so that a mistake gets one error."""
    if not isinstance(value, str):
        return _PAIRS.validate_python(value)
    parse_cells(value)
    return value


def _valid_points(text: str) -> str:
    parse_points(text)
    return text


_Cells = Sequence[Annotated[_Pair | str, WrapValidator(_pair_or_blocks)]]
"""Each entry is a cell, or text that lists blocks of cells, such as `3..9,4 2..10,5..8`."""


class ShapeEntry(Strict):
    """An edge or road on a board, or a marked line or area on a table."""

    kind: Keyword = Field(description="On a board, a kind of edge. On a table, its name, such as hedge.")
    marks: Sequence[Annotated[Mark, AnyCase]] = Field((), description="Its rules on a table.")
    closed: bool = Field(False, description="Its last point joins its first. On a table, it is an area.")
    points: Annotated[str, AfterValidator(_valid_points)] = Field(
        description="Such as '0,48 96,48': in the map's pixels on a board, and in centimetres on a table."
    )


class MapOverrides(Strict):
    """Rules data for a map that is kept outside it."""

    properties: Mapping[Keyword, Annotated[Meaning, AnyCase]] = Field(
        {}, description="For each of the map's own property names, the property that it stands for."
    )
    tilesets: Mapping[Keyword, GivenProperties] = Field(
        {}, description="For each tileset's name, properties for all of its tiles."
    )
    layers: Mapping[Keyword, GivenProperties] = Field(
        {}, description="For each layer's or group's name, properties for all that it holds."
    )
    tiles: Mapping[str, Mapping[Annotated[int, Field(ge=0)], Keyword]] = Field(
        {}, description="For each tileset's name, the terrain of its tiles by their ids."
    )
    cells: Mapping[Keyword, _Cells] = Field(
        {}, description="For each terrain, the cells that have it whatever their tiles say."
    )
    heights: Mapping[Annotated[int, Field(ge=-limits.RATING, le=limits.RATING)], _Cells] = Field(
        {}, description="For each elevation, the cells that have it whatever their tiles say."
    )
    shapes: Mapping[Annotated[int, Field(ge=1, le=limits.MAP_DISTANCE)], ShapeEntry] = Field(
        {}, description="Further edges and roads, or a table's marked shapes, by their ids."
    )

    @model_validator(mode="after")
    def _within_limits(self) -> Self:
        self.painting()
        return self

    def painting(self) -> Painting:
        """Return the sections `cells`, `heights` and `shapes`."""
        return Painting(
            tuple((name, _as_text(cells)) for name, cells in self.cells.items()),
            tuple((level, _as_text(cells)) for level, cells in self.heights.items()),
            tuple(
                (number, PaintedShape(shape.kind, shape.points, tuple(shape.marks), shape.closed))
                for number, shape in self.shapes.items()
            ),
        )

    def with_painting(self, painting: Painting) -> "MapOverrides":
        """Return these overrides with another painting."""
        return MapOverrides.model_validate({**dict(self), **painting_sections(painting)})


def painting_sections(painting: Painting) -> dict[str, dict[str | int, object]]:
    """Return a painting as the sections of a terrain file."""
    return {
        "cells": {name: _as_entries(cells) for name, cells in painting.terrain},
        "heights": {level: _as_entries(cells) for level, cells in painting.heights},
        "shapes": {
            number: ShapeEntry(**vars(shape)).model_dump(mode="json", exclude_defaults=True)
            for number, shape in painting.shapes
        },
    }


def _as_text(cells: Sequence[_Pair | str]) -> str:
    return " ".join(entry if isinstance(entry, str) else f"{entry[0]},{entry[1]}" for entry in cells)


def _as_entries(text: str) -> Sequence[object]:
    """Return a few cells as pairs, and more as lines of text, few enough for a YAML list."""
    if len(cells := parse_cells(text)) <= _MOST_PAIRS:
        return [list(cell) for cell in cells]
    width = max(_LINE, 2 * len(text) // limits.YAML_LIST)
    return textwrap.wrap(text, width, break_long_words=False, break_on_hyphens=False)


class RulesData:
    """The properties of a map's tiles and objects, with the overrides applied."""

    def __init__(self, tile_map: TileMap, overrides: MapOverrides) -> None:
        self.map, self.overrides = tile_map, overrides
        self._by_layer: dict[Layer, Properties] = {}

    def of_tile(self, tile: Tile, layer: Layer) -> Properties:
        return self._over_given(tile.properties, layer, tile)

    def of_object(self, item: MapObject, layer: Layer) -> Properties:
        return self._over_given(item.properties, layer, item.tile)

    def painted_terrain(self, tile: Tile) -> str | None:
        """The terrain that `tiles` gives a tile."""
        return self.overrides.tiles.get(tile.tileset.name, {}).get(tile.id)

    def is_listed(self, layer: Layer) -> bool:
        """Whether `layers` names the layer, or a group that holds it."""
        listed = self.overrides.layers
        return bool(listed) and any(
            keyword(one.name) in listed for one in (layer, *self.map.groups_of(layer))
        )

    def translated(self, own: Properties) -> Properties:
        """The properties, with each name in `properties` replaced by the one that it stands for."""
        meanings = self.overrides.properties
        if not (meanings and own):
            return own
        found, adopted = Properties(), []
        for name, value, place in flattened(own):
            if meanings.get(name, name) == name and meanings.get(name) != "passable":
                found[name], found.places[name] = value, place
            elif meant := translate(meanings[name], value):
                adopted.append((*meant, place))
        # Of two words for one switch, the one that is on wins. Hexside's own word wins over both.
        for name, value, place in sorted(adopted, key=lambda entry: entry[1] is not True):
            if not str(found.get(name, "")).strip():
                found[name], found.places[name] = value, place
        return found

    def _over_given(self, own: Properties, layer: Layer, tile: Tile | None) -> Properties:
        own = self.translated(own)
        if not (self.overrides.layers or self.overrides.tilesets):
            return own
        merged = self._given(self.overrides.tilesets, tile.tileset.name, tile.place) if tile else Properties()
        merged = Properties(merged, self._given_to_layer(layer))
        for name, value in own.items():
            if value != "":
                merged[name], merged.places[name] = value, own.places[name]
        return merged

    def _given_to_layer(self, layer: Layer) -> Properties:
        if layer not in self._by_layer:
            holders = (*self.map.groups_of(layer), layer)
            given = (self._given(self.overrides.layers, one.name, one.place) for one in holders)
            self._by_layer[layer] = Properties(*given)
        return self._by_layer[layer]

    def _given(self, section: Mapping[str, GivenProperties], name: str, place: Place) -> Properties:
        properties = Properties()
        if entry := section.get(keyword(name)):
            properties.update(entry.model_dump(exclude_none=True))
            properties.places = dict.fromkeys(properties, place)
        return properties


def flattened(properties: Properties) -> Iterator[tuple[str, Value, Place]]:
    """Each property's name, value and place. A member of a class property is named like `rules.cost`."""
    for name, value in properties.items():
        if isinstance(value, Properties):
            yield from ((f"{name}.{member}", inner, place) for member, inner, place in flattened(value))
        else:
            yield name, value, properties.places[name]


def translate(meaning: str, value: Value) -> tuple[str, Value] | None:
    """Hexside's property and value for a value that has this meaning; None if it cannot have it.

    >>> translate("passable", "no"), translate("cost", "3.0"), translate("cost", -1)
    (('impassable', True), ('cost', 3), None)
    """
    if meaning == "ignored" or isinstance(value, Mapping | list):
        return None
    if meaning in ("terrain", "edge"):
        return (meaning, value) if isinstance(value, str) and value.strip() else None
    if meaning in ("cost", "elevation"):
        number, least = as_number(value), 1 if meaning == "cost" else -limits.RATING
        fits = number is not None and number.is_integer() and least <= number <= limits.RATING
        return (meaning, int(number)) if number is not None and fits else None
    if (truth := as_truth(value)) is None:
        return None
    return ("impassable", not truth) if meaning == "passable" else (meaning, truth)
