"""Finds rules data in a map that has no effect as it stands, and the changes that would adopt it."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from game.content.foreign_words import is_named_for_collisions, usual_meaning
from game.content.ground import RulesData, is_table
from game.content.ground.overrides import RULE_PROPERTIES, flattened, terrain_path, translate
from game.content.ground.table import MARKS
from game.content.scenario import Scenario
from game.content.scenery import has_scenery
from game.content.tiled import (
    GroupLayer,
    ImageLayer,
    Layer,
    ObjectLayer,
    Properties,
    Tile,
    TileLayer,
    Tileset,
)
from game.content.tiled.cells import spot_of
from game.content.tiled.model import Value
from game.core.ground import Table
from game.core.problems import Place, Problem, Remedy
from game.core.schema import keyword
from game.geometry.plane import Point

_TERRAIN = ("terrain", "cost", "impassable", "refuge")
_BOARD_TILE = (*_TERRAIN, "elevation", "blocks_sight")
_MOST = 50

Changes = dict[str, Any]
Locate = Callable[[], Point] | None


@dataclass(frozen=True)
class _Datum:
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


@dataclass
class _Finding:
    place: Place
    text: str
    spot: Point | None
    changes: Changes = field(default_factory=dict)


def unread_data(scenario: Scenario) -> list[Problem]:
    """A warning for each kind of rules data that the map holds and that is not obeyed."""
    return _Search(scenario).problems()


class _Search:
    def __init__(self, scenario: Scenario) -> None:
        self.map, self.overrides, self.setup = scenario.map, scenario.overrides, scenario.setup
        self.data, self.on_table = RulesData(scenario.map, scenario.overrides), is_table(scenario.map)
        self.findings: dict[str, _Finding] = {}
        self.misfits: set[str] = set()
        """The adopted names of which a value that does not fit has been reported."""
        self.used: dict[Tile, tuple[TileLayer, int]] = {
            self.map.tile(gid): (layer, gid) for layer in self.map.tile_layers for gid in layer.gids.tolist()
        }
        """Each tile that is painted, with a layer that holds it and its gid there."""
        ground = scenario.ground
        self.has_rules = bool(ground.features if isinstance(ground, Table) else len(ground.terrains) > 1)
        self.terrain_words = {
            name
            for tile in self.used
            for name, value, _ in flattened(tile.properties)
            if usual_meaning(name, value, self.setup.terrain) == "terrain"
        }
        """The names, such as `type`, under which some tile has a terrain. All their values are terrain."""

    def problems(self) -> list[Problem]:
        self._map()
        for layer in self.map.layers:
            self._layer(layer)
        for tile in self.used:
            self._table_tile(tile) if self.on_table else self._board_tile(tile)
        tile_objects = (item.tile for _, item in self.map.objects() if item.tile)
        for tileset in dict.fromkeys(tile.tileset for tile in (*self.used, *tile_objects)):
            self._tileset(tileset)
        self._objects()
        return [self._problem(finding) for finding in self.findings.values()]

    # Each place where rules data may be

    def _map(self) -> None:
        for datum in self._data_in(self.map.properties):
            if datum.understood and datum.rule_value:
                self._add(datum.place, f"{self._spelt(datum)} has no effect as a property of the whole map")
        if "width_cm" in self.map.properties and not self.on_table:
            text = "'width_cm' has no effect on a hexagonal map; a table is an orthogonal one"
            self._add(self.map.properties.places["width_cm"], text)

    def _layer(self, layer: Layer) -> None:
        if "width_cm" in layer.properties and not self.on_table:
            self._add(
                layer.properties.places["width_cm"], "'width_cm' has no effect on a layer; give it to the map"
            )
        if keyword(layer.name) in self.overrides.layers:
            return
        what = f"the {'group' if isinstance(layer, GroupLayer) else 'layer'} {layer.name[:80]!r}"
        obeyed = ("terrain",) if isinstance(layer, TileLayer) and not self.on_table else ()
        adopt = partial(self._give, "layers", layer.name, self._rules_for(layer))
        said = list(self._data_in(layer.properties, layer.class_name, layer.place))
        for datum in said:
            by_class = datum.name not in layer.properties
            if datum.rule_value and (by_class or not datum.understood or datum.rule not in obeyed):
                self._add(datum.place, f"{self._spelt(datum)} on {what} is not read", changes=adopt(datum))
        if not said and is_named_for_collisions(layer.name, self.has_rules) and self._is_plain(layer):
            changes = adopt(_Datum("impassable", "impassable", True, layer.place, understood=True))
            self._add(layer.place, f"{what} is named for collisions, but blocks nothing", changes=changes)

    def _board_tile(self, tile: Tile) -> None:
        if self.data.painted_terrain(tile):
            return
        locate = partial(self._spot, tile)
        for datum in self._data_in(tile.properties):
            if datum.rule in _BOARD_TILE:
                self._check_name(datum, "tiles", locate)
            elif datum.rule == "obstacle" and datum.rule_value:
                adopt = {"properties": {datum.name: "impassable"}}
                self._add(
                    datum.place,
                    f"{self._spelt(datum)} on tiles is not read; it may mean 'impassable'",
                    locate,
                    adopt,
                )
            elif datum.rule_value and datum.understood:
                self._add(datum.place, f"{self._spelt(datum)} has no effect on a board's tiles", locate)
        if tile.shapes and not (
            self._has_terrain(tile) or keyword(tile.tileset.name) in self.overrides.tilesets
        ):
            text = f"the collision shapes of the tileset {tile.tileset.name[:80]!r} are not read on a board"
            blocked = {"terrain": {"blocked": {"impassable": True}}}
            self._add(
                tile.place, text, locate, blocked | {"tiles": {tile.tileset.name: {tile.id: "blocked"}}}
            )

    def _table_tile(self, tile: Tile) -> None:
        marks = tile.class_name if keyword(tile.class_name) in MARKS else ""
        for datum in self._data_in(tile.properties, marks, tile.place):
            # A map with scenery draws its tiles by their terrain.
            if datum.rule_value and not (datum.rule == "terrain" and self.map.properties.get("scenery")):
                text = f"{self._spelt(datum)} has no effect on tiles that are painted on a table"
                self._add(datum.place, f"{text}; mark a tile object or a shape", partial(self._spot, tile))

    def _tileset(self, tileset: Tileset) -> None:
        if keyword(tileset.name) not in self.overrides.tilesets:
            rules = MARKS if self.on_table else _BOARD_TILE
            for datum in self._data_in(tileset.properties, tileset.class_name, tileset.place):
                if datum.rule_value:
                    text = f"{self._spelt(datum)} on the tileset {tileset.name[:80]!r} is not read"
                    self._add(datum.place, text, changes=self._give("tilesets", tileset.name, rules, datum))
        for colour in tileset.terrain_colours:
            tiles = [tile for tile in map(tileset.tile, colour.tile_ids) if tile in self.used]
            plain = [tile for tile in tiles if not self._has_terrain(tile)]
            said = {datum.rule: datum.rule_value for datum in self._data_in(colour.properties)}
            if not self.on_table and keyword(colour.name) in self.setup.terrain:
                said.setdefault("terrain", colour.name)
            if plain and any(said.values()):
                text = f"the terrain set's colour {colour.name[:80]!r} gives its tiles no terrain"
                changes = {} if self.on_table else self._paint(plain, colour.name, said)
                self._add(colour.place, text, partial(self._spot, plain[0]), changes)

    def _objects(self) -> None:
        for layer, item in self.map.objects():
            if item.is_marker:
                continue
            locate = partial(getattr, item, "centre")
            is_edge = not self.on_table and keyword(item.class_name) in self.setup.edges
            has_edge = has_scenery(self.map) or self.data.of_object(item, layer).get("edge")
            if is_edge and item.shape != "point" and not has_edge:
                text = (
                    f"the class {item.class_name[:80]!r} makes no edge; give its objects the property 'edge'"
                )
                self._add(item.place, text, locate)
            by_class = item.class_name if item.closed and not (self.on_table or is_edge) else ""
            for datum in self._data_in(item.properties, by_class, item.place):
                if not datum.understood and datum.rule in ("elevation", "cost"):
                    continue  # An object's `height` or `weight` is seldom about the ground.
                if datum.rule in (MARKS if self.on_table else ("edge",)):
                    self._check_name(datum, "objects", locate)
                elif datum.rule_value and not self.on_table:
                    self._board_object(datum, layer, item.shape != "point", locate)
                elif datum.rule_value and datum.understood:
                    self._add(datum.place, f"{self._spelt(datum)} has no effect on a table", locate)

    def _board_object(self, datum: _Datum, layer: Layer, has_size: bool, locate: Locate) -> None:
        if datum.rule in _TERRAIN and has_size and self.data.is_listed(layer):
            self._check_name(datum, "objects", locate)
        elif datum.rule in _TERRAIN and has_size:
            text = f"{self._spelt(datum)} on objects is not read on a board"
            self._add(datum.place, text, locate, self._adopt_name(datum) | {"layers": {layer.name: {}}})
        elif datum.understood and datum.rule not in MARKS:  # Marks get a warning about `width_cm` instead.
            self._add(datum.place, f"{self._spelt(datum)} has no effect on a board's objects", locate)

    def _check_name(self, datum: _Datum, holders: str, locate: Locate) -> None:
        """For data where Hexside reads it: warns of another game's word, or of a value that does not fit."""
        if not datum.understood:
            text = f"{self._spelt(datum)} on {holders} is not read; it may mean {datum.meaning!r}"
            self._add(datum.place, text, locate, self._adopt_name(datum))
        elif datum.name in self.overrides.properties.keys() - self.misfits and datum.rule_value is None:
            self.misfits.add(datum.name)
            text = f"{self._spelt(datum)} is ignored where it is {str(datum.value)[:40]!r}"
            self._add(datum.place, f"{text}, which is no value for {datum.meaning!r}", locate)

    # What a place holds

    def _data_in(
        self, properties: Properties, class_name: str = "", place: Place | None = None
    ) -> Iterator[_Datum]:
        """The rules data in some properties, and in their owner's class if that is a terrain or mark."""
        for name, value, where in flattened(properties):
            last = name.rpartition(".")[2]
            known = self.overrides.properties.get(name) or (name if name in RULE_PROPERTIES else None)
            meaning = known or (
                last if last in RULE_PROPERTIES else usual_meaning(last, value, self.setup.terrain)
            )
            if not meaning and name in self.terrain_words and isinstance(value, str):
                meaning = "terrain"
            if meaning and meaning != "ignored" and value != "":
                yield _Datum(name, meaning, value, where, understood=bool(known))
        if place and (word := keyword(class_name)):
            if word in MARKS and word not in properties:
                yield _Datum(word, word, True, place, understood=True)
            elif word in self.setup.terrain and not self.on_table and "terrain" not in properties:
                yield _Datum(word, "terrain", word, place, understood=True)

    def _rules_for(self, layer: Layer) -> tuple[str, ...]:
        """The properties that would count if a layer's tiles or objects had them."""
        if isinstance(layer, ImageLayer) or (self.on_table and isinstance(layer, TileLayer)):
            return ()
        if self.on_table:
            return MARKS
        return (*_TERRAIN, "edge") if isinstance(layer, ObjectLayer) else (*_BOARD_TILE, "edge")

    def _is_plain(self, layer: Layer) -> bool:
        """Whether a layer holds something, and none of it has rules data that counts."""
        if isinstance(layer, GroupLayer):
            inside = [one for one in self.map.layers if one.group == layer.id]
            return bool(inside) and all(map(self._is_plain, inside))
        if isinstance(layer, TileLayer):
            tiles = [self.map.tile(gid) for gid in layer.gids.tolist()]
            return bool(tiles) and not any(self._has_terrain(tile, layer) for tile in tiles)
        if isinstance(layer, ObjectLayer) and layer.objects and not self.data.is_listed(layer):
            found = (self._data_in(item.properties, item.class_name, item.place) for item in layer.objects)
            return not any(datum.understood for data in found for datum in data)
        return False

    def _has_terrain(self, tile: Tile, layer: TileLayer | None = None) -> bool:
        layer = layer or self.used[tile][0]
        said = Properties(self.data.translated(layer.properties), self.data.of_tile(tile, layer))
        named = self.data.painted_terrain(tile) or keyword(tile.class_name) in self.setup.terrain
        return bool(named) or any(said.get(name, "") != "" for name in _TERRAIN)

    def _spot(self, tile: Tile) -> Point:
        layer, gid = self.used[tile]
        return spot_of(layer.cells, gid, self.map.layout)

    def _spelt(self, datum: _Datum) -> str:
        return repr(".".join(self.map.spellings.get(part, part) for part in datum.name.split("."))[:80])

    # The changes that adopt data

    def _adopt_name(self, datum: _Datum) -> Changes:
        adopted = {} if datum.understood else {"properties": {datum.name: datum.meaning}}
        return adopted | self._add_terrain(datum.rule, datum.rule_value)

    def _give(self, section: str, name: str, rules: tuple[str, ...], datum: _Datum) -> Changes:
        if datum.rule not in rules or (datum.rule == "edge" and keyword(datum.value) not in self.setup.edges):
            return {}
        return {section: {name: {datum.rule: datum.rule_value}}} | self._add_terrain(datum.rule, datum.value)

    def _paint(self, tiles: list[Tile], colour: str, said: Mapping[str, Value | None]) -> Changes:
        name = keyword(str(said.get("terrain") or colour or "unnamed"))
        rules = {rule: said[rule] for rule in _TERRAIN[1:] if said.get(rule) is not None}
        if rules and name in self.setup.terrain:
            name, rules = f"own_{name}", {"extends": name, **rules}
        kinds = {"terrain": {name: rules}} if rules else self._add_terrain("terrain", name)
        return kinds | {"tiles": {tiles[0].tileset.name: {tile.id: name for tile in tiles}}}

    def _add_terrain(self, rule: str, value: Value | None) -> Changes:
        """An unknown terrain would be an error once it is read, so it is added as open ground."""
        is_new = rule == "terrain" and isinstance(value, str) and keyword(value) not in self.setup.terrain
        return {"terrain": {keyword(value): {"cost": 1}}} if is_new else {}

    # Findings

    def _add(self, place: Place, text: str, locate: Locate = None, changes: Changes | None = None) -> None:
        """Findings with the same text are one, at the first place, with all their changes."""
        if text not in self.findings and len(self.findings) < _MOST:
            self.findings[text] = _Finding(place, text, locate() if locate else None)
        if text in self.findings:
            _merge(self.findings[text].changes, changes or {})

    def _problem(self, finding: _Finding) -> Problem:
        if not finding.changes:
            return Problem(finding.place, finding.text, "warning", finding.spot)
        section = next(
            name for name in ("properties", "layers", "tilesets", "tiles") if name in finding.changes
        )
        cure = f"Adopt it in the previewer, or under {section!r} in {terrain_path(self.map.path).name}"
        return Problem(
            finding.place, finding.text, "warning", finding.spot, Remedy("Adopt", finding.changes, cure)
        )


def _merge(changes: Changes, more: Changes) -> None:
    for key, value in more.items():
        if isinstance(value, dict):
            _merge(changes.setdefault(key, {}), value)
        else:
            changes.setdefault(key, value)
