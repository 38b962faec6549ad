"""Where strokes go: into a map's terrain file, or into a game as the referee's actions."""

from abc import ABC, abstractmethod
from collections.abc import Callable

from game.content.ground import terrain_source
from game.content.ground.overrides import terrain_path
from game.content.terrain_file import paint_stroke, paint_tile
from game.content.terrain_history import TerrainFileHistory
from game.core.ground import Ground
from game.core.paint_orders import stroke_words
from game.core.painting import Painting, Stroke
from game.core.referee import order
from game.core.schema import Setup
from game.geometry.grid import Cell
from game.view.client import GameClient
from game.view.preview.trial_units import TrialUnits


class PaintTarget(ABC):
    complain: Callable[[str], object]
    """Tells the user why nothing was painted."""
    waiting = False
    """Whether `ground` still lacks the last stroke."""

    @property
    @abstractmethod
    def setup(self) -> Setup: ...

    @property
    @abstractmethod
    def ground(self) -> Ground:
        """The ground with all its paint."""

    @property
    @abstractmethod
    def painting(self) -> Painting:
        """The paint that can be erased here."""

    @abstractmethod
    def add(self, stroke: Stroke) -> None: ...


class GameTarget(PaintTarget):
    def __init__(self, client: GameClient, complain: Callable[[str], object]) -> None:
        self._client, self.complain = client, complain

    @property
    def setup(self) -> Setup:
        return self._client.view.scenario.setup

    @property
    def ground(self) -> Ground:
        return self._client.presenter.ground_in(self._client.state)

    @property
    def painting(self) -> Painting:
        return self._client.state.painting or Painting()

    def add(self, stroke: Stroke) -> None:
        self._client.act(order(*stroke_words(stroke)))


class FileTarget(PaintTarget):
    """Writes each change at once, and then calls `reload`. Its methods raise `BadFile`."""

    def __init__(
        self, trial_units: TrialUnits, reload: Callable[[], object], complain: Callable[[str], object]
    ) -> None:
        self._trial_units, self._reload, self.complain = trial_units, reload, complain
        self.history = TerrainFileHistory()
        self._painting: Painting | None = None

    def reloaded(self) -> None:
        self.waiting, self._painting = False, None

    @property
    def setup(self) -> Setup:
        return self._trial_units.scenario.setup

    @property
    def ground(self) -> Ground:
        return self._trial_units.scenario.ground

    @property
    def painting(self) -> Painting:
        self._painting = self._painting or self._trial_units.scenario.overrides.painting()
        return self._painting

    def add(self, stroke: Stroke) -> None:
        map_path = self._trial_units.scenario.map.path
        with self.history.recording(terrain_path(map_path)):
            paint_stroke(map_path, stroke, self.ground)
        self.waiting = True
        self._reload()

    def paint_tile(self, cell: Cell, terrain: str | None, hidden: frozenset[int]) -> None:
        """Gives a terrain to the tile that is seen in a cell, wherever it is used. None takes that back."""
        scenario = self._trial_units.scenario
        tile_map = scenario.map
        source = terrain_source(tile_map, cell, self.setup.terrain, scenario.overrides)
        shown = [
            layer
            for layer in tile_map.tile_layers
            if layer.opacity and hidden.isdisjoint(one.id for one in (layer, *tile_map.groups_of(layer)))
        ]
        seen = next((layer for layer in reversed(shown) if layer.cells.at(cell)), None)
        if source is None or seen is None:
            self.complain("No tile is seen here. Use the brush instead.")
            return
        tile = tile_map.tile(seen.cells.at(cell)) if terrain or not source.tile else source.tile
        with self.history.recording(terrain_path(tile_map.path)):
            paint_tile(tile_map.path, tile.tileset.name, tile.id, terrain or "")
        self._reload()
        layers = tile_map.tile_layers
        if terrain and source.layer and layers.index(source.layer) > layers.index(seen):
            self.complain(f"The hidden layer {source.layer.name} still gives this cell its terrain.")

    def undo(self) -> None:
        self.history.undo()
        self._reload()

    def redo(self) -> None:
        self.history.redo()
        self._reload()
