"""Finds rules data in a map that has no effect as it stands, and the changes that would adopt it."""

from collections.abc import Iterator
from functools import partial

from game.content.ground import RulesData, is_table
from game.content.ground.overrides import RULE_PROPERTIES, flattened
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
from game.content.unread.adoption import Adoptions, Datum, Findings, Locate
from game.content.unread.foreign_words import is_named_for_collisions, usual_meaning
from game.core.ground import Table
from game.core.problems import Place, Problem
from game.core.schema import keyword
from game.geometry.plane import Point

_TERRAIN = ("terrain", "cost", "impassable", "refuge")
_BOARD_TILE = (*_TERRAIN, "elevation", "blocks_sight")


def unread_data(scenario: Scenario) -> list[Problem]:
    """A warning for each kind of rules data that the map holds and that is not obeyed."""
    return _Search(scenario).problems()


class _Search:
    def __init__(self, scenario: Scenario) -> None:
        self.map, self.overrides, self.setup = scenario.map, scenario.overrides, scenario.setup
        self.data, self.on_table = RulesData(scenario.map, scenario.overrides), is_table(scenario.map)
        self.findings, self.adopt = Findings(self.map.path), Adoptions(self.setup)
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
            if self.on_table:
                self._table_tile(tile)
            else:
                self._board_tile(tile)
        tile_objects = (item.tile for _, item in self.map.objects() if item.tile)
        for tileset in dict.fromkeys(tile.tileset for tile in (*self.used, *tile_objects)):
            self._tileset(tileset)
        self._objects()
        return self.findings.problems()

    # Each place where rules data may be

    def _map(self) -> None:
        for datum in self._data_in(self.map.properties):
            # A map's `biome` or `height` is seldom about its cells.
            if datum.rule_value and (datum.understood or datum.rule not in ("terrain", "elevation")):
                self.findings.add(
                    datum.place, f"{self._spelt(datum)} has no effect as a property of the whole map"
                )
        if "width_cm" in self.map.properties and not self.on_table:
            text = "'width_cm' has no effect on a hexagonal map; a table is an orthogonal one"
            self.findings.add(self.map.properties.places["width_cm"], text)

    def _layer(self, layer: Layer) -> None:
        if "width_cm" in layer.properties and not self.on_table:
            self.findings.add(
                layer.properties.places["width_cm"], "'width_cm' has no effect on a layer; give it to the map"
            )
        if keyword(layer.name) in self.overrides.layers:
            return
        what = f"the {'group' if isinstance(layer, GroupLayer) else 'layer'} {layer.name[:80]!r}"
        obeyed = ("terrain",) if isinstance(layer, TileLayer) and not self.on_table else ()
        adopt = partial(self.adopt.of_holder, "layers", layer.name, self._rules_for(layer))
        said = list(self._data_in(layer.properties, layer.class_name, layer.place))
        for datum in said:
            by_class = datum.name not in layer.properties
            if datum.rule_value and (by_class or not datum.understood or datum.rule not in obeyed):
                self.findings.add(
                    datum.place, f"{self._spelt(datum)} on {what} is not read", changes=adopt(datum)
                )
        if not said and is_named_for_collisions(layer.name, self.has_rules) and self._is_plain(layer):
            changes = adopt(Datum("impassable", "impassable", True, layer.place, understood=True))
            self.findings.add(
                layer.place, f"{what} is named for collisions, but blocks nothing", changes=changes
            )

    def _board_tile(self, tile: Tile) -> None:
        if self.data.painted_terrain(tile):
            return
        locate = partial(self._spot, tile)
        for datum in self._data_in(tile.properties):
            if datum.rule in _BOARD_TILE:
                self._check_name(datum, "tiles", locate)
            elif datum.rule == "obstacle" and datum.rule_value:
                adopt = {"properties": {datum.name: "impassable"}}
                self.findings.add(
                    datum.place,
                    f"{self._spelt(datum)} on tiles is not read; it may mean 'impassable'",
                    locate,
                    adopt,
                )
            elif datum.rule_value and datum.understood:
                self.findings.add(
                    datum.place, f"{self._spelt(datum)} has no effect on a board's tiles", locate
                )
        if tile.shapes and not (
            self._has_terrain(tile) or keyword(tile.tileset.name) in self.overrides.tilesets
        ):
            text = f"the collision shapes of the tileset {tile.tileset.name[:80]!r} are not read on a board"
            blocked = {"terrain": {"blocked": {"impassable": True}}}
            self.findings.add(
                tile.place, text, locate, blocked | {"tiles": {tile.tileset.name: {tile.id: "blocked"}}}
            )

    def _table_tile(self, tile: Tile) -> None:
        marks = tile.class_name if keyword(tile.class_name) in MARKS else ""
        for datum in self._data_in(tile.properties, marks, tile.place):
            # A map with scenery draws its tiles by their terrain.
            if datum.rule_value and not (datum.rule == "terrain" and self.map.properties.get("scenery")):
                text = f"{self._spelt(datum)} has no effect on tiles that are painted on a table"
                self.findings.add(
                    datum.place, f"{text}; mark a tile object or a shape", partial(self._spot, tile)
                )

    def _tileset(self, tileset: Tileset) -> None:
        if keyword(tileset.name) not in self.overrides.tilesets:
            rules = MARKS if self.on_table else _BOARD_TILE
            for datum in self._data_in(tileset.properties, tileset.class_name, tileset.place):
                if datum.rule_value:
                    text = f"{self._spelt(datum)} on the tileset {tileset.name[:80]!r} is not read"
                    self.findings.add(
                        datum.place,
                        text,
                        changes=self.adopt.of_holder("tilesets", tileset.name, rules, datum),
                    )
        for colour in tileset.terrain_colours:
            tiles = [tile for tile in map(tileset.tile, colour.tile_ids) if tile in self.used]
            plain = [tile for tile in tiles if not self._has_terrain(tile)]
            said = {datum.rule: datum.rule_value for datum in self._data_in(colour.properties)}
            if not self.on_table and keyword(colour.name) in self.setup.terrain:
                said.setdefault("terrain", colour.name)
            if plain and any(said.values()):
                text = f"the terrain set's colour {colour.name[:80]!r} gives its tiles no terrain"
                changes = {} if self.on_table else self.adopt.of_tiles(plain, colour.name, said)
                self.findings.add(colour.place, text, partial(self._spot, plain[0]), changes)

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
                self.findings.add(item.place, text, locate)
            by_class = item.class_name if item.closed and not (self.on_table or is_edge) else ""
            for datum in self._data_in(item.properties, by_class, item.place):
                if not datum.understood and datum.rule in ("elevation", "cost"):
                    continue  # An object's `height` or `weight` is seldom about the ground.
                if datum.rule in (MARKS if self.on_table else ("edge",)):
                    self._check_name(datum, "objects", locate)
                elif datum.rule_value and not self.on_table:
                    self._board_object(datum, layer, item.shape != "point", locate)
                elif datum.rule_value and datum.understood:
                    self.findings.add(datum.place, f"{self._spelt(datum)} has no effect on a table", locate)

    def _board_object(self, datum: Datum, layer: Layer, has_size: bool, locate: Locate) -> None:
        if datum.rule in _TERRAIN and has_size and self.data.is_listed(layer):
            self._check_name(datum, "objects", locate)
        elif datum.rule in _TERRAIN and has_size:
            text = f"{self._spelt(datum)} on objects is not read on a board"
            self.findings.add(
                datum.place, text, locate, self.adopt.of_name(datum) | {"layers": {layer.name: {}}}
            )
        elif datum.understood and datum.rule not in MARKS:  # Marks get a warning about `width_cm` instead.
            self.findings.add(datum.place, f"{self._spelt(datum)} has no effect on a board's objects", locate)

    def _check_name(self, datum: Datum, holders: str, locate: Locate) -> None:
        """For data where Hexside reads it: warns of another game's word, or of a value that does not fit."""
        if not datum.understood:
            text = f"{self._spelt(datum)} on {holders} is not read; it may mean {datum.meaning!r}"
            self.findings.add(datum.place, text, locate, self.adopt.of_name(datum))
        elif datum.name in self.overrides.properties.keys() - self.misfits and datum.rule_value is None:
            self.misfits.add(datum.name)
            text = f"{self._spelt(datum)} is ignored where it is {str(datum.value)[:40]!r}"
            self.findings.add(datum.place, f"{text}, which is no value for {datum.meaning!r}", locate)

    # What a place holds

    def _data_in(
        self, properties: Properties, class_name: str = "", place: Place | None = None
    ) -> Iterator[Datum]:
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
                yield Datum(name, meaning, value, where, understood=bool(known))
        if place and (word := keyword(class_name)):
            if word in MARKS and word not in properties:
                yield Datum(word, word, True, place, understood=True)
            elif word in self.setup.terrain and not self.on_table and "terrain" not in properties:
                yield Datum(word, "terrain", word, place, understood=True)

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

    def _spelt(self, datum: Datum) -> str:
        return repr(".".join(self.map.spellings.get(part, part) for part in datum.name.split("."))[:80])
