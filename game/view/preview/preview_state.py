"""The previewer's test units, tools and switches, which are kept when the map is reloaded."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Literal

from game.content.catalogue import bundled_scenarios, scenario_card
from game.content.scenario import Scenario
from game.content.tiled import Layer
from game.core.ground import Board
from game.geometry.grid import Cell
from game.view.board_features import hidden_line_items
from game.view.overlay import Item
from game.view.paint.target import FileTarget
from game.view.paint.tool import PaintTool
from game.view.preview import guides
from game.view.preview.analysis import AnalysisRequest
from game.view.preview.analysis_runner import AnalysisRunner
from game.view.preview.tools import PlacementTool
from game.view.preview.trial_units import TrialUnits
from game.view.ruleset_view import analysis_for
from game.view.tool import Tool

Tab = Literal["analyse", "paint", "layers"]


class PreviewState:
    def __init__(
        self, scenario: Scenario, say: Callable[[str], object], reload: Callable[[], object]
    ) -> None:
        self.trial_units, self.analysis_runner = TrialUnits(scenario), AnalysisRunner()
        self.analysis = analysis_for(self.trial_units.presenter)
        self.placement = PlacementTool(self.trial_units, say)
        self.terrain_file = FileTarget(self.trial_units, reload, say)
        self.paint = PaintTool(self.terrain_file, self._paint_tile)
        self.tab: Tab = "analyse"
        self.coordinates = False
        self._flipped: dict[int, bool] = {}
        """The layers that were switched here, with how each was in Tiled at the time."""

    def load(self, scenario: Scenario) -> None:
        same_kind = type(scenario.ground) is type(self.scenario.ground)
        if not same_kind:
            self.trial_units.reset()
        self.trial_units.load(scenario)
        self.analysis = analysis_for(self.trial_units.presenter)
        if not same_kind:
            self.placement.topic, self.placement.goal, self.placement.adding = "plain", None, None
            self.tab, self.paint = "analyse", PaintTool(self.terrain_file, self._paint_tile)

    def _paint_tile(self, cell: Cell, terrain: str | None) -> None:
        self.terrain_file.paint_tile(cell, terrain, self.hidden)

    @property
    def is_bundled(self) -> bool:
        """Whether the map came with Hexside, so that nothing may be written beside it."""
        return self.scenario.map.path.resolve() in _bundled_maps()

    @property
    def scenario(self) -> Scenario:
        return self.trial_units.scenario

    @property
    def on_board(self) -> bool:
        return isinstance(self.scenario.ground, Board)

    @property
    def tool(self) -> Tool:
        return self.paint if self.tab == "paint" and not self.is_bundled else self.placement

    @property
    def hidden(self) -> frozenset[int]:
        """The ids of the hidden layers. Switching a layer in Tiled cancels a switch that was made here."""
        layers = self.scenario.map.layers
        flipped = {one.id for one in layers if self._flipped.get(one.id) == one.ticked}
        return frozenset({one.id for one in layers if not one.ticked} ^ flipped)

    @property
    def layers(self) -> list[Layer]:
        """The layers as Tiled lists them: the topmost first, and a group before what it holds."""
        held = defaultdict[int | None, list[Layer]](list)
        for layer in self.scenario.map.layers:
            held[layer.group].insert(0, layer)

        def within(group: int | None) -> list[Layer]:
            return [one for layer in held[group] for one in (layer, *within(layer.id))]

        return within(None)

    def flip_layer(self, layer: Layer) -> None:
        if self._flipped.pop(layer.id, None) != layer.ticked:
            self._flipped[layer.id] = layer.ticked

    def flip_coordinates(self) -> None:
        self.coordinates = not self.coordinates

    @property
    def modes(self) -> list[str]:
        return self.analysis.modes(
            self.trial_units.state, self.placement.selected_unit.id if self.placement.selected_unit else None
        )

    @property
    def mode(self) -> str | None:
        modes = self.modes
        return next((one for one in (self.placement.mode, "normal", *modes) if one in modes), None)

    def refresh(self, inches: bool) -> None:
        """Keeps the analysis in step with the selection and the topic. Call it in each frame."""
        placement, self.trial_units.presenter.inches = self.placement, inches
        unit = (
            placement.selected_unit.id
            if placement.selected_unit and placement.topic not in ("plain", "first")
            else None
        )
        request = AnalysisRequest(placement.topic, self.trial_units.state, unit, self.mode, placement.goal)
        if self.tab == "paint":
            # Paint shows for itself, but a tile's terrain and a table's marks do not.
            by_tile = self.paint.page == "terrain" and self.paint.brush.method == "tile"
            request = AnalysisRequest("ground" if by_tile or not self.on_board else "plain", request.state)
        self.analysis_runner.ask(self.analysis, request)

    def items(self, grid: bool) -> list[Item]:
        presenter, state, halos = self.trial_units.presenter, self.trial_units.state, self.tool.halos()
        ground = presenter.ground
        shows_all_lines = self.tab == "paint" and self.paint.page == "lines"
        return [
            *(hidden_line_items(ground, ()) if shows_all_lines and isinstance(ground, Board) else ()),
            *(guides.grid(presenter.ground) if grid and self.on_board else ()),
            *(guides.coordinates(presenter.ground) if self.coordinates else ()),
            *(guides.grid(presenter.ground) if self.coordinates and not self.on_board else ()),
            *self.analysis_runner.result.items,
            *presenter.scenario_items(state),
            *(replace(token, halo=halos.get(token.id), health=None) for token in presenter.tokens(state)),
        ]


@cache
def _bundled_maps() -> set[Path]:
    return {scenario_card(path).map.resolve() for path in bundled_scenarios().values()}
